mod backup;
mod days;
mod migrate;
mod saving;

use std::collections::BTreeMap;

use super::backup::{Piece, Report};
use super::fake::{self, FakeDatabase, FakeStorage};
use super::*;
use crate::store::testing::Browser;

const TODAY: u64 = 1_798_200_000_000;

/// A lost Expert game with a code that cannot be read. A higher number was played later.
pub fn finished(number: u64) -> Entry {
    Entry {
        id: GameId(number),
        kind: Kind::Minesweeper,
        played_at: TODAY - 1_000_000_000 + number,
        revision: "300.12".parse().unwrap(),
        summary: Summary {
            level: "30x16/99".into(),
            outcome: Outcome::Lost,
            scoring: Scoring::Ranked,
            moves: 300,
            millis: 123_456,
            difficulty: 170,
        },
        game_code: Some("moves".into()),
    }
}

/// An unfinished game of tic-tac-toe with these moves.
fn noughts(id: u64, moves: &str) -> Entry {
    let count = moves.len();
    let line = format!(
        "tic-tac-toe 1 {count}.0 friend unfinished ranked {count} 0 0 friend X {count} {moves}"
    );
    Entry::parse(GameId(id), &line).unwrap()
}

/// A sample from tests/samples. Keys of the storage begin with its prefix, and the others are the
/// database's.
fn sample(json: &str) -> Browser {
    let mut rows: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
    let storage = FakeStorage::default();
    rows.retain(|key, value| {
        key.strip_prefix(KEY_PREFIX)
            .map(|key| storage.set(key, value).unwrap())
            .is_none()
    });
    Browser {
        database: FakeDatabase::with(rows),
        ..Browser::with(storage)
    }
}

impl Library {
    /// Does every job that there is.
    pub fn catch_up(&mut self, database: &FakeDatabase) {
        while let Some(job) = self.next_job() {
            self.finish(fake::run(job.run(database)));
        }
    }

    /// Every game that is in memory whole, the last played first.
    pub fn games(&self) -> Vec<Entry> {
        self.latest(usize::MAX, |_| true)
            .iter()
            .filter_map(|entry| Some(Entry::clone(self.get(entry.id)?)))
            .collect()
    }

    pub fn backup(&self, database: &FakeDatabase) -> String {
        let mut text = String::new();
        _ = fake::run(self.export().write(database, &mut |piece| text += piece));
        text
    }

    /// Begins an import, in pieces that end within lines.
    pub fn import_text(&mut self, text: &str) {
        let symbols: Vec<char> = text.chars().collect();
        let pieces: Vec<_> = symbols
            .chunks(301)
            .map(|piece| Piece {
                text: piece.iter().collect(),
                percent: 50,
            })
            .collect();
        self.begin_import();
        self.import(Ok(Box::new(pieces.into_iter())));
    }
}

impl Browser {
    /// Makes the changes in a tab of their own.
    pub fn keep(&self, changes: impl IntoIterator<Item = Change>) {
        let mut library = self.library();
        for change in changes {
            library.apply(change);
        }
        library.catch_up(&self.database);
    }

    pub fn backup(&self) -> String {
        self.library().backup(&self.database)
    }

    pub fn import(&self, text: &str) -> Report {
        let mut library = self.library();
        library.import_text(text);
        library.catch_up(&self.database);
        library.import_report().unwrap().clone()
    }

    /// The code of every game, in order.
    fn codes(&self) -> Vec<String> {
        let mut codes: Vec<String> = self
            .library()
            .games()
            .iter()
            .filter_map(|game| Some(game.game_code.as_deref()?.into()))
            .collect();
        codes.sort();
        codes
    }
}
