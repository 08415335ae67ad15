use minesweeper::Mode;
use minesweeper::coach::Mark;
use minesweeper::solver::{Risk, Verdict};

use super::*;

fn begun() -> Tab {
    let mut tab = Tab::open("width=30&height=16&mines=99");
    tab.dig(4, 4);
    tab
}

#[test]
fn only_help_that_was_shown_counts() {
    let mut unbegun = Tab::open("");
    unbegun.send(HelpMsg::ToggleOdds);
    assert_eq!(unbegun.advice(), Advice::OddsLater);
    unbegun.send(HelpMsg::ToggleOdds);
    unbegun.dig(4, 4);

    let mut paused = begun();
    paused.send(Msg::TogglePause);
    paused.send(HelpMsg::ToggleOdds);
    paused.send(Msg::TogglePause);
    paused.solve();

    let mut failed = begun();
    failed.send(HelpMsg::Hint);
    failed.send(HelpMsg::Explained(super::failed(
        failed.help.hint.beats.pending().unwrap(),
    )));
    assert_eq!(failed.advice(), Advice::SolverFailed);
    failed.send(UiMsg::Retry);
    assert_eq!(failed.advice(), Advice::Working(Work::Thinking, None));

    let mut cancelled = begun();
    cancelled.send(HelpMsg::Hint);
    assert_eq!(cancelled.advice(), Advice::Working(Work::Thinking, None));
    cancelled.send(UiMsg::Cancel);
    cancelled.solve();

    assert_eq!(
        [unbegun, paused, failed, cancelled].map(|tab| tab.game().had_help()),
        [false; 4]
    );
    for help in [HelpMsg::Hint, HelpMsg::ToggleOdds] {
        let mut tab = begun();
        tab.send(help);
        tab.solve();
        tab.reload();
        assert!(tab.game().had_help());
    }
}

#[test]
fn hints_clear_a_no_guess_board() {
    let mut tab = Tab::open("width=9&height=9&mines=20&mode=no-guess");
    tab.dig(8, 0);
    assert_eq!(tab.advice(), Advice::Working(Work::Dealing, None));
    tab.send(DealMsg::Searched(Reply {
        job: tab.screen.pending_layout().unwrap(),
        status: Status::Working(Some(40)),
    }));
    assert_eq!(tab.advice(), Advice::Working(Work::Dealing, Some(40)));
    tab.solve();
    while tab.game().phase() == Phase::Playing {
        tab.send(HelpMsg::Hint);
        tab.solve();
        let ShownBeat { number: 1, of, .. } = tab.hint().unwrap() else {
            panic!("a hint starts at its start")
        };
        (1..of).for_each(|_| tab.send(HelpMsg::Hint));
        let overlay = tab.overlay();
        let cell = overlay.subject.unwrap();
        assert_eq!(
            overlay.tile(tab.shown_board(), cell).accent,
            Some(Accent::Marked(Mark::Safe))
        );
        tab.send(Msg::Input(Intent::Dig, cell));
    }
    assert_eq!(
        (tab.game().phase(), tab.game().mode()),
        (Phase::Won, Mode::NoGuess)
    );
}

#[test]
fn with_no_such_board_the_player_chooses() {
    let mut tab = Tab::open("width=2&height=2&mines=2&mode=no-guess");
    tab.dig(0, 0);
    tab.solve();
    assert_eq!(tab.deal_failure(), Some(DealFailure::NoSuchBoard));
    tab.send(SetupMsg::UseFewerMines);
    let form = tab.form.clone().unwrap();
    assert_eq!(
        (form.values, form.focus, tab.deal_failure()),
        ([2, 2, 2], Some(FormField::Mines), None)
    );

    tab.dig(0, 0);
    tab.send(UiMsg::Cancel);
    assert_eq!(
        (tab.screen.pending_layout(), tab.picture().as_str()),
        (None, "##/##")
    );

    tab.dig(0, 0);
    tab.send(DealMsg::Searched(failed(
        tab.screen.pending_layout().unwrap(),
    )));
    assert_eq!(tab.deal_failure(), Some(DealFailure::NoSolver));
    tab.send(DealMsg::PlayOrdinaryBoard);
    assert_eq!(
        (tab.picture().as_str(), tab.game().mode()),
        ("2#/##", Mode::Classic)
    );
}

