use super::*;
use crate::store::Effect;
use crate::store::life_cycle::FINALE_MS;

#[test]
fn marks_cycle_and_start_no_clock() {
    let mut tab = on_board("*...");
    tab.mark(0, 0);
    tab.mark(2, 0);
    tab.mark(0, 0);
    tab.wait(3_000);
    assert_eq!((tab.picture().as_str(), tab.shown_millis()), ("?#F#", 0));

    tab.prefer(|prefs| prefs.question_marks = false);
    tab.mark(0, 0);
    tab.mark(2, 0);
    assert_eq!(tab.picture(), "####");
}

#[test]
fn a_finished_game_shows_its_result_and_takes_no_more_moves() {
    let mut tab = on_board("***...");
    tab.mark(1, 0);
    tab.mark(3, 0);
    tab.dig(0, 0);
    assert_eq!(
        (&tab.dialog, tab.offers_next_game(), tab.overlay().subject),
        (&None, false, Some(tab.cell(0, 0)))
    );
    tab.wait(FINALE_MS);
    assert_eq!(
        (&tab.dialog, tab.offers_next_game()),
        (&Some(Dialog::Result), true)
    );
    tab.send(UiMsg::CloseDialog);
    tab.dig(5, 0);
    assert_eq!((tab.picture().as_str(), &tab.dialog), ("XF*W##", &None));
    tab.send(UiMsg::ShowResult);
    assert_eq!(tab.dialog, Some(Dialog::Result));
}

#[test]
fn there_is_no_result_before_the_end() {
    let mut tab = on_board("*.*.");
    tab.send(UiMsg::ShowResult);
    assert_eq!(tab.dialog, None);
}

#[test]
fn the_clock_shows_each_second_and_runs_only_while_the_game_is_seen() {
    let leave_and_return: [fn(Tab) -> Tab; 4] = [
        |mut tab| {
            tab.send(Event::Visible(false));
            tab.wait(60_000);
            tab.send(Event::Visible(true));
            tab
        },
        |mut tab| {
            tab.send(Msg::TogglePause);
            tab.wait(60_000);
            tab.reload();
            assert!(tab.is_paused());
            tab.dig(3, 0);
            tab.send(Msg::TogglePause);
            tab
        },
        |tab| {
            let mut elsewhere = tab.visit::<crate::pages::tictactoe::state::State>("");
            elsewhere.wait(60_000);
            elsewhere.visit("")
        },
        |mut tab| {
            tab.send(SetupMsg::NewGame);
            tab.wait(5_000);
            tab.send(SetupMsg::Restore);
            tab
        },
    ];
    for interruption in leave_and_return {
        let mut tab = on_board("*.*.");
        tab.dig(1, 0);
        tab.wait(1_234);
        assert_eq!(tab.shown_millis(), 1_000);
        let mut tab = interruption(tab);
        tab.wait(1_000);
        tab.dig(3, 0);
        assert_eq!(
            (tab.game().phase(), tab.shown_millis()),
            (Phase::Won, 2_234)
        );
    }
}

#[test]
fn a_running_clock_saves_no_game() {
    let mut tab = on_board("*.*.");
    tab.dig(1, 0);
    let stored = tab.browser.database.texts();
    tab.wait(5_000);
    assert_eq!(tab.browser.database.texts(), stored);
}

#[test]
fn each_kind_of_move_has_its_own_sound_unless_muted() {
    let play = |mut tab: Tab| {
        tab.dig(1, 0);
        for _ in 0..3 {
            tab.mark(0, 0);
        }
        tab.dig(3, 0);
        tab.rewind();
        tab.dig(0, 0);
        tab.output
    };
    let sounds = play(on_board("*.*."));
    assert_eq!(sounds.len(), 6);
    assert!(
        sounds
            .iter()
            .all(|sound| sounds.iter().filter(|&other| other == sound).count() == 1)
    );

    let mut muted = on_board("*.*.");
    muted.prefer(|prefs| prefs.muted = true);
    assert_eq!(play(muted), Vec::<Effect>::new());
    assert_eq!(
        play(Tab::open(&format!("embed=1&{}", board_link("*.*.")))),
        Vec::<Effect>::new()
    );
}

#[test]
fn only_a_faster_unaided_win_is_a_best_time() {
    let mut tab = Tab::open("");
    let mut win = |pace, is_helped| {
        tab.send(SetupMsg::NewGame);
        if is_helped {
            tab.send(HelpMsg::Hint);
        }
        tab.win(pace);
        tab.ending()
            .placing
            .is_some_and(|placing| placing.rank == 1)
    };
    assert_eq!(
        [
            win(1_000, false),
            win(90_000, false),
            win(1, true),
            win(2, false)
        ],
        [true, false, false, true]
    );

    tab.send(SetupMsg::NewGame);
    tab.wait(1);
    tab.lose();
    let figures = tab.figures();
    assert_eq!(
        (
            figures.card.score.to_string().as_str(),
            figures.streak,
            figures.best_streak
        ),
        ("4 0 1", 0, 3)
    );
    assert_eq!(figures.recent.len(), 3);

    let best = tab
        .library
        .summaries()
        .filter(|entry| entry.sets_a_time())
        .min_by_key(|entry| entry.rank());
    tab.go(&format!("game={}", best.unwrap().id));
    assert_eq!(
        tab.shown_game().elapsed(),
        figures.card.best_millis.unwrap()
    );
}

#[test]
fn a_fast_player_gets_the_result_as_a_line() {
    let mut tab = on_board("*.");
    tab.prefer(|prefs| prefs.result_line = true);
    tab.dig(1, 0);
    assert_eq!(
        (tab.advice(), tab.offers_next_game()),
        (Advice::Nothing, false)
    );
    tab.wait(FINALE_MS);
    assert_eq!(
        (tab.dialog.clone(), tab.advice(), tab.offers_next_game()),
        (None, Advice::Result(tab.ending()), true)
    );
}

#[test]
fn the_result_does_not_follow_a_player_who_has_moved_on() {
    for msg in [
        Msg::from(SetupMsg::NewGame),
        RewindMsg::Begin {
            allows_motion: true,
        }
        .into(),
        UiMsg::ShowShare.into(),
    ] {
        let mut tab = on_board("*.");
        tab.dig(0, 0);
        tab.send(msg);
        tab.wait(FINALE_MS);
        assert_ne!(tab.dialog, Some(Dialog::Result));
    }
}

#[test]
fn flag_mode_and_the_zoom_are_remembered() {
    let mut tab = Tab::open("");
    tab.send(UiMsg::ToggleFlagMode);
    tab.send(UiMsg::Zoom(CellSize::Pixels(16)));
    tab.reload();
    assert_eq!(
        (tab.prefs.flag_mode, tab.prefs.cell_size),
        (true, CellSize::Pixels(16))
    );
}

#[test]
fn a_link_opens_the_records() {
    let tab = Tab::open("show=records");
    assert_eq!(
        tab.output.last(),
        Some(&Effect::Redirect {
            path: "/games",
            query: Query::parse("level=9x9/10")
        })
    );
}

#[test]
fn a_win_is_placed_among_the_unaided_ones() {
    let mut tab = Tab::open("");
    let mut win = |pace| {
        tab.send(SetupMsg::NewGame);
        tab.win(pace);
        (tab.ending().millis, tab.ending().placing.unwrap())
    };
    let (best, _) = win(1);
    win(90_000);
    let (millis, placing) = win(1_000);
    assert_eq!(
        placing,
        Placing {
            rank: 2,
            of: 3,
            millis_behind_best: millis - best
        }
    );
}
