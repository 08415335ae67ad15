use ::calendar::Day;
use minesweeper::Intent;
use minesweeper::solver::{Position, analyse};

use super::chart::{self, Bar, MOST_BARS};
use super::*;
use crate::library::tests::finished;
use crate::library::{DayResult, Outcome};
use crate::pages::minesweeper::state::{self as mines, SetupMsg};
use crate::pages::{menu, tictactoe};
use crate::store::testing::Browser;

type Tab = crate::store::testing::Tab<State>;
type MinesTab = mines::tests::Tab;

const EXPERT: &str = "level=30x16/99";

/// A won game of minesweeper, then one of tic-tac-toe, then an unfinished one.
fn three_games() -> Tab {
    let mut mines = MinesTab::open("");
    mines.win(100);
    let mut noughts = mines.visit::<tictactoe::state::State>("");
    noughts.wait(10);
    noughts.play("03142");
    noughts.send(tictactoe::state::SetupMsg::NewGame);
    noughts.wait(10);
    noughts.play("4");
    noughts.visit("")
}

fn with_games(games: impl IntoIterator<Item = Entry>, query: &str) -> Tab {
    let browser = Browser::default();
    browser.keep(games.into_iter().map(Change::Put));
    browser.tab(query)
}

fn won(number: u64, millis: u32, bbbv: u32, scoring: Scoring) -> Entry {
    let mut entry = finished(number);
    entry.summary.outcome = Outcome::Won;
    (
        entry.summary.millis,
        entry.summary.difficulty,
        entry.summary.scoring,
    ) = (millis, bbbv, scoring);
    entry
}

impl Tab {
    fn games(&self) -> Vec<Rc<Entry>> {
        self.list.games.clone().unwrap()
    }

    fn numbers(&self) -> Vec<u64> {
        self.games().iter().map(|entry| entry.id.0).collect()
    }
}

