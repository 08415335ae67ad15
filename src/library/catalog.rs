//! The summary of every game in the database, without its moves.
//!
//! The database keeps the summaries in pages of a few hundred lines. A page is quick to rewrite
//! after a move, and 50,000 games are only 200 rows to read.

use super::database::PAGE;
use super::{Entry, GameId};

pub const GAMES_ON_A_PAGE: usize = 250;

#[derive(Default)]
pub struct Catalog {
    pages: Vec<Vec<Entry>>,
    /// The key of the last page that has been read in turn.
    pub read_up_to: String,
    pub is_complete: bool,
}

impl Catalog {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.pages.iter().flatten()
    }

    pub fn len(&self) -> usize {
        self.pages.iter().map(Vec::len).sum()
    }

    pub fn set_page(&mut self, key: &str, text: &str) {
        let Some(number) = key
            .strip_prefix(PAGE)
            .and_then(|number| number.parse::<u16>().ok())
        else {
            return;
        };
        let index = usize::from(number);
        if self.pages.len() <= index {
            self.pages.resize(index + 1, Vec::new());
        }
        self.pages[index] = text.lines().filter_map(parse_line).collect();
    }
}

fn parse_line(line: &str) -> Option<Entry> {
    let (id, entry) = line.split_once(' ')?;
    Entry::parse(id.parse().ok()?, entry).ok()
}

/// Rewrites the line of the game `id` in the text of a page. With no `entry`, it removes the line.
pub fn set_line(page: &mut String, id: GameId, entry: Option<&Entry>) {
    let start_of_line = format!("{id} ");
    let line = entry.map(|entry| {
        format!(
            "{start_of_line}{}\n",
            Entry {
                game_code: None,
                ..entry.clone()
            }
        )
    });
    let start = page.find(&start_of_line).unwrap_or(page.len());
    let end = page[start..]
        .find('\n')
        .map_or(page.len(), |length| start + length + 1);
    page.replace_range(start..end, &line.unwrap_or_default());
}
