use language::Language;
use minesweeper::{Action, Game};

use super::*;

const VERSION_1: &str = include_str!("../../../tests/samples/storage-1.json");
const VERSION_2: &str = include_str!("../../../tests/samples/storage-2.json");
const VERSION_3: &str = include_str!("../../../tests/samples/storage-3.json");
const WON: &str = "minesweeper.record.1798194752912 beginner classic won 3421 16";

fn shown_code(library: &Library, kind: Kind) -> String {
    let id = library.bookmark(&Slot::page(kind)).unwrap().id.unwrap();
    library
        .get(id)
        .unwrap()
        .game_code
        .as_deref()
        .unwrap()
        .to_owned()
}

fn scores(library: &Library) -> [String; 2] {
    let leagues = [(Kind::Minesweeper, "9x9/10"), (Kind::TicTacToe, "friend")];
    leagues.map(|(kind, level)| {
        library
            .score(&League {
                kind,
                level: level.into(),
            })
            .to_string()
    })
}

/// The samples of versions 1 and 2 hold the same games.
fn assert_whole(browser: &Browser) {
    let (library, old) = (browser.library(), sample(VERSION_1).storage);
    let old_code = |key: &str| old.get(key).unwrap()[2..].to_owned();
    let mut codes = [
        "minesweeper.game",
        "minesweeper.shelf",
        "tic-tac-toe.game",
        "tic-tac-toe.shelf",
        WON,
    ]
    .map(old_code);
    codes.sort();
    assert_eq!(browser.codes(), codes);
    assert_eq!(
        (library.summaries().count(), library.unreadable_count()),
        (6, 0)
    );
    assert_eq!(
        shown_code(&library, Kind::Minesweeper),
        old_code("minesweeper.game")
    );
    assert_eq!(
        shown_code(&library, Kind::TicTacToe),
        old_code("tic-tac-toe.game")
    );
    assert_eq!(scores(&library), ["1 0 1", "1 0 0"]);
    let prefs = Prefs {
        theme: Some(Theme::Dark),
        language: Some(Language::English),
        muted: true,
        question_marks: false,
        flag_mode: true,
        cell_size: CellSize::Pixels(44),
        analysis: true,
        ..Prefs::default()
    };
    assert_eq!(library.prefs(), prefs);
}

fn assert_migrated(browser: &Browser) {
    assert_whole(browser);
    assert!(
        browser
            .storage
            .keys()
            .iter()
            .all(|key| settings::is_key(key) || key == "tic-tac-toe.reversed"),
        "{:?}",
        browser.storage.keys()
    );
    browser.storage.clear();
    assert_whole(browser);
}

#[test]
fn every_released_version_opens_whole() {
    assert_migrated(&sample(VERSION_1));
    assert_migrated(&sample(VERSION_2));
    assert_eq!(
        sample(VERSION_3).backup(),
        include_str!("../../../tests/samples/backup-3.txt")
    );
    assert_eq!(sample(VERSION_3).library().summaries().count(), 8);
}

#[test]
fn the_migration_can_be_cut_short_at_any_step() {
    for json in [VERSION_1, VERSION_2] {
        // Between a commit and its news, and between any two changes to the storage.
        for (steps, changes) in
            (0..8).flat_map(|steps| (0..12).map(move |changes| (steps, changes)))
        {
            let browser = sample(json);
            browser.storage.stop_after(changes);
            let mut library = browser.unopened_library();
            for step in (0..steps).step_by(2) {
                let done = library
                    .next_job()
                    .map(|job| fake::run(job.run(&browser.database)));
                if let Some(done) = done.filter(|_| step + 1 < steps) {
                    library.finish(done);
                }
            }
            browser.storage.mend();
            assert_migrated(&browser);
        }
    }
}

#[test]
fn a_refusal_leaves_every_old_copy_in_place() {
    for json in [VERSION_1, VERSION_2] {
        for refuse in [FakeDatabase::fill, FakeDatabase::block] {
            let browser = sample(json);
            refuse(&browser.database);
            assert_whole(&browser);
            assert!(
                sample(json)
                    .storage
                    .values()
                    .iter()
                    .all(|(key, value)| browser.storage.get(key).as_ref() == Some(value))
            );
            browser.database.mend();
            assert_migrated(&browser);
        }
    }
}

#[test]
fn a_tab_of_version_2_can_go_on_writing_and_erases_nothing() {
    let browser = sample(VERSION_2);
    let mut library = browser.library();
    let won = library
        .games()
        .into_iter()
        .find(Entry::sets_a_time)
        .unwrap();
    let tidied = Entry {
        game_code: None,
        ..won.rescored(Scoring::Ranked)
    };
    for entry in [noughts(1, "4"), noughts(1, "40"), tidied] {
        browser
            .storage
            .set(&entry.id.key(), &entry.to_stored())
            .unwrap();
        library.storage_changed(&entry.id.key());
        library.catch_up(&browser.database);
    }
    let games = browser.library().games();
    assert!(
        games.len() == 7 && games.contains(&won) && games.contains(&noughts(1, "40")),
        "{games:?}"
    );
}

