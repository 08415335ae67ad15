use language::Language;
use minesweeper::{Action, Game};

use super::*;

const VERSION_1: &str = include_str!("../../../tests/samples/storage-1.json");
const VERSION_2: &str = include_str!("../../../tests/samples/storage-2.json");
const WON: &str = "minesweeper.record.1798194752912 beginner classic won 3421 16";

fn codes(library: &Library) -> BTreeSet<String> {
    library.entries().filter_map(|entry| Some(entry.code.as_deref()?.to_owned())).collect()
}

fn shown_code(library: &Library, kind: Kind) -> String {
    let id = library.bookmark(&Slot::page(kind)).unwrap().id.unwrap();
    library.get(id).unwrap().code.as_deref().unwrap().to_owned()
}

/// Both samples hold the same games.
fn assert_whole(library: &Library) {
    let old = sample(VERSION_1);
    let old_code = |key: &str| old.get(key).unwrap()[2..].to_owned();
    let keys = ["minesweeper.game", "minesweeper.shelf", "tic-tac-toe.game", "tic-tac-toe.shelf", WON];
    assert_eq!(codes(library), keys.map(old_code).into());
    assert_eq!((library.entries().count(), library.unreadable_count()), (6, 0));
    assert_eq!(shown_code(library, Kind::Minesweeper), old_code("minesweeper.game"));
    assert_eq!(shown_code(library, Kind::TicTacToe), old_code("tic-tac-toe.game"));

    let scores: Vec<String> =
        library.scores().iter().map(|(league, score)| format!("{} {score}", league.level)).collect();
    assert_eq!(scores, ["9x9/10 1 0 1", "friend 1 0 0"]);
    let prefs = Prefs {
        theme: Some(Theme::Dark),
        language: Some(Language::English),
        muted: true,
        question_marks: false,
        flag_mode: true,
        cell_size: CellSize::Pixels(44),
        analysis: true,
        reversed_history: true,
        ..Prefs::default()
    };
    assert_eq!(library.prefs(), prefs);
}

#[test]
fn every_released_version_opens_whole() {
    for json in [VERSION_1, VERSION_2] {
        let storage = sample(json);
        assert_whole(&open(&storage));
        assert_whole(&open(&storage));
        assert_eq!(storage.values(), sample(VERSION_2).values());
    }
}

#[test]
fn the_migration_can_be_cut_short_anywhere() {
    for changes in 0..20 {
        let storage = sample(VERSION_1);
        storage.stop_after(changes);
        assert_whole(&open(&storage));
        storage.mend();
        assert_whole(&open(&storage));
        assert_eq!(storage.keys(), sample(VERSION_2).keys(), "after {changes} changes");
    }
}

#[test]
fn the_migration_loses_nothing_to_full_storage_and_ends_when_there_is_room() {
    for room in (0..700).step_by(10) {
        let storage = sample(VERSION_1);
        storage.leave_room(room);
        assert_whole(&open(&storage));
        let mut library = open(&storage);
        assert_whole(&library);
        storage.mend();
        library.apply(Change::Tidy(TODAY));
        assert_eq!(storage.keys(), sample(VERSION_2).keys(), "with room for {room}");
    }
}

#[test]
fn a_finished_last_game_is_not_counted_again() {
    let storage = sample(VERSION_1);
    storage.set("minesweeper.game", &storage.get(WON).unwrap()).unwrap();
    storage.set("tic-tac-toe.game", "1:friend X 5 03142").unwrap();
    let library = open(&storage);
    assert_eq!((library.entries().count(), library.scores()), (5, open(&sample(VERSION_1)).scores()));
}

#[test]
fn a_tab_that_still_runs_version_1_adds_no_copies() {
    let storage = sample(VERSION_1);
    let game = Game::from_code(&storage.get("minesweeper.game").unwrap()[2..], 0).unwrap();
    open(&storage);
    let later = game.reduce(Action::FlagCell { cell: game.config().size().nearest(3, 1), now: 0 }).unwrap();
    for copy in [&later, &game] {
        storage.set("minesweeper.game", &format!("1:{}", copy.to_code())).unwrap();
        let library = open(&storage);
        assert_eq!((library.entries().count(), shown_code(&library, Kind::Minesweeper)), (6, later.to_code()));
    }
}

#[test]
fn a_damaged_value_stays_and_the_games_beside_it_come_through() {
    let storage = FakeStorage::with(&[
        ("tic-tac-toe.shelf", "1:friend X 1 8\nnonsense"),
        ("aside:1798194748711:tic-tac-toe.shelf", "1:friend X 1 7\n?"),
        ("tic-tac-toe.game", "2:from the future"),
        ("minesweeper.game", "{"),
    ]);
    for _ in 0..2 {
        let library = open(&storage);
        assert_eq!(codes(&library), ["friend X 1 7".to_owned(), "friend X 1 8".to_owned()].into());
        assert_eq!(library.unreadable_count(), 4);
    }
    let left = ["tic-tac-toe.shelf", "tic-tac-toe.game", "minesweeper.game"].map(|key| storage.get(key).unwrap());
    assert_eq!(left, ["1:nonsense", "2:from the future", "{"]);
}

#[test]
fn a_game_that_ends_in_a_tab_of_version_1_counts_only_there() {
    let config = minesweeper::Preset::Expert.config();
    let first = Action::OpenCell { cell: config.size().nearest(3, 3), now: 0 };
    let begun = Game::new(config, minesweeper::Mode::Classic, 1).reduce(first).unwrap();
    let mine = begun.layout().unwrap().mines().next().unwrap();
    let lost = begun.reduce(Action::ClickMine { cell: mine, now: 900 }).unwrap();
    let storage = FakeStorage::with(&[
        ("minesweeper.game", &format!("1:{}", begun.to_code())),
        ("tic-tac-toe.game", "1:friend X 2 03"),
    ]);
    open(&storage);

    let record = minesweeper::records::Record::of(&lost, TODAY).unwrap();
    storage.set(&format!("minesweeper.record.{}", record.summary()), "1:").unwrap();
    storage.set("minesweeper.game", &format!("1:{}", lost.to_code())).unwrap();
    storage.set("tic-tac-toe.game", "1:friend X 5 03142").unwrap();
    let can_count = open(&storage).latest(9, |entry| entry.summary.scoring != Scoring::Unscored);
    assert_eq!(can_count.iter().map(|entry| entry.code.as_deref()).collect::<Vec<_>>(), [Some(&*lost.to_code())]);
}

#[test]
fn an_old_key_that_has_changed_since_it_was_read_is_not_removed() {
    let storage = FakeStorage::with(&[("tic-tac-toe.game", "1:friend X 1 4")]);
    storage.leave_room(0);
    let mut library = open(&storage);
    storage.mend();
    storage.set("tic-tac-toe.game", "1:friend X 1 8").unwrap();
    library.retry();
    assert_eq!(open(&storage).entries().count(), 2);
}
