use minesweeper::solver::{Position, analyse};

use super::chart::{self, Bar, MOST_BARS};
use super::*;
use crate::library::Entry;

/// Starts games until one can be lost on its second dig: by mistake, or else for want of a safe cell.
fn lose(tab: &mut Tab, by_mistake: bool) {
    loop {
        tab.send(SetupMsg::NewGame);
        tab.dig(0, 0);
        if analyse(&Position::from(&**tab.game().board())).unwrap().safe_cells().next().is_some() == by_mistake {
            let far_mine = tab.game().layout().unwrap().mines().last().unwrap();
            tab.send(Msg::Input(Intent::Dig, far_mine));
            return tab.wait(1);
        }
    }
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
    assert_eq!(placing, Placing { rank: 2, of: 3, millis_behind_best: millis - best });
}

#[test]
fn records_give_the_win_rate_the_latest_times_and_the_wins_without_flags() {
    let mut tab = Tab::open("");
    assert_eq!(tab.records().win_rate(), None);
    tab.lose();
    tab.send(SetupMsg::NewGame);
    tab.mark(8, 8);
    tab.mark(8, 8);
    tab.mark(8, 8);
    tab.win(1);
    tab.send(SetupMsg::NewGame);
    tab.win(1_000);
    let records = tab.records();
    assert_eq!(records.win_rate(), Some(67));
    assert_eq!(records.best.iter().map(|best| best.is_no_flag_win).collect::<Vec<_>>(), [false, true]);
    let (fast, slow) = (records.best[0].millis, records.best[1].millis);
    assert_eq!(records.times.iter().map(|bar| bar.heights).collect::<Vec<_>>(), [[fast; 3], [slow, slow, 0]]);

    for _ in 0..MOST_BARS {
        tab.send(SetupMsg::NewGame);
        tab.win(10);
    }
    let times = tab.records().times.clone();
    assert_eq!((times.len(), times[MOST_BARS - 1].heights[0]), (MOST_BARS, tab.game().elapsed()));
}

#[test]
fn losses_are_told_apart_for_each_day() {
    let mut tab = Tab::open("width=30&height=16&mines=99");
    lose(&mut tab, true);
    let summary_only = Entry { code: None, ..tab.session.entry().unwrap().revised() };
    tab.library.apply(Change::Put(vec![summary_only]));
    lose(&mut tab, false);
    // The next day begins in twelve hours.
    tab.wait(13 * 3_600_000);
    for by_mistake in [true, true, false] {
        lose(&mut tab, by_mistake);
    }

    let records = tab.records();
    assert_eq!(tab.losses(&records).unjudged, 5);
    tab.solve();
    let losses = tab.losses(&records);
    assert_eq!((losses.mistakes, losses.bad_luck, losses.unjudged), (2, 2, 1));
    assert_eq!(losses.days.iter().map(|bar| bar.heights).collect::<Vec<_>>(), [[2, 1, 0], [3, 3, 2]]);
}

#[test]
fn an_axis_has_few_round_marks_and_holds_every_bar() {
    let ticks = |highest, unit| chart::ticks(&[Bar { date: 0, heights: [highest, 0, 0] }], unit);
    assert_eq!(ticks(41_230, 1_000), [45_000, 30_000, 15_000, 0]);
    assert_eq!(ticks(250_000, 1_000), [360_000, 240_000, 120_000, 0]);
    assert_eq!([ticks(0, 1_000), ticks(3, 1)], [vec![1_000, 0], vec![3, 2, 1, 0]]);
    for highest in (0..2_000).map(|seconds| seconds * 997).chain([u32::MAX]) {
        let ticks = ticks(highest, 1_000);
        assert!((2..=5).contains(&ticks.len()) && ticks[0] >= highest && ticks[1] <= highest, "{highest}: {ticks:?}");
    }
}