#[test]
fn the_daily_games_of_version_2_become_days() {
    let day = calendar::Day(20_000);
    let entry = Entry {
        id: GameId::daily(day),
        ..finished(0)
    };
    let browser = Browser::with(FakeStorage::with(&[(&entry.id.key(), &entry.to_stored())]));
    browser.keep([Change::Delete(entry.id)]);
    assert_eq!(browser.library().days().get(day), Some(DayResult::Lost));
}

#[test]
fn a_finished_last_game_is_not_counted_again() {
    let browser = sample(VERSION_1);
    browser
        .storage
        .set("minesweeper.game", &browser.storage.get(WON).unwrap())
        .unwrap();
    browser
        .storage
        .set("tic-tac-toe.game", "1:friend X 5 03142")
        .unwrap();
    let library = browser.library();
    assert_eq!(
        (library.summaries().count(), scores(&library)),
        (5, scores(&sample(VERSION_1).library()))
    );
}

#[test]
fn a_tab_that_still_runs_version_1_adds_no_copies() {
    let browser = sample(VERSION_1);
    let game =
        Game::from_game_code(&browser.storage.get("minesweeper.game").unwrap()[2..], 0).unwrap();
    browser.library();
    let later = game
        .reduce(Action::FlagCell {
            cell: game.config().size().nearest(3, 1),
            now: 0,
        })
        .unwrap();
    for copy in [&later, &game] {
        browser
            .storage
            .set("minesweeper.game", &format!("1:{}", copy.to_game_code()))
            .unwrap();
        let library = browser.library();
        assert_eq!(
            (
                library.summaries().count(),
                shown_code(&library, Kind::Minesweeper)
            ),
            (6, later.to_game_code())
        );
    }
}

#[test]
fn a_damaged_value_stays_and_the_games_beside_it_come_through() {
    let browser = Browser::with(FakeStorage::with(&[
        ("tic-tac-toe.shelf", "1:friend X 1 8\nnonsense"),
        ("aside:1798194748711:tic-tac-toe.shelf", "1:friend X 1 7\n?"),
        ("tic-tac-toe.game", "2:from the future"),
        ("minesweeper.game", "{"),
    ]));
    for _ in 0..2 {
        assert_eq!(browser.codes(), ["friend X 1 7", "friend X 1 8"]);
        assert_eq!(browser.library().unreadable_count(), 4);
    }
    let left = ["tic-tac-toe.shelf", "tic-tac-toe.game", "minesweeper.game"]
        .map(|key| browser.storage.get(key).unwrap());
    assert_eq!(left, ["1:nonsense", "2:from the future", "{"]);
}

#[test]
fn a_game_that_ends_in_a_tab_of_version_1_counts_only_there() {
    let config = minesweeper::Preset::Expert.config();
    let first = Action::OpenCell {
        cell: config.size().nearest(3, 3),
        now: 0,
    };
    let begun = Game::new(config, minesweeper::Mode::Classic, 1)
        .reduce(first)
        .unwrap();
    let mine = begun.layout().unwrap().mines().next().unwrap();
    let lost = begun
        .reduce(Action::ClickMine {
            cell: mine,
            now: 900,
        })
        .unwrap();
    let browser = Browser::with(FakeStorage::with(&[
        ("minesweeper.game", &format!("1:{}", begun.to_game_code())),
        ("tic-tac-toe.game", "1:friend X 2 03"),
    ]));
    browser.library();

    let record = format!(
        "minesweeper.record.{TODAY} expert classic lost 900 {}",
        lost.summary().difficulty
    );
    browser.storage.set(&record, "1:").unwrap();
    browser
        .storage
        .set("minesweeper.game", &format!("1:{}", lost.to_game_code()))
        .unwrap();
    browser
        .storage
        .set("tic-tac-toe.game", "1:friend X 5 03142")
        .unwrap();
    let can_count = browser
        .library()
        .games()
        .into_iter()
        .filter(|game| game.summary.scoring != Scoring::Unscored);
    assert_eq!(
        can_count.map(|game| game.game_code).collect::<Vec<_>>(),
        [Some(lost.to_game_code().into())]
    );
}

#[test]
fn an_old_key_that_has_changed_since_it_was_read_is_not_removed() {
    let browser = Browser::with(FakeStorage::with(&[("tic-tac-toe.game", "1:friend X 1 4")]));
    let mut library = browser.unopened_library();
    browser
        .storage
        .set("tic-tac-toe.game", "1:friend X 1 8")
        .unwrap();
    library.catch_up(&browser.database);
    assert_eq!(browser.codes().len(), 2);
}
