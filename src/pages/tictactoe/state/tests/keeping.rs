use super::*;
use crate::library::Outcome;

#[test]
fn only_a_games_first_ending_counts() {
    let mut tab = Tab::open("");
    assert_eq!(tab.note(), Note::Goal);
    tab.play("003142");
    assert_eq!(tab.dialog, None);
    tab.wait(FINALE_MS);
    assert_eq!(
        (tab.marks().as_str(), tab.dialog),
        ("XXXOO....", Some(Dialog::Result))
    );
    tab.seek(4);
    tab.seek(5);
    assert_eq!(tab.dialog, None);
    tab.seek(4);
    tab.play("85");
    tab.wait(FINALE_MS);
    assert_eq!(
        (tab.marks().as_str(), tab.dialog),
        ("XX.OOO..X", Some(Dialog::Result))
    );
    tab.reload();
    assert_eq!(
        (tab.marks().as_str(), tab.score.total),
        (
            "XX.OOO..X",
            Score {
                won: 1,
                drawn: 0,
                lost: 0
            }
        )
    );
}

#[test]
fn the_plain_address_opens_a_new_game_once_this_one_is_over() {
    let mut tab = Tab::open("");
    tab.play("03142");
    assert_eq!(tab.browser.tab::<State>("").marks(), ".........");
    tab.go("");
    assert_eq!(
        (tab.marks().as_str(), tab.library.summaries().count()),
        (".........", 1)
    );
}

#[test]
fn every_way_to_another_game_keeps_this_one_a_tap_away() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| tab.send(SetupMsg::NewGame),
        |tab| tab.send(SetupMsg::Start(Variant::Classic, EASY)),
        |tab| tab.go("moves=01"),
    ];
    for leave in ways {
        let mut tab = Tab::open("");
        tab.play("4");
        leave(&mut tab);
        assert_ne!(tab.marks(), "....X....");
        tab.send(SetupMsg::Restore);
        assert_eq!(
            (tab.marks().as_str(), tab.game().players()),
            ("....X....", Players::TwoPeople)
        );
    }
}

#[test]
fn a_tree_is_kept_whole_even_if_the_line_on_show_is_won() {
    let mut tab = Tab::open("");
    tab.play("03142");
    let won = tab.history().current();
    tab.seek(2);
    tab.play("8");
    tab.send(RewindMsg::GoTo(won));
    tab.go("opponent=easy");
    tab.send(SetupMsg::Restore);
    assert_eq!(
        (tab.marks().as_str(), tab.history().moves()),
        ("XXXOO....", 6)
    );
}

#[test]
fn each_tab_keeps_its_game() {
    let mut first = Tab::open("");
    first.play("4");
    let mut second = first.browser.tab::<State>("");
    second.send(SetupMsg::NewGame);
    second.play("0");
    first.reload();
    second.reload();
    assert_eq!(
        (first.marks().as_str(), second.marks().as_str()),
        ("....X....", "X........")
    );
}

#[test]
fn two_tabs_on_one_game_get_one_reply_from_the_computer() {
    let mut first = Tab::open("opponent=easy");
    first.play("4");
    first.wait(THINKING_MS);
    let mut second = first.browser.tab::<State>("");
    first.play(&first.marks().find('.').unwrap().to_string());
    second.hear_other_tabs();
    first.wait(THINKING_MS);
    second.wait(0);
    second.hear_other_tabs();
    assert_eq!(
        (second.marks(), second.history().moves()),
        (first.marks(), 4)
    );
}

#[test]
fn a_game_from_a_given_position_is_not_scored() {
    let mut tab = Tab::open("opponent=perfect&moves=0314");
    tab.reload();
    tab.play("2");
    assert_eq!(
        (
            tab.session.entry().unwrap().summary.outcome,
            tab.score.total
        ),
        (Outcome::Won, Score::default())
    );
}

#[test]
fn each_opponent_has_its_own_score() {
    let mut tab = Tab::open("opponent=perfect&as=o");
    tab.wait(THINKING_MS);
    assert_eq!((tab.step(), tab.library.summaries().count()), (1, 0));
    while !tab.game().is_over() {
        tab.play(&tab.marks().find('.').unwrap().to_string());
        tab.wait(THINKING_MS);
    }
    assert_eq!(
        (
            tab.score.total.won,
            tab.score.total.drawn + tab.score.total.lost
        ),
        (0, 1)
    );
    tab.send(SetupMsg::Start(Variant::Classic, EASY));
    assert_eq!(tab.score.total, Score::default());
}

#[test]
fn looking_at_a_finished_game_does_not_displace_the_one_in_progress() {
    let mut tab = Tab::open("");
    tab.play("03142");
    let finished = tab.address.to_string();
    tab.send(SetupMsg::NewGame);
    tab.play("4");
    tab.go(&finished);
    tab.seek(2);
    tab.wait(60_000);
    tab.go("");
    assert_eq!(tab.marks(), "....X....");
}

#[test]
fn a_reload_stays_on_an_unfinished_branch_of_a_finished_game() {
    let mut tab = Tab::open("");
    tab.play("03142");
    let (finished, won) = (tab.address.to_string(), tab.history().current());
    tab.seek(2);
    tab.play("8");
    tab.send(RewindMsg::GoTo(won));
    tab.send(SetupMsg::NewGame);
    tab.play("4");

    tab.go(&finished);
    tab.send(RewindMsg::GoTo(
        tab.places()
            .iter()
            .find(|place| place.row == 1)
            .unwrap()
            .node,
    ));
    tab.reload();
    assert_eq!(tab.marks(), "X..O....X");
    tab.go("");
    assert_eq!(tab.marks(), "....X....");
}
