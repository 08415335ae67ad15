use minesweeper::{Finish, Occasion};

use super::*;

fn receive(game: &Game) -> Tab {
    Tab::open(link::to_board("site", game).unwrap().split_once('?').unwrap().1)
}

fn winner(pace: u64) -> Tab {
    let mut tab = Tab::open("width=30&height=16&mines=99");
    tab.win(pace);
    tab
}

#[test]
fn a_friend_races_the_sender_and_sends_the_result_back() {
    let sender = winner(300);
    assert!(link::to_board("", sender.game()).unwrap().len() < 250);
    let mut friend = receive(sender.game());
    let Advice::KnownBoard { start: Some(_), rival: Some(rival) } = friend.advice() else { panic!("no goal shows") };
    assert_eq!((rival.millis, rival.is_own), (sender.game().elapsed(), false));

    friend.dig(0, 0);
    friend.reload();
    assert_eq!((friend.advice(), friend.game().rival()), (Advice::Race(friend.game().clone()), Some(&rival)));
    friend.win(100);
    let gap = sender.game().elapsed() - friend.game().elapsed();
    assert_eq!((friend.ending().finish, friend.ending().placing), (Some(Finish::Faster(gap)), None));
    assert_eq!(friend.session.entry().unwrap().summary.level, "30x16/99,challenge");
    assert_eq!((friend.game().had_help(), friend.records().played), (false, 0));

    assert_eq!(receive(friend.game()).game().rival().unwrap().millis, friend.game().elapsed());
}

#[test]
fn playing_on_keeps_the_rival() {
    let mut friend = receive(winner(10).game());
    friend.lose();
    assert_eq!(friend.ending().finish, Some(Finish::Shorter));
    friend.rewind();
    friend.seek(0);
    friend.dig(0, 0);
    assert!(friend.game().rival().is_some() && friend.game().had_help());
}

#[test]
fn a_link_without_a_rival_is_still_a_challenge() {
    let released = minesweeper::formats::write_game(&winner(10).game().retry().unwrap());
    let mut friend = Tab::open(&format!("board={released}"));
    assert_eq!(friend.game().occasion(), &Occasion::Challenge(None));
    friend.win(1);
    assert_eq!((friend.ending().finish, friend.game().had_help()), (None, false));
}

#[test]
fn a_best_time_can_be_raced_but_not_replaced_by_that_race() {
    let mut tab = winner(300);
    let best = tab.records().best.clone();
    tab.send(UiMsg::ShowRecords(None));
    tab.send(SetupMsg::Race(best[0].replay.unwrap()));
    assert_eq!((&tab.dialog, tab.game().rival().map(|rival| rival.is_own)), (&None, Some(true)));
    tab.win(1);
    assert!(matches!(tab.ending().finish, Some(Finish::Faster(_))));
    assert_eq!(tab.records().best, best);

    tab.send(SetupMsg::Race(crate::library::GameId(1)));
    assert_eq!(tab.problem, Some(Problem::Kept(KeptError::Missing)));
}

#[test]
fn the_result_of_a_race_outlasts_a_reload_until_the_next_game() {
    let mut friend = receive(winner(10).game());
    friend.win(20);
    let finish = friend.ending().finish;
    friend.reload();
    assert!(matches!(finish, Some(Finish::Slower(_))));
    assert_eq!((&friend.dialog, friend.ending().finish), (&Some(Dialog::Result), finish));

    friend.send(SetupMsg::NewGame);
    friend.reload();
    assert_eq!((&friend.dialog, friend.game().rival()), (&None, None));
    friend.go("result=1");
    assert_eq!(friend.problem, Some(Problem::Kept(KeptError::Missing)));
}
