use super::*;
use crate::library::catalog::GAMES_ON_A_PAGE;

#[test]
fn a_move_survives_a_tab_that_closes_before_the_database_has_it() {
    let browser = Browser::default();
    browser.library().apply(Change::Put(noughts(1, "4")));
    assert_eq!(browser.database.texts().len(), 0);
    assert_eq!(
        (browser.codes(), browser.storage.keys()),
        (vec!["friend X 1 4".to_owned()], vec![])
    );
}

#[test]
fn everything_survives_a_storage_that_another_site_has_filled_or_cleared() {
    let sabotages: [[fn(&FakeStorage); 2]; 2] =
        [[FakeStorage::block, |_| {}], [|_| {}, FakeStorage::clear]];
    for [before, after] in sabotages {
        let browser = Browser::default();
        let bookmark = Bookmark {
            id: Some(GameId(1)),
            previous: None,
            blank: String::new(),
        };
        let prefs = Prefs {
            theme: Some(Theme::Dark),
            ..Prefs::default()
        };
        before(&browser.storage);
        browser.keep([
            Change::Put(noughts(1, "4")),
            Change::Bookmark(Slot::page(Kind::TicTacToe), bookmark.clone()),
            Change::Prefs(prefs),
        ]);
        after(&browser.storage);
        let library = browser.library();
        assert_eq!(
            (library.games(), library.prefs()),
            (vec![noughts(1, "4")], prefs)
        );
        assert_eq!(
            (
                library.bookmark(&Slot::page(Kind::TicTacToe)),
                library.cannot_save()
            ),
            (Some(bookmark), false)
        );
    }
}

#[test]
fn a_refused_game_waits_in_the_storage_and_is_in_a_backup() {
    for refuse in [FakeDatabase::fill, FakeDatabase::block] {
        let browser = Browser::default();
        refuse(&browser.database);
        browser.keep([Change::Put(noughts(1, "4"))]);
        assert!(browser.library().cannot_save() && browser.backup().contains("friend X 1 4"));
        browser.database.mend();
        assert_eq!(
            (
                browser.library().cannot_save(),
                browser.codes().len(),
                browser.storage.keys()
            ),
            (false, 1, vec![])
        );
    }
}

#[test]
fn two_tabs_that_play_different_moves_keep_both_and_score_one() {
    let browser = Browser::default();
    browser.keep([Change::Put(noughts(1, "4"))]);
    let mut tabs = [(browser.library(), "40"), (browser.library(), "48")];
    for (library, moves) in &mut tabs {
        library.apply(Change::Put(noughts(1, moves)));
    }
    for (library, _) in &mut tabs {
        library.catch_up(&browser.database);
        assert_eq!(
            library.get(GameId(1)).map(Rc::as_ref),
            Some(&noughts(1, "40"))
        );
    }
    assert_eq!(browser.codes(), ["friend X 2 40", "friend X 2 48"]);
    assert_eq!(
        browser
            .library()
            .summaries()
            .filter(|entry| entry.summary.scoring == Scoring::Ranked)
            .count(),
        1
    );
}

#[test]
fn many_games_are_listed_without_reading_any_moves() {
    let browser = Browser::default();
    let count = 20 * GAMES_ON_A_PAGE + 1;
    browser.keep((0..count as u64).map(|number| Change::Put(finished(number))));
    browser.keep([
        Change::Delete(GameId(7)),
        Change::Rescore(vec![(GameId(900), Scoring::Unscored)]),
    ]);
    browser.database.take_reads();
    let mut library = browser.unopened_library();
    library.catch_up(&browser.database);
    assert_eq!(
        library.score(&League::of(&finished(0))).played(),
        count as u64 - 2
    );
    assert_eq!(
        browser
            .database
            .take_reads()
            .iter()
            .filter(|key| key.starts_with("game."))
            .count(),
        0
    );
}

#[test]
fn a_damaged_value_stays_and_hides_no_other() {
    for damage in [
        "",
        "2:minesweeper 12",
        "2:minesweeper 1 4294967295.0 a won ranked 1 1 1",
        "2:chess 1 1.0 a won ranked 1 1 1",
        "2:minesweeper 99999999999999999 1.0 a won ranked 1 1 1",
        "9:from the future",
    ] {
        let browser = Browser::with(FakeStorage::with(&[(&GameId(2).key(), damage)]));
        browser.keep([Change::Put(finished(1))]);
        let library = browser.library();
        assert_eq!(
            (library.games(), library.unreadable_count()),
            (vec![finished(1)], 1)
        );
        assert_eq!(browser.storage.get(&GameId(2).key()).unwrap(), damage);
    }
}

