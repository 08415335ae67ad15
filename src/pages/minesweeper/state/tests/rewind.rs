use minesweeper::MoveKind;
use minesweeper::coach::{Mark, Topic};
use minesweeper::formats::write_game;
use minesweeper::solver::{Risk, Verdict};

use super::*;
use crate::library::{Outcome, Scoring};
use crate::store::Speed;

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
    tab.rewind();
    tab.seek(0);
    tab
}

#[test]
fn a_loss_runs_back_to_just_before_its_last_move_and_shows_the_reason() {
    let mut tab = lost();
    tab.send(RewindMsg::Begin {
        allows_motion: true,
    });
    tab.solve();
    assert_eq!((tab.step(), tab.advice()), (4, Advice::Nothing));
    tab.dig(5, 1);
    tab.wait(300);
    tab.solve();
    assert_eq!((tab.step(), tab.picture().as_str()), (3, "#101#F/1101##"));
    assert_eq!(tab.tile(0, 0).0, Some(Accent::Marked(Mark::Mine)));
    assert_eq!(tab.past().unwrap().steps_before_mistakes(), [1, 3]);
}

#[test]
fn a_win_runs_back_to_its_start_through_its_moves_in_about_a_second() {
    let mut tab = Tab::open("width=30&height=16&mines=99");
    tab.win(100);
    tab.send(RewindMsg::Begin {
        allows_motion: true,
    });
    let mut steps = vec![tab.step()];
    for _ in 0..13 {
        tab.wait(100);
        steps.push(tab.step());
    }
    assert!(steps[..13].is_sorted_by(|a, b| a > b), "{steps:?}");
    assert_eq!(
        (steps[13], tab.past().unwrap().playback.is_still()),
        (0, true)
    );
}

#[test]
fn a_move_anywhere_in_the_past_plays_on_and_leaves_the_first_game_as_it_was() {
    for (step, before) in [
        (0, "######/######"),
        (1, "#101##/#101##"),
        (3, "#101#F/1101##"),
    ] {
        let mut tab = lost();
        let first = tab.session.entry().unwrap().clone();
        tab.rewind();
        tab.seek(step);
        let scene = tab.board_serial;
        tab.dig(5, 1);
        assert_eq!((tab.past(), tab.board_serial), (None, scene));
        tab.reload();
        assert_eq!(
            (tab.picture(), tab.game().had_help()),
            (format!("{}1", &before[..12]), true)
        );
        assert_eq!(
            tab.session.entry().unwrap().summary.scoring,
            Scoring::Unscored
        );
        assert_eq!(
            (
                &**tab.browser.library().get(first.id).unwrap(),
                first.summary.outcome
            ),
            (&first, Outcome::Lost)
        );
    }
}

#[test]
fn a_tap_that_is_no_move_stays_in_the_past() {
    let mut tab = lost();
    tab.rewind();
    tab.dig(2, 0);
    tab.dig(5, 0);
    tab.seek(4);
    tab.dig(5, 1);
    assert_eq!((tab.step(), tab.library.summaries().count()), (4, 1));
}

#[test]
fn one_tap_goes_to_each_mistake_and_pause_in_turn_with_its_reason() {
    let mut tab = watching();
    tab.solve();
    for (step, moment) in [
        (1, Moment::Mistake),
        (2, Moment::Pause),
        (3, Moment::Mistake),
        (1, Moment::Mistake),
    ] {
        assert_eq!(tab.past().unwrap().next_moment(), Some((step, moment)));
        tab.send(RewindMsg::NextMoment);
        tab.solve();
        assert_eq!(
            (tab.step(), tab.hint().map(|told| told.number)),
            (step, Some(1))
        );
    }
    tab.seek(0);
    tab.solve();
    assert_eq!(tab.hint(), None);
}

#[test]
fn a_fatal_chord_is_blamed_on_its_wrong_flag() {
    let mut tab = on_board("*...");
    tab.dig(1, 0);
    tab.mark(2, 0);
    tab.dig(1, 0);
    tab.rewind();
    tab.solve();
    assert_eq!(tab.tile(2, 0).0, Some(Accent::Marked(Mark::WrongFlag)));
}

