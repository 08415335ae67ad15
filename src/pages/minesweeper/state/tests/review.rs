use minesweeper::formats::write_game;
use minesweeper::solver::{Risk, Verdict};
use minesweeper::{MoveKind, Phase};

use super::*;
use crate::store::{Speed, Transport};

/// A blind first dig, a needless guess, a flag and then a provable mine, four seconds apart.
pub fn lost() -> Tab {
    let mut tab = on_board("*...*./......");
    tab.dig(2, 0);
    tab.wait(4_000);
    tab.dig(0, 1);
    tab.wait(4_000);
    tab.mark(5, 0);
    tab.dig(0, 0);
    tab
}

fn watching() -> Tab {
    let mut tab = lost();
    tab.send(ReviewMsg::Watch);
    tab.seek(0);
    tab
}

impl Tab {
    pub fn seek(&mut self, step: usize) {
        self.send(ReviewMsg::Transport(Transport::Seek(step)));
    }

    fn step(&self) -> usize {
        self.replay().unwrap().step
    }
}

#[test]
fn each_step_is_told_by_its_own_move() {
    let mut tab = watching();
    assert_eq!(tab.advice(), Advice::Working(Task::Judging, None));
    tab.solve();
    assert_eq!(tab.advice(), Advice::Summary(Tally { safe: 0, forced: 1, avoidable: 2, unclear: 0 }));
    tab.seek(3);
    assert!(matches!(tab.advice(), Advice::Moved(played) if played.kind == MoveKind::Flag));
    tab.seek(1);
    assert!(matches!(tab.advice(), Advice::Judged(judged) if judged.verdict == Verdict::ForcedGuess));
    tab.seek(usize::MAX);
    let Advice::Finished(judged, stats) = tab.advice() else { panic!("the end has no figures") };
    assert_eq!((judged.verdict, stats.millis), (Verdict::ProvableMine, 8_000));
    assert_eq!(tab.overlay().subject, Some(tab.cell(0, 0)));
}

#[test]
fn digs_too_tangled_to_judge_are_counted_apart() {
    let mut tab = watching();
    let unclear = minesweeper::solver::Judgement {
        number: 1,
        cell: tab.cell(2, 0),
        risk: Risk::Percent(9),
        verdict: Verdict::Unclear,
    };
    let answer = minesweeper::solver::Answer::Review(vec![unclear]);
    tab.hear(tab.question(Topic::WholeGame).unwrap(), Progress::Done(answer.into()));
    assert_eq!(tab.advice(), Advice::Summary(Tally { unclear: 1, ..Tally::default() }));
}

#[test]
fn a_replay_runs_in_real_time_with_its_clock_or_faster() {
    let mut tab = lost();
    tab.send(ReviewMsg::Watch);
    tab.wait(3_500);
    assert_eq!((tab.step(), tab.shown_millis()), (1, 3_000));
    tab.send(ReviewMsg::Transport(Transport::Stop));
    tab.wait(60_000);
    tab.send(ReviewMsg::Transport(Transport::Play));
    tab.wait(500);
    assert_eq!((tab.step(), tab.shown_millis()), (2, 4_000));
    tab.send(ReviewMsg::Transport(Transport::SetSpeed(Speed::Quadruple)));
    tab.wait(1_000);
    assert_eq!((tab.step(), tab.replay().unwrap().playback.is_playing()), (4, false));
    tab.send(ReviewMsg::Transport(Transport::Play));
    assert_eq!(tab.step(), 0);
}

#[test]
fn a_protected_first_dig_has_no_risk() {
    let mut tab = Tab::open("");
    tab.lose();
    tab.send(ReviewMsg::Watch);
    tab.seek(0);
    tab.send(AssistMsg::ToggleOdds);
    tab.solve();
    assert_eq!(tab.overlay().tile(tab.cell(0, 0), Face::Covered).risk, Some(Risk::Safe));

    let mut blind = watching();
    blind.send(AssistMsg::ToggleOdds);
    blind.solve();
    assert_eq!(blind.overlay().tile(blind.cell(2, 0), Face::Covered).risk, Some(Risk::Percent(17)));
}

#[test]
fn nothing_in_a_replay_touches_the_game_behind_it() {
    let link = format!("replay={}", write_game(lost().game()));
    let mut tab = on_board("*.*.");
    tab.dig(1, 0);
    tab.go(&link);
    tab.send(Msg::TogglePause);
    tab.send(AssistMsg::ToggleOdds);
    tab.send(ShareMsg::BoardLinked);
    tab.solve();
    tab.dig(3, 0);
    tab.wait(5_000);
    tab.go("");
    assert_eq!((tab.picture().as_str(), tab.is_paused(), tab.shown_millis()), ("#2##", false, 0));

    tab.go(&link);
    tab.send(SetupMsg::NewGame);
    tab.send(SetupMsg::Restore);
    assert_eq!((tab.picture().as_str(), tab.address.is_empty()), ("#2##", true));
}

#[test]
fn a_reload_stays_in_the_replay_until_it_is_closed() {
    let mut tab = watching();
    tab.reload();
    assert_eq!(tab.shown_game().phase(), Phase::Lost);
    tab.send(ReviewMsg::Close);
    assert_eq!(tab.board_focus, 1);
    tab.reload();
    assert_eq!(tab.screen, Screen::Play);
}

#[test]
fn an_unfinished_game_has_no_replay_to_watch() {
    let mut tab = on_board("*.*.");
    tab.dig(1, 0);
    tab.send(ReviewMsg::Watch);
    assert_eq!(tab.screen, Screen::Play);
    tab.go(&format!("replay={}", write_game(Tab::open("").game())));
    assert_eq!(tab.problem, Some(Problem::EmptyReplay));
}

#[test]
fn taking_over_is_a_game_of_its_own_from_before_the_fatal_dig() {
    let mut tab = watching();
    tab.seek(4);
    tab.send(ReviewMsg::TakeOver);
    tab.reload();
    assert_eq!((tab.picture().as_str(), tab.game().is_assisted()), ("#101#F/1101##", true));
    assert_eq!(tab.library.entries().count(), 2);

    tab.send(ReviewMsg::Retry);
    assert_eq!(tab.advice(), Advice::KnownBoard { start: Some(tab.cell(2, 0)), rival: None });
}

#[test]
fn cancelling_a_slow_review_keeps_the_replay() {
    let mut tab = watching();
    tab.send(AssistMsg::Cancel);
    tab.seek(1);
    assert_eq!((tab.question(Topic::WholeGame), tab.step()), (None, 1));
    assert!(matches!(tab.advice(), Advice::Moved(_)));
}
