//! Writing a backup.

use std::collections::HashSet;
use std::fmt::Write;

use minesweeper::coach::Progress;

use super::{END, TITLE, VERSION};
use crate::library::database::{Access, Database, GAME, Transaction};
use crate::library::prefs::UNREADABLE_SEEN;
use crate::library::settings::PROGRESS;
use crate::library::{GameId, Library, Prefs, Refused};

pub const FILE_NAME: &str = "game-world-backup.txt";
const GAMES_AT_A_TIME: usize = 500;

/// The part of a backup that memory knows. The rest is in the database.
pub struct Export {
    /// The title, the settings and the days.
    head: String,
    unsaved_games: String,
    deleted: HashSet<GameId>,
    /// The database could not be read earlier, so memory may lack settings and days.
    is_head_incomplete: bool,
}

impl Library {
    pub fn export(&self) -> Export {
        let mut head = format!("{TITLE}{VERSION}\n");
        for ((key, value), (_, default)) in self
            .prefs
            .values()
            .into_iter()
            .zip(Prefs::default().values())
        {
            if value != default && key != UNREADABLE_SEEN {
                _ = writeln!(head, "{key} {value}");
            }
        }
        if self.progress() != Progress::default() {
            _ = writeln!(head, "{PROGRESS} {}", self.progress());
        }
        for (league, score) in self.carried_scores() {
            _ = writeln!(head, "{} {score}", league.key());
        }
        head += &self.days.to_string();
        let unsaved = self
            .journal
            .games()
            .map(|game| format!("{} {}\n", game.entry.id.key(), game.entry));
        Export {
            head,
            unsaved_games: unsaved.collect(),
            deleted: self.journal.deleted_ids(),
            is_head_incomplete: self.cannot_read(),
        }
    }
}

impl Export {
    /// Gives `write` the file a piece at a time. If the database cannot be read, the file still
    /// gets the games that are in memory, but no last line: importing it says that it is not whole.
    pub async fn write(
        self,
        database: &impl Database,
        write: &mut impl FnMut(&str),
    ) -> Result<(), Refused> {
        write(&self.head);
        let result = self.write_saved_games(database, write).await;
        write(&self.unsaved_games);
        if result.is_err() || self.is_head_incomplete {
            return Err(Refused);
        }
        write(&format!("{END}\n"));
        Ok(())
    }

    async fn write_saved_games(
        &self,
        database: &impl Database,
        write: &mut impl FnMut(&str),
    ) -> Result<(), Refused> {
        let mut after = String::new();
        loop {
            let rows = database
                .begin(Access::Read)
                .await?
                .scan(GAME, &after, GAMES_AT_A_TIME)
                .await?;
            let Some((last, _)) = rows.last() else {
                return Ok(());
            };
            after = last.clone();
            let mut lines = String::new();
            for (key, text) in &rows {
                let is_deleted = GameId::from_key(key).is_some_and(|id| self.deleted.contains(&id));
                let page_and_entry = text.as_ref().and_then(|text| text.split_once(' '));
                if let Some((_, entry)) = page_and_entry.filter(|_| !is_deleted) {
                    _ = writeln!(lines, "{key} {entry}");
                }
            }
            write(&lines);
        }
    }
}