#[test]
fn a_slider_never_rewrites_the_address_more_often_than_a_browser_allows() {
    let mut tab = watching();
    let mut writes = 0;
    for round in 0..3_000 {
        let before = tab.address.clone();
        tab.seek(round % 3);
        tab.wait(10);
        writes += usize::from(tab.address != before);
    }
    assert!((20..100).contains(&writes), "{writes} in 30 seconds");
    tab.seek(4);
    tab.wait(500);
    assert_eq!(tab.address.get("move"), Some("4"));
}

#[test]
fn each_step_is_told_by_its_own_move() {
    let mut tab = watching();
    assert_eq!(tab.advice(), Advice::Working(Work::Judging, None));
    tab.solve();
    let tally = Tally {
        mistakes: 2,
        forced_guesses: 1,
        unclear: 0,
        seconds_paused: 8,
    };
    assert_eq!(tab.past().unwrap().tally(), Some(tally));
    tab.send(RewindMsg::Playback(PlaybackMsg::Play));
    assert_eq!(tab.step(), 0);
    tab.wait(1);
    assert!(
        matches!(tab.advice(), Advice::Judged(judged) if judged.verdict == Verdict::ForcedGuess)
    );
    while tab.step() < 2 {
        tab.wait(500);
    }
    assert!(
        matches!(tab.advice(), Advice::Judged(judged) if matches!(judged.verdict, Verdict::NeedlessGuess { .. }))
    );
    tab.seek(usize::MAX);
    let Advice::Finished(judged, stats) = tab.advice() else {
        panic!("the end has no figures")
    };
    assert_eq!(
        (judged.verdict, stats.millis),
        (Verdict::ProvableMine, 8_000)
    );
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
    tab.send(Reply {
        job: tab.screen.pending_review().unwrap(),
        status: Status::Done(vec![unclear].into()),
    });
    assert_eq!(
        tab.past().unwrap().tally(),
        Some(Tally {
            unclear: 1,
            seconds_paused: 8,
            ..Tally::default()
        })
    );
}

#[test]
fn a_replay_runs_in_real_time_with_its_clock_or_faster() {
    let mut tab = watching();
    tab.send(RewindMsg::Playback(PlaybackMsg::Play));
    tab.wait(3_500);
    assert_eq!((tab.step(), tab.shown_millis()), (1, 3_000));
    tab.send(RewindMsg::Playback(PlaybackMsg::Stop));
    tab.wait(60_000);
    tab.send(RewindMsg::Playback(PlaybackMsg::Play));
    tab.wait(500);
    assert_eq!((tab.step(), tab.shown_millis()), (2, 4_000));
    tab.send(RewindMsg::Playback(PlaybackMsg::SetSpeed(Speed::Quadruple)));
    tab.wait(1_000);
    assert_eq!(
        (tab.step(), tab.past().unwrap().playback.is_playing()),
        (4, false)
    );
    tab.send(RewindMsg::Playback(PlaybackMsg::Play));
    assert_eq!(tab.step(), 0);
}

#[test]
fn a_protected_first_dig_has_no_risk() {
    let mut tab = Tab::open("");
    tab.lose();
    tab.rewind();
    tab.seek(0);
    tab.send(HelpMsg::ToggleOdds);
    tab.solve();
    assert_eq!(tab.tile(0, 0).1, Some(Risk::Safe));

    let mut blind = watching();
    blind.send(HelpMsg::ToggleOdds);
    blind.solve();
    assert_eq!(
        blind.advice(),
        Advice::Odds {
            is_exact: true,
            elsewhere: Some(Risk::Percent(17))
        }
    );
}

