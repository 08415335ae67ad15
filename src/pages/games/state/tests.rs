use super::*;
use crate::library::fake::FakeStorage;
use crate::library::tests::finished;
use crate::pages::{menu, minesweeper, tictactoe};
use crate::store::testing::Browser;

type Tab = crate::store::testing::Tab<State>;

/// A won game of minesweeper, then one of tic-tac-toe, then an unfinished one.
fn three_games() -> Tab {
    let mut mines = minesweeper::state::tests::Tab::open("");
    mines.win(100);
    let mut noughts = mines.visit::<tictactoe::state::State>("");
    noughts.wait(10);
    noughts.play("03142");
    noughts.send(tictactoe::state::SetupMsg::NewGame);
    noughts.wait(10);
    noughts.play("4");
    noughts.visit("")
}

fn listed(tab: &Tab) -> Vec<(Kind, bool)> {
    tab.games.iter().map(|entry| (entry.kind, entry.is_finished())).collect()
}

fn counts(tab: &Tab) -> (usize, usize) {
    let imported = tab.import.clone().unwrap().unwrap();
    (imported.saved, imported.unsaved)
}

#[test]
fn the_last_played_comes_first_and_a_filter_narrows_the_list() {
    let mut tab = three_games();
    assert_eq!(listed(&tab), [(Kind::TicTacToe, false), (Kind::TicTacToe, true), (Kind::Minesweeper, true)]);
    tab.send(Msg::Filter(Some(Kind::Minesweeper)));
    assert_eq!(listed(&tab), [(Kind::Minesweeper, true)]);

    let menu = tab.visit::<menu::state::State>("");
    assert_eq!(menu.in_progress, [Kind::TicTacToe]);
}

#[test]
fn a_long_list_comes_a_page_at_a_time() {
    let browser = Browser::default();
    browser.library().apply(Change::Put((0..120).map(|number| finished(number, 10)).collect()));
    let mut tab: Tab = browser.tab("");
    assert_eq!((tab.games.len(), tab.more), (50, 70));
    tab.send(Msg::ShowMore);
    tab.send(Msg::ShowMore);
    assert_eq!((tab.games.len(), tab.more), (120, 0));
}

#[test]
fn deletions_are_undone_one_by_one() {
    let mut tab = three_games();
    let before = tab.games.clone();
    tab.send(Msg::Delete(before[0].id));
    tab.send(Msg::Delete(before[2].id));
    assert_eq!((tab.games.len(), tab.browser.library().scores().len()), (1, 1));
    for _ in 0..3 {
        tab.send(Msg::Undo);
    }
    tab.reload();
    assert_eq!(tab.games, before);
}

#[test]
fn a_reset_score_keeps_its_games_and_can_be_undone() {
    let mut tab = three_games();
    let league = League { kind: Kind::TicTacToe, level: "friend".into() };
    tab.library.apply(Change::CarryScore(league.clone(), Score { won: 0, drawn: 4, lost: 0 }));
    tab.send(Msg::ShowScores);
    let before = tab.scores.clone().unwrap();
    assert_eq!(before[1], (league.clone(), Score { won: 1, drawn: 4, lost: 0 }));

    tab.send(Msg::ResetScore(league.clone()));
    assert_eq!((tab.scores.as_deref(), tab.games.len()), (Some(&before[..1]), 3));
    tab.send(Msg::Undo);
    assert_eq!(tab.scores, Some(before));
    tab.send(Msg::CloseScores);
    assert_eq!(tab.scores, None);
}

#[test]
fn a_backup_brings_everything_to_another_browser_once() {
    let mut tab = three_games();
    tab.send(Msg::Export);
    let mut other = Tab::open("");
    for new_games in [3, 0] {
        other.send(Msg::Import(Some(tab.last_download())));
        assert_eq!((counts(&other), &other.games), ((new_games, 0), &tab.games));
    }
    other.send(Msg::DismissImport);
    assert_eq!(other.import, None);
}

#[test]
fn an_import_says_what_was_really_saved() {
    let mut tab = three_games();
    tab.send(Msg::Export);
    let storage = FakeStorage::default();
    storage.leave_room(120);
    let mut other: Tab = Browser::with(storage).tab("");
    other.send(Msg::Import(Some(tab.last_download())));
    assert_eq!((counts(&other), other.browser.library().entries().count()), ((1, 2), 1));
}

#[test]
fn a_file_that_is_no_backup_names_the_cause() {
    let mut tab = Tab::open("");
    for (bytes, error) in [(None, ImportError::Unreadable), (Some(b"hello".to_vec()), BackupError::NotABackup.into())] {
        tab.send(Msg::Import(bytes));
        assert_eq!(tab.import, Some(Err(error)));
    }
}
