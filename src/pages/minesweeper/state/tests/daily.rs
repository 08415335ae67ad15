use calendar::{Day, DayError};

use super::*;
use crate::library::{Entry, Outcome, Scoring};
use crate::pages::menu;
use crate::store::testing::Browser;

const HOUR: u64 = 3_600_000;
const TODAY: &str = "daily=today";

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn win_today(tab: &mut Tab) -> Option<u32> {
    tab.go(TODAY);
    tab.dig(0, 0);
    tab.win(1);
    tab.streak_days()
}

impl Tab {
    fn streak_days(&mut self) -> Option<u32> {
        self.ending().streak.map(|streak| streak.days)
    }

    fn delete_daily(&mut self, date: &str) {
        self.library.apply(Change::Delete(GameId::daily(day(date))));
        self.send(SetupMsg::NewGame);
    }
}

/// It is the fourth day, and the three before have been won.
fn three_days_won() -> Tab {
    let mut tab = Tab::open("");
    for _ in 0..3 {
        win_today(&mut tab);
        tab.wait(24 * HOUR);
    }
    tab
}

fn streak(tab: &Tab) -> u32 {
    tab.browser.tab::<menu::state::State>("").streak
}

#[test]
fn today_is_the_visitors_own_date() {
    for (zone, date) in [(-12, "2026-12-25"), (0, "2026-12-25"), (14, "2026-12-26")] {
        let browser = Browser::default();
        browser.zone.set(zone);
        let tab: Tab = browser.tab("daily=Today");
        assert_eq!(tab.game(), &Game::daily(day(date)));
        assert_eq!(tab.invitation(), Some(day(date)));
    }
}

#[test]
fn the_first_dig_goes_to_the_start_even_through_a_flag() {
    let begins: [fn(&mut Tab); 3] = [
        |tab| tab.dig(7, 7),
        |tab| tab.send(SetupMsg::BeginDaily),
        |tab| tab.send(Msg::Input(Intent::MarkOrChord, tab.cell(7, 7))),
    ];
    for begin in begins {
        let mut tab = Tab::open(TODAY);
        let start = tab.game().promised_start().unwrap();
        tab.send(Msg::Input(Intent::Mark, start));
        begin(&mut tab);
        assert_eq!(
            (tab.shown_board().face(start), tab.invitation()),
            (Face::Open(0), None)
        );
    }
}

#[test]
fn a_bad_date_names_its_cause_and_leaves_the_game_alone() {
    for (date, error) in [
        ("2026-12-26", LinkError::Future(day("2026-12-26"))),
        ("2026-02-30", LinkError::Date(DayError::Impossible)),
        ("25-12-2026", LinkError::Date(DayError::Spelling)),
    ] {
        let mut tab = on_board("*.*.");
        tab.dig(1, 0);
        tab.go(&format!("daily={date}"));
        assert_eq!(
            (tab.problem, tab.picture().as_str()),
            (Some(Problem::Link(error)), "#2##")
        );
    }
}

#[test]
fn the_link_continues_the_first_attempt_and_then_shows_its_result() {
    let mut tab = Tab::open(TODAY);
    tab.reload();
    tab.dig(0, 0);
    let begun = tab.picture();
    tab.send(SetupMsg::NewGame);
    tab.reload_at(TODAY);
    assert_eq!(tab.picture(), begun);

    tab.lose();
    tab.reload();
    assert_eq!(tab.dialog, Some(Dialog::Result));
    tab.rewind();
    tab.seek(0);
    tab.dig(0, 14);
    tab.win(1);
    assert_eq!(tab.streak_days(), None);
    tab.go(TODAY);
    assert_eq!(
        (tab.game().phase(), tab.dialog.clone(), tab.streak_days()),
        (Phase::Lost, Some(Dialog::Result), Some(0))
    );
}

#[test]
fn an_attempt_whose_moves_have_gone_has_still_been_made() {
    let mut tab = Tab::open(TODAY);
    tab.lose();
    let lost = Entry {
        game_code: None,
        ..tab.session.entry().unwrap().rescored(Scoring::Ranked)
    };
    tab.library.apply(Change::Put(lost));
    assert_eq!((win_today(&mut tab), streak(&tab)), (None, 0));
}

