use crate::support::{apply, at, game, picture, play};
use minesweeper::Intent::{Chord, Dig, Mark, MarkOrChord};
use minesweeper::{Action, Code, Config, ConfigError, Game, Mode, Phase, Preset};

#[test]
fn cycling_the_marks_of_a_mine_keeps_the_mine() {
    let mut game = game("*../.../..*");
    for expected in [Code::FlagMine, Code::QuestionMine, Code::Mine] {
        game = play(&game, &[(Mark, 0, 0)]);
        assert_eq!(game.code(at(&game, 0, 0)), Some(expected));
        assert_eq!(&picture(&play(&game, &[(Dig, 1, 1)]))[4..7], "#2#");
    }
}

#[test]
fn question_marks_can_be_left_out_of_the_cycle() {
    let flagged = play(&game("*.."), &[(Mark, 0, 0)]);
    let action = flagged
        .action_for(Mark, at(&flagged, 0, 0), false, 0)
        .unwrap();
    assert_eq!(picture(&apply(&flagged, action)), "###");
}

#[test]
fn an_opening_passes_a_flag_and_opens_a_question_mark() {
    let game = play(
        &game("..../..../...*"),
        &[(Mark, 1, 0), (Mark, 0, 2), (Mark, 0, 2), (Dig, 0, 0)],
    );
    assert_eq!(picture(&game), "0F00/0011/001#");
    assert_eq!(game.board().mines_left(), 0);
    assert_eq!(
        play(&game, &[(Mark, 1, 0), (Dig, 1, 0)]).phase(),
        Phase::Won
    );
}

#[test]
fn a_flag_before_the_first_dig_stays_and_starts_no_clock() {
    let flagged = play(
        &Game::new(Preset::Expert.config(), Mode::Classic, 1),
        &[(Mark, 0, 0)],
    );
    assert_eq!(
        (flagged.phase(), flagged.is_clock_running()),
        (Phase::Ready, false)
    );

    let dug = play(&flagged, &[(Dig, 5, 5)]);
    assert!(picture(&dug).starts_with('F'));
    assert_eq!((dug.is_clock_running(), dug.elapsed()), (true, 0));
}

