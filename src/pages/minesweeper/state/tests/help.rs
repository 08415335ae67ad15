use minesweeper::Mode;
use minesweeper::coach::Mark;
use minesweeper::solver::{Answer, Risk, Verdict};

use super::*;

fn begun() -> Tab {
    let mut tab = Tab::open("width=30&height=16&mines=99");
    tab.dig(4, 4);
    tab
}

#[test]
fn only_help_that_was_shown_counts() {
    let mut unbegun = Tab::open("");
    unbegun.send(AssistMsg::ToggleOdds);
    assert_eq!(unbegun.advice(), Advice::OddsLater);
    unbegun.send(AssistMsg::ToggleOdds);
    unbegun.dig(4, 4);

    let mut paused = begun();
    paused.send(Msg::TogglePause);
    paused.send(AssistMsg::ToggleOdds);
    paused.send(Msg::TogglePause);
    paused.solve();

    let mut failed = begun();
    failed.send(AssistMsg::Hint);
    failed.fail(Topic::Hint);
    assert_eq!(failed.advice(), Advice::SolverFailed);
    failed.send(AssistMsg::Retry);
    assert_eq!(failed.advice(), Advice::Working(Task::Thinking, None));

    let mut cancelled = begun();
    cancelled.send(AssistMsg::Hint);
    assert_eq!(cancelled.advice(), Advice::Working(Task::Thinking, None));
    cancelled.send(AssistMsg::Cancel);
    cancelled.solve();

    assert_eq!([unbegun, paused, failed, cancelled].map(|tab| tab.game().is_assisted()), [false; 4]);
    for help in [AssistMsg::Hint, AssistMsg::ToggleOdds] {
        let mut tab = begun();
        tab.send(help);
        tab.solve();
        tab.reload();
        assert!(tab.game().is_assisted());
    }
}

#[test]
fn hints_clear_a_no_guess_board() {
    let mut tab = Tab::open("width=9&height=9&mines=20&mode=no-guess");
    tab.dig(8, 0);
    assert_eq!(tab.advice(), Advice::Working(Task::Dealing, None));
    tab.hear(tab.question(Topic::WholeGame).unwrap(), Progress::Working(Some(40)));
    assert_eq!(tab.advice(), Advice::Working(Task::Dealing, Some(40)));
    tab.solve();
    while tab.game().phase() == Phase::Playing {
        tab.send(AssistMsg::Hint);
        tab.solve();
        let ShownBeat { number: 1, of, .. } = tab.hint().unwrap() else { panic!("a hint starts at its start") };
        (1..of).for_each(|_| tab.send(AssistMsg::Hint));
        let overlay = tab.overlay();
        let cell = overlay.subject.unwrap();
        assert_eq!(overlay.tile(tab.shown_board(), cell).accent, Some(Accent::Marked(Mark::Safe)));
        tab.send(Msg::Input(Intent::Dig, cell));
    }
    assert_eq!((tab.game().phase(), tab.game().mode()), (Phase::Won, Mode::NoGuess));
}

#[test]
fn with_no_such_board_the_player_chooses() {
    let mut tab = Tab::open("width=2&height=2&mines=2&mode=no-guess");
    tab.dig(0, 0);
    tab.solve();
    assert_eq!(tab.deal_failure(), Some(DealFailure::NoSuchBoard));
    tab.send(SetupMsg::UseFewerMines);
    let form = tab.form.clone().unwrap();
    assert_eq!((form.values, form.focus, tab.deal_failure()), ([2, 2, 2], Some(Field::Mines), None));

    tab.dig(0, 0);
    tab.send(AssistMsg::Cancel);
    assert_eq!((tab.question(Topic::WholeGame), tab.picture().as_str()), (None, "##/##"));

    tab.dig(0, 0);
    tab.fail(Topic::WholeGame);
    assert_eq!(tab.deal_failure(), Some(DealFailure::NoSolver));
    tab.send(AssistMsg::PlayOrdinaryBoard);
    assert_eq!((tab.picture().as_str(), tab.game().mode()), ("2#/##", Mode::Classic));
}

