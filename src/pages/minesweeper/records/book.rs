//! The records in storage. Each game has a key of its own, so two tabs cannot erase each
//! other's, and merging is just writing.

use minesweeper::records::{Category, Record, Standing};
use minesweeper::{Game, Preset};

use crate::platform::{clock, storage};

const PREFIX: &str = "minesweeper.record.";

/// Oldest first, because a key begins with its time.
pub fn load() -> Vec<Record> {
    let read = |key: String| storage::read(&key, |replay| Record::parse(&[&key[PREFIX.len()..], replay].join(" ")));
    storage::keys(PREFIX).into_iter().filter_map(read).collect()
}

/// Records `game` if it counts, and says whether it is the best time of its kind.
pub fn add(game: &Game) -> bool {
    let Some(record) = Record::of(game, clock::calendar_now()) else { return false };
    save(&record);
    if record.replay.is_none() {
        return false;
    }
    let records = load();
    drop_slow_replays(&records);
    Standing::new(&records, record.category).best.first() == Some(&&record)
}

/// Adds what is missing and changes nothing else. Returns how many games were new.
pub fn merge(imported: &[Record]) -> usize {
    let mut added = 0;
    for record in imported {
        let has_replay = storage::read(&key(record), |replay| Some(!replay.is_empty()));
        added += usize::from(has_replay.is_none());
        if has_replay != Some(true) {
            save(record);
        }
    }
    drop_slow_replays(&load());
    added
}

pub fn clear() {
    storage::keys(PREFIX).iter().for_each(|key| storage::remove(key));
}

fn key(record: &Record) -> String {
    [PREFIX, &record.summary()].concat()
}

fn save(record: &Record) {
    storage::write(&key(record), record.replay.as_deref().unwrap_or_default());
}

/// Only the best times keep their replays, so that a record stays a few dozen bytes.
fn drop_slow_replays(records: &[Record]) {
    let categories =
        Preset::ALL.into_iter().flat_map(|preset| [false, true].map(|no_guess| Category { preset, no_guess }));
    let best: Vec<&Record> = categories.flat_map(|category| Standing::new(records, category).best).collect();
    for record in records.iter().filter(|record| record.replay.is_some() && !best.contains(record)) {
        storage::write(&key(record), "");
    }
}
