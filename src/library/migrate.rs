//! Brings in what version 1 stored. Its settings and scores are read as they are.
//!
//! Each old game gets an id made from its content, and an old key goes only once its games are
//! stored. So the migration can be cut short anywhere, or run in two tabs, and simply run again.

use minesweeper::formats::write_game;
use minesweeper::records::{self, Record};

use super::entry::LAST_DATE;
use super::kinds::minesweeper::Level;
use super::{Bookmark, Entry, GameId, Keepable, Kind, Library, Outcome, Revision, Scoring, Slot, Summary, fingerprint};

const RECORD_START: &str = "minesweeper.record.";
/// The second marks a value of which version 1 could not read some part.
const VERSIONS: [&str; 2] = ["1:", "?:"];

pub struct OldKey {
    key: String,
    /// As it was read. A tab that still runs version 1 may have stored another since.
    value: Option<String>,
    games: Vec<GameId>,
    /// The lines that could not be read. They stay under the key.
    damaged: Vec<String>,
}

impl Library {
    pub(super) fn migrate(&mut self, date: u64) {
        // Records come first, because the last game may be one of them.
        for (key, text) in self.old_values(|name| name.starts_with(RECORD_START)) {
            let summary = &own_name(&key)[RECORD_START.len()..];
            let Some(record) = Record::parse(&format!("{summary} {text}")) else {
                self.unreadable.insert(key);
                continue;
            };
            let entry = record_entry(&record);
            let old_key = OldKey { games: vec![entry.id], ..self.old_key(key) };
            self.old_keys.push(old_key);
            self.put(entry);
            // One at a time, so that nearly full storage needs room for only one.
            self.retire_old_keys();
        }
        self.migrate_games(date, minesweeper_entry);
        self.migrate_games(date, tictactoe_entry);
        self.retire_old_keys();
    }

    /// The shelf of games that were set aside, oldest first, and then the game on show.
    fn migrate_games<G: Keepable>(&mut self, date: u64, to_entry: fn(&mut Self, &G, u64) -> Entry) {
        let (shelf, shown) = (format!("{}.shelf", G::KIND.key()), format!("{}.game", G::KIND.key()));
        let mut values = self.old_values(|name| name == shelf);
        values.extend(self.old_values(|name| name == shown));
        let mut games_left: u64 = values.iter().map(|(_, text)| text.lines().count() as u64).sum();
        let mut previous = None;
        for (key, text) in values {
            let mut old_key = self.old_key(key);
            for line in text.lines() {
                games_left -= 1;
                let Some(game) = G::from_code(line, 0) else {
                    old_key.damaged.push(line.to_owned());
                    continue;
                };
                // Version 1 kept no dates. A millisecond apart, the games at least keep their order.
                let date = date.saturating_sub(games_left);
                let copy = if old_key.key == shown { to_entry(self, &game, date) } else { plain_entry(&game, date) };
                let entry = self.merged(copy);
                if old_key.key == shown {
                    let blank = if game.is_begun() { game.sequel() } else { game.clone() };
                    let bookmark =
                        Bookmark { id: game.is_begun().then_some(entry.id), previous, blank: blank.to_code() };
                    self.shared.set(Slot::page(G::KIND).key(), bookmark.to_stored());
                }
                if game.is_begun() {
                    previous = Some(entry.id);
                    old_key.games.push(entry.id);
                    self.put(entry);
                }
            }
            if !old_key.damaged.is_empty() {
                self.unreadable.insert(old_key.key.clone());
            }
            self.old_keys.push(old_key);
        }
    }

    fn old_key(&self, key: String) -> OldKey {
        OldKey { value: self.shared.get(&key).map(String::from), key, games: Vec::new(), damaged: Vec::new() }
    }