#[test]
fn two_tabs_share_the_one_attempt() {
    let mut first = Tab::open(TODAY);
    let mut second: Tab = first.browser.tab(TODAY);
    first.dig(0, 0);
    second.hear_other_tabs();
    assert_eq!(second.picture(), first.picture());
    second.lose();
    first.win(1);
    let counted = first
        .browser
        .library()
        .games()
        .into_iter()
        .filter(Entry::is_scored);
    assert_eq!(
        counted
            .map(|entry| entry.summary.outcome)
            .collect::<Vec<_>>(),
        [Outcome::Lost]
    );
}

#[test]
fn a_streak_grows_by_the_day_and_ends_with_a_loss_or_a_day_missed() {
    let mut tab = Tab::open("");
    for days in 1..=3 {
        assert_eq!(win_today(&mut tab), Some(days));
        tab.wait(24 * HOUR);
        assert_eq!(streak(&tab), days);
    }
    assert_eq!((tab.ending().placing, tab.ending().is_late), (None, false));
    tab.wait(24 * HOUR);
    assert_eq!((streak(&tab), win_today(&mut tab)), (0, Some(1)));

    tab.wait(24 * HOUR);
    tab.go(TODAY);
    tab.lose();
    assert_eq!(streak(&tab), 0);
}

#[test]
fn a_win_with_help_leaves_the_streak_as_it_is() {
    let mut tab = Tab::open("");
    win_today(&mut tab);
    tab.wait(24 * HOUR);
    tab.go(TODAY);
    tab.send(HelpMsg::Hint);
    tab.dig(0, 0);
    tab.win(1);
    assert_eq!(streak(&tab), 1);
    tab.wait(24 * HOUR);
    assert_eq!(win_today(&mut tab), Some(2));
}

#[test]
fn an_earlier_day_can_be_played_but_mends_no_streak() {
    let mut tab = Tab::open("");
    win_today(&mut tab);
    tab.send(SetupMsg::Daily(day("2026-12-24")));
    tab.dig(0, 0);
    tab.win(1);
    assert_eq!(
        (tab.game().phase(), tab.streak_days(), streak(&tab)),
        (Phase::Won, None, 1)
    );
    assert!(tab.ending().is_late);
    assert_eq!(
        (
            tab.session.id().unwrap().day(),
            crate::library::GameId(u64::MAX).day()
        ),
        (Some(day("2026-12-24")), None)
    );
}

#[test]
fn a_game_begun_before_midnight_counts_for_its_own_day() {
    let mut tab = Tab::open("");
    tab.wait(12 * HOUR - 5_000);
    tab.go(TODAY);
    tab.dig(0, 0);
    tab.win(1_000);
    assert_eq!((tab.streak_days(), win_today(&mut tab)), (Some(1), Some(2)));
}

#[test]
fn a_traveller_keeps_the_streak_and_the_day_already_played() {
    let mut tab = Tab::open("");
    win_today(&mut tab);
    tab.browser.zone.set(14);
    assert_eq!(win_today(&mut tab), Some(2));
    tab.browser.zone.set(-10);
    tab.go("daily=2026-12-26");
    assert_eq!((tab.problem, streak(&tab)), (None, 2));
}

#[test]
fn the_menu_moves_on_at_midnight() {
    let mut tab = Tab::open("");
    tab.browser.zone.set(9);
    win_today(&mut tab);
    let mut menu = tab.visit::<menu::state::State>("");
    menu.wait(3 * HOUR - 2_000);
    assert_eq!((menu.daily.is_some(), menu.streak), (true, 1));
    menu.wait(2_000);
    assert_eq!((menu.daily.is_some(), menu.streak), (false, 1));
    menu.wait(24 * HOUR);
    assert_eq!(menu.streak, 0);
}

#[test]
fn a_backup_carries_the_streak_but_no_second_attempt() {
    let mut winner = Tab::open("");
    win_today(&mut winner);
    let import = |tab: &mut Tab| {
        tab.browser.import(&winner.browser.backup());
        let scored = tab
            .browser
            .library()
            .summaries()
            .filter(|entry| entry.is_scored())
            .count();
        (scored, streak(tab))
    };
    assert_eq!(import(&mut Tab::open("")), (1, 1));
    let mut loser = Tab::open(TODAY);
    loser.lose();
    assert_eq!(import(&mut loser), (1, 0));
}

