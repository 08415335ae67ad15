use minesweeper::{Action, Game, Intent, Mode, Preset};

use super::*;
use crate::library::tidy::BUDGET;

/// A won Expert game in which every mine was flagged and every safe cell dug by itself.
fn long_expert_game() -> Game {
    let size = Preset::Expert.config().size();
    let first = Action::OpenCell { cell: size.nearest(3, 3), now: 0 };
    let mut game = Game::new(Preset::Expert.config(), Mode::Classic, 1).reduce(first).unwrap();
    let layout = game.layout().unwrap().clone();
    for cell in size.cells() {
        let intent = if layout.is_mine(cell) { Intent::Mark } else { Intent::Dig };
        let action = game.action_for(intent, cell, false, 900 * cell.index() as u64);
        game = action.and_then(|action| game.reduce(action)).unwrap_or(game);
    }
    game
}

#[test]
fn the_oldest_ordinary_replays_make_room_and_nothing_else_does() {
    let length = long_expert_game().to_code().len();
    let mut entries: Vec<Entry> = (0..5_000).map(|number| finished(number, length)).collect();
    entries[0].summary.outcome = Outcome::Unfinished;
    for (place, win) in entries[1..=11].iter_mut().enumerate() {
        win.summary.outcome = Outcome::Won;
        win.summary.millis += place as u32;
    }
    let storage = FakeStorage::default();
    let mut library = open(&storage);
    library.apply(Change::Put(entries));
    let scores = library.scores();
    library.apply(Change::Tidy(TODAY));

    let library = open(&storage);
    let with_moves: BTreeSet<u64> =
        library.entries().filter(|entry| entry.code.is_some()).map(|entry| entry.id.0).collect();
    let recent = with_moves.len() as u64 - 11;
    assert!(with_moves.into_iter().eq((0..=10).chain(5_000 - recent..5_000)));
    assert!(recent >= 900, "only {recent} replays of {length} characters were kept");
    assert!(storage.size() <= BUDGET);
    assert_eq!((library.entries().count(), library.scores()), (5_000, scores));
}

#[test]
fn only_old_openings_on_random_boards_are_dropped() {
    let unfinished = |number, moves, level: &str| {
        let mut entry = finished(number, 5);
        entry.summary = Summary { outcome: Outcome::Unfinished, moves, level: level.into(), ..entry.summary };
        entry
    };
    let mut entries = vec![unfinished(1, 2, "9x9/10"), unfinished(2, 3, "9x9/10"), unfinished(3, 1, "9x9/10,known")];
    entries.extend((4..24).map(|number| unfinished(number, 1, "9x9/10")));
    let mut library = open(&FakeStorage::default());
    library.apply(Change::Put(entries.clone()));
    library.apply(Change::Tidy(entries[0].played_at + 30_000));
    assert_eq!(library.entries().count(), 23);
    let bookmark =
        |id| Change::Bookmark(Slot::page(Kind::Minesweeper), Bookmark { id, previous: None, blank: String::new() });
    library.apply(bookmark(Some(GameId(1))));
    library.apply(Change::Tidy(TODAY));
    assert_eq!(library.entries().count(), 23);
    library.apply(bookmark(None));
    library.apply(Change::Tidy(TODAY));
    assert!(library.latest_first().iter().rev().map(|entry| entry.id.0).eq(2..24));
}