    /// The keys whose own name is `wanted`, each with the text that version 1 stored there.
    fn old_values(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<(String, String)> {
        let mut values = Vec::new();
        for (key, value) in self.shared.iter().filter(|(key, _)| wanted(own_name(key))) {
            match VERSIONS.iter().find_map(|version| value.strip_prefix(version)) {
                Some(text) => values.push((key.to_owned(), text.to_owned())),
                None => {
                    self.unreadable.insert(key.to_owned());
                }
            }
        }
        values
    }

    /// In the order found, and no further than the first whose games the storage has yet to take.
    pub(super) fn retire_old_keys(&mut self) {
        let is_stored = |id: &GameId| !self.shared.unsaved().contains(&id.key());
        let ready = self.old_keys.iter().take_while(|old| old.games.iter().all(is_stored)).count();
        for OldKey { key, value, games, damaged } in self.old_keys.drain(..ready) {
            if self.shared.stored(&key) != value {
                continue;
            }
            if damaged.is_empty() {
                self.shared.remove(&key);
            } else if !games.is_empty() {
                self.shared.set(&key, format!("{}{}", VERSIONS[0], damaged.join("\n")));
            }
        }
    }
}

/// Version 1 moved a value that it could not wholly read to `aside:TIME:KEY`.
fn own_name(key: &str) -> &str {
    key.strip_prefix("aside:").and_then(|rest| rest.split_once(':')).map_or(key, |(_, name)| name)
}

/// The same id whether the record comes from storage or from a file.
pub fn record_entry(record: &Record) -> Entry {
    let (outcome, scoring) = match record.outcome {
        records::Outcome::Won => (Outcome::Won, Scoring::Ranked),
        records::Outcome::WonAssisted => (Outcome::Won, Scoring::Assisted),
        records::Outcome::Lost => (Outcome::Lost, Scoring::Ranked),
    };
    Entry {
        id: fingerprint(&record.summary()),
        kind: Kind::Minesweeper,
        played_at: record.finished_at.min(LAST_DATE),
        revision: Revision::default(),
        summary: Summary {
            level: Level::from(record.category).to_string(),
            outcome,
            scoring,
            moves: 0,
            millis: record.millis,
            difficulty: record.bbbv,
        },
        code: record.replay.as_deref().map(Into::into),
    }
}

/// A tab that still runs version 1 stores its game again and again, and its board gives it away.
fn minesweeper_entry(library: &mut Library, game: &minesweeper::Game, date: u64) -> Entry {
    let entry = plain_entry(game, date);
    let Some(board) = game.retry() else { return entry };
    let id = fingerprint(&format!("{} {}", entry.summary.level, write_game(&board)));

    let figures = |summary: &Summary| (summary.level.clone(), summary.outcome, summary.millis, summary.difficulty);
    let ours = figures(&entry.summary);
    let is_its_record = |other: &Entry| other.id != id && other.is_finished() && figures(&other.summary) == ours;
    let Some(record) = library.latest(1, is_its_record).pop() else { return Entry { id, ..entry } };
    // The record counts, so a copy that was brought in before the game ended must not.
    if let Some(mut earlier) = library.get(id).map(|earlier| earlier.revised()) {
        earlier.summary.scoring = Scoring::Unscored;
        library.put(earlier);
    }
    Entry { id: record.id, ..entry }
}

/// By the first move, a tab that still runs version 1 is seen to be in the same game.
fn tictactoe_entry(_: &mut Library, game: &tictactoe::Game, date: u64) -> Entry {
    let entry = plain_entry(game, date);
    let first_move = game.history().line().nth(1).map(|node| game.history().moves_to(node));
    Entry { id: fingerprint(&format!("{} {}", entry.summary.level, first_move.unwrap_or_default())), ..entry }
}

/// Version 1 has counted a finished game already, in a record or in a score.
fn plain_entry<G: Keepable>(game: &G, played_at: u64) -> Entry {
    let (code, mut summary) = (game.to_code(), game.summary());
    if game.has_ended() {
        summary.scoring = Scoring::Unscored;
    }
    Entry {
        id: fingerprint(&code),
        kind: G::KIND,
        played_at,
        revision: Revision::default(),
        summary,
        code: Some(code.into()),
    }
}