#[test]
fn a_shared_line_opens_when_it_is_pasted() {
    let mut tab = Tab::open("");
    let line = format!(
        "Daily minesweeper · Cleared {}.",
        link::to_daily("https://a.example/#/m", day("2026-12-20"))
    );
    tab.send(UiMsg::ShowShare);
    tab.send(ShareMsg::Open(Some(line.into_bytes())));
    assert_eq!(
        (tab.game().day(), &tab.dialog),
        (Some(day("2026-12-20")), &None)
    );
}

#[test]
fn an_iframe_shows_each_days_board_whatever_was_played_in_it_the_day_before() {
    let link = "embed=1&daily=today";
    let mut tab = Tab::open(link);
    tab.wait(24 * HOUR);
    tab.reload_at(link);
    assert_eq!(tab.game().day(), Some(day("2026-12-26")));
    tab.send(SetupMsg::NewGame);
    tab.dig(0, 0);
    tab.reload_at(link);
    assert_eq!(tab.game().day(), None);
    tab.wait(24 * HOUR);
    tab.reload();
    assert_eq!(tab.game().day(), Some(day("2026-12-27")));
    assert!(tab.session.restorable().is_some());
}

#[test]
fn a_finished_attempt_from_a_backup_takes_its_day_from_one_that_was_only_begun() {
    let backup = three_days_won().browser.backup();
    let without_days: String = backup
        .lines()
        .filter(|line| !line.starts_with("day."))
        .map(|line| format!("{line}\n"))
        .collect();
    for backup in [backup, without_days] {
        let mut tab = Tab::open("");
        tab.wait(24 * HOUR);
        tab.go(TODAY);
        tab.dig(0, 0);
        tab.wait(5_000);
        let covered = tab.game().layout().unwrap().mines().next().unwrap();
        tab.send(Msg::Input(Intent::Mark, covered));
        tab.wait(48 * HOUR);
        tab.browser.import(&backup);
        let library = tab.browser.library();
        assert_eq!((streak(&tab), library.games().len()), (3, 4));
        assert!(
            library
                .get(GameId::daily(day("2026-12-26")))
                .unwrap()
                .sets_a_time()
        );
    }
}

#[test]
fn a_days_outcome_outlives_its_game() {
    let mut tab = three_days_won();
    tab.delete_daily("2026-12-27");
    assert_eq!(streak(&tab), 3);

    tab.go(TODAY);
    tab.lose();
    assert_eq!(tab.ending().streak, Some(Streak { days: 3, best: 3 }));
    tab.delete_daily("2026-12-28");
    assert_eq!(
        (win_today(&mut tab), streak(&tab), tab.day_streak),
        (None, 0, 0)
    );
    assert!(tab.game().had_help());
}

#[test]
fn an_attempt_that_is_deleted_halfway_and_begun_again_has_had_help() {
    let mut tab = three_days_won();
    tab.go(TODAY);
    tab.dig(0, 0);
    tab.delete_daily("2026-12-28");
    assert_eq!(
        (win_today(&mut tab), tab.game().had_help()),
        (Some(3), true)
    );
}

#[test]
fn a_shared_line_has_the_streak_of_its_own_day() {
    let mut tab = three_days_won();
    tab.go("daily=2026-12-26");
    assert_eq!(tab.day_streak, 2);
    tab.go(&format!("game={}", GameId::daily(day("2026-12-25"))));
    assert_eq!(tab.day_streak, 1);
}

#[test]
fn yesterdays_board_can_be_continued_from_the_menu_with_its_streak() {
    let mut tab = three_days_won();
    tab.go(TODAY);
    tab.dig(0, 0);
    tab.wait(13 * HOUR);
    let menu = tab.visit::<menu::state::State>("");
    assert_eq!(
        (menu.unfinished_yesterday, menu.streak),
        (Some(day("2026-12-28")), 3)
    );
}

#[test]
fn a_board_that_was_only_looked_at_displaces_nothing() {
    let mut tab = on_board("*.*.");
    tab.dig(1, 0);
    tab.go(TODAY);
    tab.reload();
    assert!(tab.invitation().is_some());
    assert_eq!(tab.browser.tab::<State>("").picture(), "#2##");
    tab.go("");
    assert_eq!(tab.picture(), "#2##");
}