#[test]
fn odds_for_an_earlier_position_are_never_shown_as_numbers() {
    let mut tab = on_board("*./..");
    let corner = |tab: &Tab| tab.overlay().tile(tab.shown_board(), tab.cell(0, 0));
    tab.dig(1, 1);
    tab.send(HelpMsg::ToggleOdds);
    let earlier = tab.help.odds.pending().unwrap();
    tab.solve();
    assert_eq!(
        (corner(&tab).risk, tab.advice()),
        (
            Some(Risk::Percent(33)),
            Advice::Odds {
                is_exact: true,
                elsewhere: None
            }
        )
    );

    tab.dig(1, 0);
    tab.send(HelpMsg::Counted(finished(earlier)));
    assert_eq!(
        (corner(&tab).risk, corner(&tab).shade),
        (None, Some(Risk::Percent(33)))
    );
    tab.solve();
    assert_eq!(corner(&tab).risk, Some(Risk::Percent(50)));
    tab.send(HelpMsg::ToggleOdds);
    assert_eq!(corner(&tab).shade, None);
}

#[test]
fn estimated_odds_say_so() {
    let mut tab = begun();
    tab.send(HelpMsg::ToggleOdds);
    let odds = Some(minesweeper::solver::Odds {
        risks: Vec::new(),
        exact: false,
    });
    tab.send(HelpMsg::Counted(Reply {
        job: tab.help.odds.pending().unwrap(),
        status: Status::Done(odds.into()),
    }));
    assert_eq!(
        tab.advice(),
        Advice::Odds {
            is_exact: false,
            elsewhere: None
        }
    );
}

#[test]
fn a_loss_is_judged() {
    let verdict = |grid, first, fatal| {
        let mut tab = on_board(grid);
        tab.dig(first, 0);
        tab.dig(fatal, 0);
        tab.solve();
        tab.ending().fatal_dig().unwrap().verdict
    };
    assert_eq!(verdict(".*..", 0, 1), Verdict::ProvableMine);
    assert!(matches!(
        verdict("*...", 1, 0),
        Verdict::NeedlessGuess { .. }
    ));
    assert_eq!(verdict("*..", 1, 0), Verdict::ForcedGuess);
}

#[test]
fn a_second_tap_skips_no_step_while_the_hint_is_on_its_way_and_the_last_puts_it_away() {
    let mut tab = on_board("*...");
    tab.dig(1, 0);
    tab.send(HelpMsg::Hint);
    tab.send(HelpMsg::Hint);
    tab.solve();
    for number in [Some(1), Some(2), Some(3), None] {
        assert_eq!(tab.hint().map(|told| told.number), number);
        tab.send(HelpMsg::Hint);
    }
}

#[test]
fn a_hint_can_be_stepped_through_in_both_directions() {
    let mut tab = on_board("*...");
    tab.dig(1, 0);
    tab.send(HelpMsg::Hint);
    tab.solve();
    for (asked, shown) in [(3, 3), (4, 3), (1, 1), (0, 1)] {
        tab.send(HelpMsg::Step(asked));
        assert_eq!(tab.hint().unwrap().number, shown);
    }
}

#[test]
fn the_odds_are_on_the_frontier_and_given_once_for_all_the_rest() {
    let mut tab = on_board("*...*..");
    tab.dig(1, 0);
    tab.send(HelpMsg::ToggleOdds);
    tab.solve();
    assert_eq!(
        [tab.tile(2, 0).1, tab.tile(3, 0).1],
        [Some(Risk::Percent(50)), None]
    );
    assert_eq!(
        tab.advice(),
        Advice::Odds {
            is_exact: true,
            elsewhere: Some(Risk::Percent(25))
        }
    );
}

#[test]
fn a_loss_offers_the_lessons_only_until_the_first_win() {
    let mut tab = Tab::open("width=30&height=16&mines=99");
    tab.lose();
    assert!(tab.ending().offers_lessons);
    tab.send(SetupMsg::NewGame);
    tab.win(1);
    tab.send(SetupMsg::NewGame);
    tab.lose();
    assert!(!tab.ending().offers_lessons);
}
