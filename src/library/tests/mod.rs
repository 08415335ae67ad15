mod backup;
mod migrate;
mod tidy;

use std::collections::{BTreeMap, BTreeSet};

use super::fake::FakeStorage;
use super::*;

const TODAY: u64 = 1_798_200_000_000;

fn open(storage: &FakeStorage) -> Library {
    Library::open(Box::new(storage.clone()), Box::new(FakeStorage::default()), TODAY)
}

/// A lost Expert game with a code of this length. A higher number was played later.
pub fn finished(number: u64, code_length: usize) -> Entry {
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
        code: Some("c".repeat(code_length).into()),
    }
}

/// A storage sample from tests/samples.
fn sample(json: &str) -> FakeStorage {
    let values: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
    let values: Vec<_> = values.iter().map(|(key, value)| (&key[KEY_PREFIX.len()..], value.as_str())).collect();
    FakeStorage::with(&values)
}

#[test]
fn one_damaged_entry_hides_no_other_and_a_good_copy_mends_it() {
    let storage = FakeStorage::default();
    open(&storage).apply(Change::Put((1..=3).map(|number| finished(number, 5)).collect()));
    for damage in [
        "",
        "2:minesweeper 12",
        "2:minesweeper 1 4294967295.0 a won ranked 1 1 1",
        "2:chess 1 1.0 a won ranked 1 1 1",
        "2:minesweeper 99999999999999999 1.0 a won ranked 1 1 1",
    ] {
        storage.set(&GameId(2).key(), damage).unwrap();
        let mut library = open(&storage);
        library.apply(Change::Tidy(TODAY));
        assert_eq!((library.entries().count(), library.unreadable_count()), (2, 1));
        assert_eq!(storage.get(&GameId(2).key()).unwrap(), damage);
        library.apply(Change::Put(vec![finished(2, 5)]));
        assert_eq!((open(&storage).entries().count(), library.unreadable_count()), (3, 0));
    }
}

#[test]
fn a_preference_is_written_alone_and_never_over_a_newer_version() {
    let storage = FakeStorage::with(&[("theme", "2:sepia")]);
    let (mut first, mut second) = (open(&storage), open(&storage));
    first.apply(Change::Prefs(Prefs { muted: true, theme: Some(Theme::Dark), ..first.prefs() }));
    second.apply(Change::Prefs(Prefs { no_guess: true, ..second.prefs() }));
    assert_eq!(open(&storage).prefs(), Prefs { muted: true, no_guess: true, ..Prefs::default() });
    assert_eq!((first.prefs().theme, storage.get("theme").unwrap().as_str()), (Some(Theme::Dark), "2:sepia"));
}