#[test]
fn a_flag_cannot_be_dug_but_a_question_mark_can() {
    let flagged = play(&game("*.*."), &[(Mark, 1, 0), (Dig, 1, 0)]);
    assert_eq!(picture(&flagged), "#F##");
    assert_eq!(
        picture(&play(&flagged, &[(Mark, 1, 0), (Dig, 1, 0)])),
        "#2##"
    );
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_the_number() {
    let start = play(&game("*../.../.../**."), &[(Dig, 1, 1)]);
    for marks in [
        &[][..],
        &[(Mark, 0, 0), (Mark, 1, 0)],
        &[(Mark, 0, 0), (Mark, 0, 0)],
    ] {
        assert_eq!(
            play(&play(&start, marks), &[(Chord, 1, 1)])
                .board()
                .opened(),
            1
        );
    }
    for intent in [Dig, Chord, MarkOrChord] {
        assert_eq!(
            picture(&play(&start, &[(Mark, 0, 0), (intent, 1, 1)])),
            "F10/110/221/###"
        );
    }
}

#[test]
fn a_chord_around_a_wrong_flag_loses() {
    let game = play(
        &game("*../.../..."),
        &[(Dig, 1, 1), (Mark, 1, 0), (Chord, 1, 1)],
    );
    assert_eq!(
        (game.phase(), picture(&game).as_str()),
        (Phase::Lost, "XW0/110/000")
    );
}

#[test]
fn a_full_board_spares_only_the_clicked_cell() {
    let game = play(
        &Game::new(Config::new(5, 5, 24).unwrap(), Mode::Classic, 1),
        &[(Dig, 2, 2)],
    );
    assert_eq!(
        (game.phase(), picture(&game).as_str()),
        (Phase::Won, "FFFFF/FFFFF/FF8FF/FFFFF/FFFFF")
    );
}

#[test]
fn one_click_floods_the_largest_board() {
    let game = play(
        &Game::new(Config::new(100, 100, 1).unwrap(), Mode::Classic, 1),
        &[(Dig, 0, 0)],
    );
    assert_eq!(
        (
            game.phase(),
            game.board().opened(),
            game.board().mines_left()
        ),
        (Phase::Won, 9_999, 0)
    );
}

#[test]
fn a_loss_shows_every_mine_and_wrong_flag_and_ends_all_input() {
    let lost = play(&game("***..."), &[(Mark, 1, 0), (Mark, 3, 0), (Dig, 0, 0)]);
    assert_eq!(picture(&lost), "XF*W##");
    assert_eq!(
        play(&lost, &[(Dig, 5, 0), (Mark, 4, 0), (Mark, 1, 0)]),
        lost
    );
}

#[test]
fn an_action_that_does_not_fit_changes_nothing() {
    let game = game("*..");
    let (mine, safe, now) = (at(&game, 0, 0), at(&game, 1, 0), 0);
    let off_the_board = Preset::Expert.config().size().nearest(9, 9);
    for action in [
        Action::OpenCell { cell: mine, now },
        Action::OpenCell {
            cell: off_the_board,
            now,
        },
        Action::ClickMine { cell: safe, now },
        Action::ChordCell { cell: safe, now },
        Action::QuestionCell { cell: safe, now },
        Action::NormalizeCell { cell: safe, now },
        Action::LayMines {
            layout: None,
            cell: safe,
            now,
        },
        Action::IncrementTimer { now },
        Action::StartTimer { now },
        Action::Pause { now },
    ] {
        assert_eq!(game.reduce(action.clone()), None, "{action:?}");
    }
}

#[test]
fn the_clock_counts_only_time_at_the_board() {
    let start = game("*.*.");
    let game = [
        Action::OpenCell {
            cell: at(&start, 1, 0),
            now: 5_000,
        },
        Action::IncrementTimer { now: 5_400 },
        Action::StopTimer { now: 6_001 },
        Action::IncrementTimer { now: 30_000 },
        Action::StartTimer { now: 66_000 },
        Action::Pause { now: 66_020 },
        Action::StartTimer { now: 67_000 },
        Action::ClickMine {
            cell: at(&start, 0, 0),
            now: 68_000,
        },
        Action::Resume { now: 70_000 },
        Action::OpenCell {
            cell: at(&start, 3, 0),
            now: 70_300,
        },
        Action::IncrementTimer { now: 99_000 },
    ]
    .into_iter()
    .fold(start, |game, action| apply(&game, action));
    assert_eq!((game.phase(), game.elapsed()), (Phase::Won, 1_321));
}

#[test]
fn only_a_game_in_play_has_its_clock_moved_and_only_forward() {
    let ready = game("*.*.");
    let playing = play(&ready, &[(Dig, 1, 0)]);
    let lost = play(&playing, &[(Dig, 0, 0)]);
    assert_eq!(ready.clone().with_clock_at_least(5_000), ready);
    assert_eq!(lost.clone().with_clock_at_least(5_000), lost);

    let moved = playing.with_clock_at_least(5_000);
    assert_eq!(moved.elapsed(), 5_000);
    assert_eq!(moved.clone().with_clock_at_least(4_000), moved);
    assert_eq!(
        apply(&moved, Action::IncrementTimer { now: 300 }).elapsed(),
        5_300
    );
}

#[test]
fn a_retry_promises_the_first_dig_of_the_original() {
    let original = play(&game("*.*."), &[(Dig, 1, 0)]);
    assert_eq!(original.promised_start(), None);

    let retry = play(&original.retry().unwrap(), &[(Dig, 3, 0)]);
    assert_eq!(retry.promised_start(), Some(at(&original, 1, 0)));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for width in [" 16 ", "016", "１６", "\u{3000}16"] {
        assert_eq!(
            Config::parse(width, "100", "1,000").ok(),
            Config::new(16, 100, 1000).ok()
        );
    }
}

#[test]
fn each_bad_field_gets_its_own_error() {
    for width in [
        "",
        "0",
        "-3",
        "2.5",
        "2,5",
        "abc",
        "101",
        "99999999999999999999",
    ] {
        assert_eq!(
            Config::parse(width, "10", "5"),
            Err(vec![ConfigError::Width]),
            "{width}"
        );
    }
    assert_eq!(
        Config::parse("3", "3", "9"),
        Err(vec![ConfigError::Mines { most: 8 }])
    );
    assert_eq!(
        Config::parse("1", "1", "1"),
        Err(vec![ConfigError::Mines { most: 0 }])
    );
    assert_eq!(Config::parse("x", "0", "").unwrap_err().len(), 3);
}