#[test]
fn nothing_in_a_replay_touches_the_game_behind_it() {
    let link = format!("replay={}", write_game(lost().game()));
    let mut tab = on_board("*.*.");
    tab.dig(1, 0);
    tab.go(&link);
    tab.send(Msg::TogglePause);
    tab.send(HelpMsg::ToggleOdds);
    tab.send(ShareMsg::BoardLinked);
    tab.solve();
    tab.wait(5_000);
    tab.go("");
    assert_eq!(
        (tab.picture().as_str(), tab.is_paused(), tab.shown_millis()),
        ("#2##", false, 0)
    );

    tab.go(&link);
    tab.send(SetupMsg::NewGame);
    tab.send(SetupMsg::Restore);
    assert_eq!(
        (tab.picture().as_str(), tab.address.is_empty()),
        ("#2##", true)
    );
}

#[test]
fn a_reload_keeps_the_place_and_closing_leads_to_the_end_of_the_game() {
    let mut tab = watching();
    tab.seek(2);
    tab.reload();
    assert_eq!(
        (tab.step(), tab.past().unwrap().playback.is_still()),
        (2, true)
    );
    tab.send(RewindMsg::Close);
    assert_eq!((tab.focus_requests, tab.game().phase()), (1, Phase::Lost));
    tab.reload();
    assert_eq!(
        (tab.result().is_some(), tab.game().phase(), &tab.dialog),
        (true, Phase::Lost, &None)
    );

    let link = link::to_replay("", tab.game(), Some(3)).unwrap();
    let mut friend = Tab::open(&link[1..]);
    assert_eq!(friend.step(), 3);
    friend.seek(1);
    friend.reload();
    assert_eq!(friend.step(), 1);
    friend.go(&link[1..].replace("move=3", "move=x"));
    assert_eq!(friend.problem, Some(Problem::Link(LinkError::Move)));
}

#[test]
fn an_unfinished_game_has_no_replay_to_watch() {
    let mut tab = on_board("*.*.");
    tab.dig(1, 0);
    tab.rewind();
    assert_eq!(tab.screen, Screen::Play);
    tab.go(&format!("replay={}", write_game(Tab::open("").game())));
    assert_eq!(tab.problem, Some(Problem::EmptyReplay));
}

#[test]
fn cancelling_a_slow_review_keeps_the_replay() {
    let mut tab = watching();
    tab.send(UiMsg::Cancel);
    tab.send(RewindMsg::Playback(PlaybackMsg::Play));
    tab.wait(1);
    assert_eq!((tab.screen.pending_review(), tab.step()), (None, 1));
    assert!(matches!(tab.advice(), Advice::Moved(played) if played.kind == MoveKind::Dig));
}

#[test]
fn a_hint_takes_the_place_of_the_reason_until_the_timeline_moves() {
    let doubts = |tab: &Tab| matches!(tab.help.hint.beats.pending().unwrap().topic, Topic::Dig(_));
    let mut tab = lost();
    tab.send(RewindMsg::Begin {
        allows_motion: false,
    });
    assert!(doubts(&tab));
    tab.send(HelpMsg::Hint);
    assert!(!doubts(&tab));
    tab.seek(2);
    tab.seek(3);
    assert!(doubts(&tab));
}

#[test]
fn a_game_that_ends_in_another_tab_can_be_rewound_in_this_one() {
    let mut first = on_board("*...*./......");
    first.dig(2, 0);
    first.browser.tab::<State>("").dig(0, 0);
    first.hear_other_tabs();
    assert!(first.result().is_some() && first.dialog.is_none());
}

#[test]
fn closing_the_past_keeps_the_verdict_on_the_loss() {
    let mut tab = lost();
    tab.solve();
    tab.rewind();
    tab.send(RewindMsg::Close);
    assert_eq!(
        tab.ending().fatal_dig().map(|dig| dig.verdict),
        Some(Verdict::ProvableMine)
    );
}

#[test]
fn a_replay_that_steps_just_after_back_leaves_the_address_alone() {
    let mut tab = on_board("*.*.");
    tab.go(&format!("replay={}", write_game(lost().game())));
    tab.address = Query::default();
    tab.wait(4_000);
    assert!(tab.address.is_empty());
}
