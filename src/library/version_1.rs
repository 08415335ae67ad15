//! Brings in the games that version 1 stored. Its settings and scores are read as they are.
//!
//! It had the keys `KIND.game`, `KIND.shelf` with a game on each line, and
//! `minesweeper.record.SUMMARY`. Only a record has a date, so other games get the migration's.
//!
//! Each old game gets an id made from its content, and the old keys go only once the database has
//! all the games. So the migration can be cut short anywhere, or run in two tabs, and simply run
//! again.

use std::rc::Rc;

use minesweeper::Preset;
use minesweeper::formats::write_game;

use super::entry::{LAST_DATE, next};
use super::journal::{OldKey, Unsaved};
use super::kinds::minesweeper::{Level, Source};
use super::{
    Bookmark, Entry, GameId, Keepable, Kind, Library, Outcome, Revision, Scoring, Slot, Storage,
    Summary, Unreadable, fingerprint,
};

const RECORD_START: &str = "minesweeper.record.";
/// The second marks a value of which version 1 could not read some part.
const VERSIONS: [&str; 2] = ["1:", "?:"];

/// A key of version 1 and its value.
struct OldValue {
    key: String,
    value: String,
}

impl OldValue {
    /// Version 1 moved a value that it could not wholly read to `aside:TIME:KEY`.
    fn name(&self) -> &str {
        self.key
            .strip_prefix("aside:")
            .and_then(|rest| rest.split_once(':'))
            .map_or(&self.key, |(_, name)| name)
    }

    fn text(&self) -> Result<&str, Unreadable> {
        VERSIONS
            .iter()
            .find_map(|version| self.value.strip_prefix(version))
            .ok_or(Unreadable)
    }
}

impl Library {
    pub(super) fn migrate_version_1(&mut self, storage: &dyn Storage, date: u64) {
        let keys = storage
            .keys()
            .into_iter()
            .filter(|key| !key.starts_with("game."));
        let values: Vec<_> = keys
            .filter_map(|key| {
                Some(OldValue {
                    value: storage.get(&key)?,
                    key,
                })
            })
            .collect();

        let mut records = Vec::new();
        let mut record_keys = Vec::new();
        for old in &values {
            let Some(summary) = old.name().strip_prefix(RECORD_START) else {
                continue;
            };
            match old
                .text()
                .and_then(|code| parse_record(&format!("{summary} {code}")))
            {
                Ok(record) => {
                    records.push(record);
                    record_keys.push(old);
                }
                Err(Unreadable) => _ = self.unreadable.insert(old.key.clone()),
            }
        }
        for record in &records {
            self.add_old_game(record.clone());
        }
        self.migrate_games(&values, date, |library, game, entry| {
            library.id_of_last_minesweeper(game, entry, &records)
        });
        self.migrate_games(&values, date, |_, game, entry| {
            id_of_last_tictactoe(game, entry)
        });
        // These go last, because the last game is recognised by its record.
        for old in record_keys {
            self.journal.retire_later(OldKey {
                key: old.key.clone(),
                found: old.value.clone(),
                rest: None,
            });
        }
    }

    /// The shelf of games that were set aside, oldest first, and then the game on show.
    fn migrate_games<G: Keepable>(
        &mut self,
        values: &[OldValue],
        date: u64,
        id_of_last: impl Fn(&mut Self, &G, &Entry) -> GameId,
    ) {
        let (shelf, shown) = (
            format!("{}.shelf", G::KIND.key()),
            format!("{}.game", G::KIND.key()),
        );
        let shelves = values.iter().filter(|old| old.name() == shelf);
        let values: Vec<_> = shelves
            .chain(values.iter().filter(|old| old.name() == shown))
            .collect();
        let mut games_left: u64 = values
            .iter()
            .map(|old| old.value.lines().count() as u64)
            .sum();
        let mut previous = None;
        for old in values {
            let Ok(text) = old.text() else {
                self.unreadable.insert(old.key.clone());
                continue;
            };
            let mut damaged = Vec::new();
            for line in text.lines() {
                games_left -= 1;
                let Some(game) = G::from_game_code(line, 0) else {
                    damaged.push(line);
                    self.unreadable.insert(old.key.clone());
                    continue;
                };
                // Version 1 kept no dates. A millisecond apart, the games at least keep their
                // order.
                let mut entry = entry_of(&game, date.saturating_sub(games_left));
                if old.key == shown {
                    entry.id = id_of_last(self, &game, &entry);
                    let blank = if game.is_begun() {
                        game.sequel()
                    } else {
                        game.clone()
                    };
                    let id = game.is_begun().then_some(entry.id);
                    let bookmark = Bookmark {
                        id,
                        previous,
                        blank: blank.to_game_code(),
                    };
                    self.settings
                        .set_value(Slot::page(G::KIND).key(), bookmark.to_stored());
                }
                if game.is_begun() {
                    previous = Some(entry.id);
                    self.add_old_game(entry);
                }
            }
            let rest =
                (!damaged.is_empty()).then(|| format!("{}{}", VERSIONS[0], damaged.join("\n")));
            self.journal.retire_later(OldKey {
                key: old.key.clone(),
                found: old.value.clone(),
                rest,
            });
        }
    }