#[test]
fn a_preference_is_written_alone_and_never_over_a_newer_version() {
    let browser = Browser::with(FakeStorage::with(&[("theme", "2:sepia")]));
    let (mut first, mut second) = (browser.library(), browser.library());
    first.apply(Change::Prefs(Prefs {
        muted: true,
        theme: Some(Theme::Dark),
        ..first.prefs()
    }));
    second.apply(Change::Prefs(Prefs {
        no_guess: true,
        ..second.prefs()
    }));
    assert_eq!(
        browser.library().prefs(),
        Prefs {
            muted: true,
            no_guess: true,
            ..Prefs::default()
        }
    );
    assert_eq!(
        (
            first.prefs().theme,
            browser.storage.get("theme").unwrap().as_str()
        ),
        (Some(Theme::Dark), "2:sepia")
    );
}

#[test]
fn restoring_a_deleted_game_keeps_what_was_played_under_its_id_since() {
    let browser = Browser::default();
    browser.keep([Change::Put(noughts(1, "4083"))]);
    browser.keep([Change::Delete(GameId(1)), Change::Put(noughts(1, "0"))]);
    browser.keep([Change::Restore(Rc::new(noughts(1, "4083")))]);
    assert_eq!(browser.codes(), ["friend X 1 0", "friend X 4 4083"]);
}

#[test]
fn a_refused_deletion_is_reported() {
    let browser = Browser::default();
    browser.keep([Change::Put(noughts(1, "4"))]);
    let mut library = browser.library();
    browser.database.fill();
    library.apply(Change::Delete(GameId(1)));
    library.catch_up(&browser.database);
    assert!(library.cannot_save());
}

#[test]
fn a_refused_game_is_copied_again_to_a_storage_that_was_cleared() {
    let browser = Browser::default();
    let mut library = browser.library();
    browser.database.fill();
    library.apply(Change::Put(noughts(1, "4")));
    library.catch_up(&browser.database);
    browser.storage.clear();
    library.storage_cleared();
    assert_eq!(browser.codes(), ["friend X 1 4"]);
}

#[test]
fn a_copy_that_a_full_storage_left_outdated_goes_once_the_game_is_saved() {
    let browser = Browser::default();
    let mut library = browser.library();
    library.apply(Change::Put(noughts(1, "4")));
    browser.storage.leave_room(0);
    library.apply(Change::Put(noughts(1, "40")));
    library.catch_up(&browser.database);
    assert_eq!(browser.storage.keys(), Vec::<String>::new());
}

#[test]
fn a_damaged_row_is_set_aside_for_a_good_copy_of_its_game() {
    let browser = Browser::default();
    browser.keep((0..=GAMES_ON_A_PAGE as u64).map(|number| Change::Put(finished(number))));
    let mut texts = browser.database.texts();
    texts.insert(GameId(0).key(), "0 damaged".into());
    let browser = Browser {
        database: FakeDatabase::with(texts),
        ..browser
    };
    browser.keep([Change::Put(finished(0))]);
    assert_eq!(browser.library().summaries().count(), GAMES_ON_A_PAGE + 1);
    assert_eq!(
        browser.database.texts()["damaged.0000000000000000"],
        "0 damaged"
    );
}

#[test]
fn a_database_that_is_late_to_open_loses_no_progress() {
    let progress = |text| Change::Progress(Progress::parse(text).unwrap());
    let browser = Browser::default();
    browser.keep([progress("1 0 0")]);
    browser.storage.clear();
    browser.database.block();
    let mut library = browser.library();
    browser.database.mend();
    assert!(!library.backup(&browser.database).contains("End of backup"));
    library.apply(progress("2 0 0"));
    library.catch_up(&browser.database);
    library.refocus();
    library.catch_up(&browser.database);
    browser.storage.clear();
    assert_eq!(
        (
            library.cannot_read(),
            browser.library().progress().to_string().as_str()
        ),
        (false, "3 0 0")
    );
}