#[test]
fn the_last_played_comes_first_and_a_card_narrows_the_list() {
    let mut tab = three_games();
    let listed = |tab: &Tab| {
        tab.games()
            .iter()
            .map(|entry| (entry.kind, entry.is_finished()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        listed(&tab),
        [
            (Kind::TicTacToe, false),
            (Kind::TicTacToe, true),
            (Kind::Minesweeper, true)
        ]
    );
    assert_eq!(
        tab.cards
            .iter()
            .map(|card| &card.league.level)
            .collect::<Vec<_>>(),
        ["9x9/10", "friend"]
    );
    tab.send(Msg::Choose(Some(tab.cards[0].league.clone())));
    tab.reload();
    assert_eq!(listed(&tab), [(Kind::Minesweeper, true)]);
    assert_eq!(
        tab.visit::<menu::state::State>("").in_progress,
        [Kind::TicTacToe]
    );
}

#[test]
fn games_sort_by_date_time_or_speed() {
    let ranked = |number, millis, bbbv| won(number, millis, bbbv, Scoring::Ranked);
    let games = [
        ranked(1, 50_000, 100),
        ranked(2, 60_000, 180),
        won(3, 9_000, 100, Scoring::Assisted),
        finished(4),
    ];
    let mut tab = with_games(games, "");
    for (sort, order) in [
        (Sort::Time, [1, 2, 3, 4]),
        (Sort::Speed, [2, 1, 3, 4]),
        (Sort::Date, [4, 3, 2, 1]),
    ] {
        tab.send(Msg::Sort(sort));
        assert_eq!(tab.numbers(), order);
    }
}

#[test]
fn a_long_list_comes_a_page_at_a_time_and_reads_only_the_moves_on_show() {
    let mut tab = with_games((0..700).map(finished), "");
    tab.browser.database.take_reads();
    tab.reload();
    let games_read = |tab: &Tab| {
        tab.browser
            .database
            .take_reads()
            .iter()
            .filter(|key| key.starts_with("game."))
            .count()
    };
    assert_eq!(
        (tab.games().len(), tab.list.more, games_read(&tab)),
        (50, 650, 50)
    );
    tab.send(Msg::ShowMore);
    assert_eq!(
        (tab.games().len(), tab.list.more, games_read(&tab)),
        (100, 600, 50)
    );
}

#[test]
fn coming_back_from_a_game_returns_to_its_row_once() {
    for way_back in [EXPERT, ""] {
        let mut tab = with_games((0..120).map(finished), EXPERT);
        tab.send(Msg::ShowMore);
        let row = tab.games()[70].id;
        tab.send(Msg::Open(row));
        let tab: Tab = tab.visit::<menu::state::State>("").visit(way_back);
        assert_eq!(
            (tab.league.is_some(), tab.games().len(), tab.opened),
            (true, 100, Some(row))
        );
        let tab: Tab = tab.visit::<menu::state::State>("").visit("");
        assert_eq!(
            (tab.league.is_some(), tab.games().len(), tab.opened),
            (false, 50, None)
        );
    }
}

#[test]
fn older_openings_are_folded_away_but_kept() {
    let mut mines = MinesTab::open("width=30&height=16&mines=99");
    for _ in 0..25 {
        mines.dig(0, 0);
        mines.wait(60_000);
        mines.send(SetupMsg::NewGame);
    }
    let mut tab: Tab = mines.visit("");
    assert_eq!(
        (tab.games().len(), tab.list.folded, tab.total),
        (5, 20, Some(25))
    );
    tab.send(Msg::ShowOpenings);
    assert_eq!((tab.games().len(), tab.list.folded), (25, 0));
}

#[test]
fn a_levels_figures_come_from_its_unaided_wins() {
    let ranked = |number, millis| won(number, millis, 100, Scoring::Ranked);
    let games = [
        ranked(1, 40_000),
        won(2, 1, 100, Scoring::Assisted),
        ranked(3, 50_000),
        finished(4),
        ranked(5, 60_000),
    ];
    let figures = with_games(games, EXPERT).figures.clone().unwrap();
    let card = &figures.card;
    assert_eq!(
        (card.best_millis, card.best_speed, card.score.win_rate()),
        (Some(40_000), Some(250), Some(80))
    );
    assert_eq!(
        (figures.recent_millis, figures.recent_speed),
        (Some(50_000), Some(205))
    );
    assert_eq!((figures.streak, figures.best_streak), (1, 2));
    assert_eq!(
        figures
            .recent
            .iter()
            .map(|bar| bar.is_best)
            .collect::<Vec<_>>(),
        [true, false, false]
    );

    let recent = with_games((1..=40).map(|number| ranked(number, number as u32)), EXPERT)
        .figures
        .clone()
        .unwrap()
        .recent;
    assert_eq!(
        (recent.len(), recent[MOST_BARS - 1].millis),
        (MOST_BARS, 40)
    );
}

/// Starts games until one can be lost on its second dig: by mistake, or else for want of a safe
/// cell.
fn lose(tab: &mut MinesTab, by_mistake: bool) {
    loop {
        tab.send(SetupMsg::NewGame);
        tab.dig(0, 0);
        if analyse(&Position::from(&**tab.game().board()))
            .unwrap()
            .safe_cells()
            .next()
            .is_some()
            == by_mistake
        {
            let far_mine = tab.game().layout().unwrap().mines().last().unwrap();
            return tab.send(mines::Msg::Input(Intent::Dig, far_mine));
        }
    }
}

#[test]
fn mistakes_are_told_from_bad_luck() {
    let mut mines = MinesTab::open("width=30&height=16&mines=99");
    for by_mistake in [true, false, true] {
        lose(&mut mines, by_mistake);
    }
    mines.browser.keep([Change::Put(Entry {
        game_code: None,
        ..finished(1)
    })]);
    let mut tab: Tab = mines.browser.tab(EXPERT);
    let question = tab.losses.verdicts.pending().unwrap();
    tab.send(Msg::Judged(crate::store::testing::finished(question)));
    assert_eq!(
        tab.losses.causes(),
        Some(LossCauses {
            mistakes: 2,
            bad_luck: 1,
            unjudged: 1
        })
    );
}

#[test]
fn the_calendar_goes_back_as_far_as_the_first_day_played() {
    let browser = Browser::default();
    browser.import("Game World backup, version 3\nday.2026-11-30 lost\nday.2026-12-24 9000 won\nEnd of backup.");
    let mut tab: Tab = browser.tab("");
    let played = |tab: &Tab| {
        let results = tab
            .calendar
            .results()
            .filter_map(|(day, result)| Some((day.day_of_month(), result?)));
        (tab.calendar.results().count(), results.collect::<Vec<_>>())
    };
    assert_eq!(
        played(&tab),
        (
            31,
            vec![(
                24,
                DayResult::Won {
                    millis: 9_000,
                    had_help: false
                }
            )]
        )
    );
    tab.send(Msg::EarlierMonth);
    tab.send(Msg::EarlierMonth);
    assert_eq!(
        (played(&tab), tab.calendar.month.weekday()),
        ((30, vec![(30, DayResult::Lost)]), 6)
    );
    tab.send(Msg::LaterMonth);
    tab.send(Msg::LaterMonth);
    assert_eq!(tab.calendar.month, "2026-12-01".parse::<Day>().unwrap());
}

#[test]
fn deletions_are_undone_one_by_one() {
    let mut tab = three_games();
    let before = tab.games();
    tab.send(Msg::Delete(before[0].id));
    tab.send(Msg::Delete(before[2].id));
    assert_eq!(
        (
            tab.games().len(),
            tab.cards.len(),
            tab.browser.library().games().len()
        ),
        (1, 1, 1)
    );
    for _ in 0..3 {
        tab.send(Msg::Undo);
    }
    tab.reload();
    assert_eq!(tab.games(), before);
}

#[test]
fn a_reset_score_keeps_its_games_and_can_be_undone() {
    let lost_to_easy =
        |id| Entry::parse(GameId(id), "tic-tac-toe 1 0.0 easy lost ranked 6 0 0").unwrap();
    let mut tab = with_games((0..120).map(lost_to_easy), "level=easy");
    tab.library.apply(Change::CarryScore(
        tab.league.clone().unwrap(),
        Score {
            won: 0,
            drawn: 4,
            lost: 0,
        },
    ));
    tab.send(Event::Library);
    let before = tab.cards.clone();
    assert_eq!(
        before[0].score,
        Score {
            won: 0,
            drawn: 4,
            lost: 120
        }
    );

    tab.send(Msg::ResetScore);
    assert_eq!(
        (
            tab.cards.len(),
            tab.total,
            tab.browser.tab::<State>("").cards.len()
        ),
        (0, Some(120), 0)
    );
    tab.send(Msg::Undo);
    tab.reload();
    assert_eq!(tab.cards, before);
}

#[test]
fn an_import_shows_its_progress_and_then_its_games_in_every_tab() {
    let source = three_games();
    let mut tab = Tab::open("");
    let mut other: Tab = tab.browser.tab("");
    tab.browser.is_slow.set(true);
    tab.library.import_text(&source.browser.backup());
    tab.send(Event::Library);
    assert!(tab.import.as_ref().unwrap().percent.is_some());
    tab.browser.is_slow.set(false);
    tab.send(Event::Library);
    other.hear_other_tabs();
    assert_eq!(
        (tab.import.as_ref().unwrap().new, tab.games(), other.games()),
        (3, source.games(), source.games())
    );
    tab.send(Msg::DismissImport);
    assert_eq!(tab.import, None);
}

#[test]
fn an_axis_has_few_round_marks_and_holds_every_bar() {
    let ticks = |millis| {
        chart::ticks(&[Bar {
            date: 0,
            millis,
            is_best: false,
        }])
    };
    assert_eq!(ticks(41_230), [45_000, 30_000, 15_000, 0]);
    assert_eq!(
        [ticks(250_000), ticks(0)],
        [vec![360_000, 240_000, 120_000, 0], vec![1_000, 0]]
    );
    for highest in (0..2_000).map(|seconds| seconds * 997).chain([u32::MAX]) {
        let ticks = ticks(highest);
        assert!(
            (2..=5).contains(&ticks.len()) && ticks[0] >= highest && ticks[1] <= highest,
            "{highest}: {ticks:?}"
        );
    }
}
