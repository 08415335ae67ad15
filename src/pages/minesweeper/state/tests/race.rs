use minesweeper::{Finish, Occasion};

use super::*;

fn challenge(game: &Game) -> String {
    link::to_board("site", game)
        .unwrap()
        .split_once('?')
        .unwrap()
        .1
        .to_owned()
}

fn receive(game: &Game) -> Tab {
    Tab::open(&challenge(game))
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
    let Advice::KnownBoard {
        start: Some(_),
        rival: Some(rival),
    } = friend.advice()
    else {
        panic!("no goal shows")
    };
    assert_eq!(
        (rival.millis, rival.is_own),
        (sender.game().elapsed(), false)
    );

    friend.dig(0, 0);
    friend.reload();
    assert_eq!(
        (friend.advice(), friend.game().rival()),
        (Advice::Race(friend.game().clone()), Some(&rival))
    );
    friend.win(100);
    let gap = sender.game().elapsed() - friend.game().elapsed();
    assert_eq!(
        (friend.ending().finish, friend.ending().placing),
        (Some(Finish::Faster(gap)), None)
    );
    assert_eq!(
        friend.session.entry().unwrap().summary.level,
        "30x16/99,challenge"
    );
    assert_eq!(
        (
            friend.game().had_help(),
            friend.figures().card.score.played()
        ),
        (false, 0)
    );

    assert_eq!(
        receive(friend.game()).game().rival().unwrap().millis,
        friend.game().elapsed()
    );
}

#[test]
fn playing_on_keeps_the_rival() {
    let mut friend = receive(winner(10).game());
    friend.lose();
    assert_eq!(friend.ending().finish, Some(Finish::Behind));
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
    assert_eq!(
        (friend.ending().finish, friend.game().had_help()),
        (None, false)
    );
}

#[test]
fn a_best_time_can_be_raced_but_not_replaced_by_that_race() {
    let mut tab = winner(300);
    let best = tab.figures();
    tab.go(&format!("race={}", tab.session.id().unwrap()));
    assert_eq!(
        (&tab.dialog, tab.game().rival().map(|rival| rival.is_own)),
        (&None, Some(true))
    );
    tab.win(1);
    assert!(matches!(tab.ending().finish, Some(Finish::Faster(_))));
    assert_eq!(tab.figures(), best);

    tab.go("race=1");
    assert_eq!(tab.problem, Some(Problem::Kept(KeptError::Missing)));
}

#[test]
fn the_result_of_a_race_outlasts_a_reload_until_the_next_game() {
    let mut friend = receive(winner(10).game());
    friend.win(20);
    let finish = friend.ending().finish;
    friend.reload();
    assert!(matches!(finish, Some(Finish::Slower(_))));
    assert_eq!(
        (friend.dialog.clone(), friend.ending().finish),
        (Some(Dialog::Result), finish)
    );

    friend.send(SetupMsg::NewGame);
    friend.reload();
    assert_eq!((&friend.dialog, friend.game().rival()), (&None, None));
    friend.go("result=1");
    assert_eq!(friend.problem, Some(Problem::Kept(KeptError::Missing)));
}

#[test]
fn a_race_that_comes_back_shows_its_sender_the_winner_at_once() {
    let mut sender = winner(100);
    let mut friend = receive(sender.game());
    friend.win(300);
    let gap = friend.game().elapsed() - sender.game().elapsed();
    sender.send(SetupMsg::NewGame);
    sender.dig(0, 0);
    for _ in 0..2 {
        sender.reload_at(&challenge(friend.game()));
        sender.reload();
        assert_eq!(
            (sender.dialog.clone(), sender.ending().finish),
            (Some(Dialog::Result), Some(Finish::Faster(gap)))
        );
    }
    assert_eq!(
        (
            sender.browser.library().games().len(),
            sender.figures().card.score.played()
        ),
        (3, 1)
    );
}

#[test]
fn a_race_is_continued_from_its_link_and_then_shows_its_comparison() {
    let sender = winner(100);
    let mut friend = receive(sender.game());
    friend.dig(0, 0);
    let id = friend.session.id().unwrap();
    friend.reload_at(&challenge(sender.game()));
    assert_eq!(friend.session.id(), Some(id));
    friend.win(300);
    for link in [challenge(sender.game()), format!("game={id}")] {
        friend.send(SetupMsg::NewGame);
        friend.reload_at(&link);
        assert_eq!(
            (friend.session.id(), &friend.dialog),
            (Some(id), &Some(Dialog::Result))
        );
    }
}

#[test]
fn a_second_try_at_a_challenge_has_had_help() {
    let link = challenge(&winner(10).game().retry().unwrap());
    let mut friend = Tab::open(&link);
    friend.lose();
    friend.reload_at(&link);
    assert_eq!(
        (friend.game().phase(), friend.game().had_help()),
        (Phase::Ready, true)
    );
}

#[test]
fn a_link_opens_whatever_punctuation_a_sentence_leaves_on_it() {
    let sender = winner(10);
    for end in [
        ",", "!", "?", ").", ";", "”", ">", "]", "…", "。", "%2C", "'",
    ] {
        assert!(
            Tab::open(&format!("{}{end}", challenge(sender.game())))
                .game()
                .rival()
                .is_some(),
            "{end}"
        );
    }
}

#[test]
fn opening_your_own_reply_shows_the_race_again() {
    let mut friend = receive(winner(100).game());
    friend.win(300);
    let (id, reply) = (friend.session.id(), challenge(friend.game()));
    friend.send(SetupMsg::NewGame);
    friend.reload_at(&reply);
    assert_eq!(
        (friend.session.id(), &friend.dialog),
        (id, &Some(Dialog::Result))
    );
}

#[test]
fn a_game_that_was_played_on_wins_no_race() {
    let mut sender = winner(300);
    let mut friend = receive(sender.game());
    friend.lose();
    friend.rewind();
    friend.seek(0);
    friend.dig(0, 0);
    friend.win(1);
    sender.reload_at(&challenge(friend.game()));
    assert_eq!(
        [friend.ending().finish, sender.ending().finish],
        [Some(Finish::Helped); 2]
    );
}