    fn add_old_game(&mut self, entry: Entry) {
        let entry = Rc::new(entry);
        // It stays under its old key meanwhile, so it needs none of its own.
        self.journal.add(Unsaved::found(entry.clone(), None));
        self.show_if_later(entry);
    }

    /// A tab that still runs version 1 stores its game again and again, so the id comes from the
    /// board. Once the game has ended it has a record too, and takes that record's id.
    fn id_of_last_minesweeper(
        &mut self,
        game: &minesweeper::Game,
        entry: &Entry,
        records: &[Entry],
    ) -> GameId {
        let Some(board) = game.retry() else {
            return entry.id;
        };
        let id = fingerprint(&format!("{} {}", entry.summary.level, write_game(&board)));
        let figures = |summary: &Summary| {
            (
                summary.level.clone(),
                summary.outcome,
                summary.millis,
                summary.difficulty,
            )
        };
        let Some(record) = records
            .iter()
            .find(|record| figures(&record.summary) == figures(&entry.summary))
        else {
            return id;
        };
        // The record counts, so a copy that was brought in before the game ended must not.
        self.rescore(vec![(id, Scoring::Unscored)]);
        record.id
    }
}

/// By the first move, a tab that still runs version 1 is seen to be in the same game.
fn id_of_last_tictactoe(game: &tictactoe::Game, entry: &Entry) -> GameId {
    let first_move = game
        .history()
        .line()
        .nth(1)
        .map(|node| game.history().moves_to(node));
    fingerprint(&format!(
        "{} {}",
        entry.summary.level,
        first_move.unwrap_or_default()
    ))
}

/// Version 1 has counted a finished game already, in a record or in a score.
fn entry_of<G: Keepable>(game: &G, played_at: u64) -> Entry {
    let (code, mut summary) = (game.to_game_code(), game.summary());
    if game.has_ended() {
        summary.scoring = Scoring::Unscored;
    }
    let id = fingerprint(&code);
    Entry {
        id,
        kind: G::KIND,
        played_at,
        revision: Revision::default(),
        summary,
        game_code: Some(code.into()),
    }
}

/// Reads a record such as `1798194748711 beginner classic lost 604 16`, which a game code may
/// follow. It gets the same id whether it comes from the storage or from a file.
pub fn parse_record(line: &str) -> Result<Entry, Unreadable> {
    let fields = &mut line.split_ascii_whitespace();
    let date: u64 = next(fields)?;
    let [preset, mode, result] =
        [(); 3].map(|()| fields.next().unwrap_or_default().to_ascii_lowercase());
    let (millis, difficulty): (u32, u32) = (next(fields)?, next(fields)?);
    let code = fields.next().map(Rc::from);
    let config = match preset.as_str() {
        "beginner" => Preset::Beginner.config(),
        "intermediate" => Preset::Intermediate.config(),
        "expert" => Preset::Expert.config(),
        _ => return Err(Unreadable),
    };
    let source = mode
        .parse()
        .ok()
        .filter(|source: &Source| source.is_random())
        .ok_or(Unreadable)?;
    let (outcome, scoring) = match result.as_str() {
        "won" => (Outcome::Won, Scoring::Ranked),
        "assisted" => (Outcome::Won, Scoring::Assisted),
        "lost" => (Outcome::Lost, Scoring::Ranked),
        _ => return Err(Unreadable),
    };
    if fields.next().is_some() {
        return Err(Unreadable);
    }
    let level = Level { config, source }.to_string();
    Ok(Entry {
        id: fingerprint(&format!(
            "{date} {preset} {mode} {result} {millis} {difficulty}"
        )),
        kind: Kind::Minesweeper,
        played_at: date.min(LAST_DATE),
        revision: Revision::default(),
        summary: Summary {
            level,
            outcome,
            scoring,
            moves: 0,
            millis,
            difficulty,
        },
        game_code: code,
    })
}