#[test]
fn odds_for_an_earlier_position_are_never_shown_as_numbers() {
    let mut tab = on_board("*./..");
    let corner = |tab: &Tab| tab.overlay().tile(tab.shown_board(), tab.cell(0, 0));
    tab.dig(1, 1);
    tab.send(AssistMsg::ToggleOdds);
    let earlier = tab.question(Topic::Odds).unwrap();
    tab.solve();
    assert_eq!(
        (corner(&tab).risk, tab.advice()),
        (Some(Risk::Percent(33)), Advice::Odds { is_exact: true, elsewhere: None })
    );

    tab.dig(1, 0);
    let answer = earlier.answer(&mut |_| {});
    tab.hear(earlier, Progress::Done(answer.into()));
    assert_eq!((corner(&tab).risk, corner(&tab).shade), (None, Some(Risk::Percent(33))));
    tab.solve();
    assert_eq!(corner(&tab).risk, Some(Risk::Percent(50)));
    tab.send(AssistMsg::ToggleOdds);
    assert_eq!(corner(&tab).shade, None);
}

#[test]
fn estimated_odds_say_so() {
    let mut tab = begun();
    tab.send(AssistMsg::ToggleOdds);
    let answer = Answer::Odds(minesweeper::solver::Odds { risks: Vec::new(), exact: false });
    tab.hear(tab.question(Topic::Odds).unwrap(), Progress::Done(answer.into()));
    assert_eq!(tab.advice(), Advice::Odds { is_exact: false, elsewhere: None });
}

#[test]
fn a_loss_is_judged() {
    let verdict = |grid, first, fatal| {
        let mut tab = on_board(grid);
        tab.dig(first, 0);
        tab.dig(fatal, 0);
        tab.solve();
        match tab.ending().verdict.as_ref().unwrap().answer() {
            Some(Answer::Review(judgements)) => judgements[0].verdict,
            other => panic!("expected a judgement, found {other:?}"),
        }
    };
    assert_eq!(verdict(".*..", 0, 1), Verdict::ProvableMine);
    assert!(matches!(verdict("*...", 1, 0), Verdict::NeedlessGuess { .. }));
    assert_eq!(verdict("*..", 1, 0), Verdict::ForcedGuess);
}

#[test]
fn a_second_tap_skips_no_step_while_the_hint_is_on_its_way_and_the_last_puts_it_away() {
    let mut tab = on_board("*...");
    tab.dig(1, 0);
    tab.send(AssistMsg::Hint);
    tab.send(AssistMsg::Hint);
    tab.solve();
    for number in [Some(1), Some(2), Some(3), None] {
        assert_eq!(tab.hint().map(|told| told.number), number);
        tab.send(AssistMsg::Hint);
    }
}

#[test]
fn a_hint_can_be_stepped_through_in_both_directions() {
    let mut tab = on_board("*...");
    tab.dig(1, 0);
    tab.send(AssistMsg::Hint);
    tab.solve();
    for (asked, shown) in [(3, 3), (4, 3), (1, 1), (0, 1)] {
        tab.send(AssistMsg::Step(asked));
        assert_eq!(tab.hint().unwrap().number, shown);
    }
}

#[test]
fn the_odds_are_on_the_frontier_and_given_once_for_all_the_rest() {
    let mut tab = on_board("*...*..");
    tab.dig(1, 0);
    tab.send(AssistMsg::ToggleOdds);
    tab.solve();
    assert_eq!([tab.tile(2, 0).1, tab.tile(3, 0).1], [Some(Risk::Percent(50)), None]);
    assert_eq!(tab.advice(), Advice::Odds { is_exact: true, elsewhere: Some(Risk::Percent(25)) });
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
