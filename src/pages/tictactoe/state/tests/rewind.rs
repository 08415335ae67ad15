use tictactoe::Reason;

use super::*;

/// X loses to the computer by ignoring the top row, at a point where blocking it wins.
fn lost_game() -> Tab {
    let mut tab = Tab::open("opponent=perfect&moves=4081");
    tab.play("6");
    tab.wait(THINKING_MS + FINALE_MS);
    assert_eq!(
        (tab.marks().as_str(), tab.dialog),
        ("OOO.X.X.X", Some(Dialog::Result))
    );
    tab
}

fn stored(tab: &Tab) -> String {
    tab.session
        .entry()
        .unwrap()
        .game_code
        .as_deref()
        .unwrap()
        .to_owned()
}

#[test]
fn rewind_runs_back_to_before_the_first_mistake_and_then_gives_its_reason() {
    let mut tab = lost_game();
    tab.send(RewindMsg::Begin {
        allows_motion: true,
    });
    tab.wait(300);
    assert_eq!(
        (tab.step(), tab.dialog, tab.note()),
        (5, None, Note::Nothing)
    );
    tab.wait(1_000);
    tab.reload();
    let top_row = [0, 1, 2].map(|index| Square::new(index).unwrap());
    let mistake = Mistake {
        step: 4,
        better: top_row[2].into(),
        why: Why::Classic(Reason::Threat(top_row)),
    };
    assert_eq!(
        (tab.step(), tab.is_past(), tab.note()),
        (4, true, Note::Mistake(mistake))
    );
}

#[test]
fn without_a_mistake_it_runs_back_to_the_start() {
    let mut tab = Tab::open("moves=402635718");
    assert!(tab.offers_rewind());
    tab.send(REWIND);
    assert_eq!(
        (tab.step(), tab.note(), &tab.review.better_line),
        (0, Note::Invitation, &None)
    );
}

#[test]
fn next_mistake_steps_through_the_players_own() {
    // O throws away the draw, and then each side misses a win in turn.
    for (players, steps) in [
        ("", vec![1, 2, 3]),
        ("&opponent=easy", vec![2]),
        ("&opponent=easy&as=o", vec![1, 3]),
    ] {
        let mut tab = Tab::open(&format!("moves=0127{players}"));
        tab.send(UiMsg::ToggleAnalysis);
        tab.send(REWIND);
        let mut visited = vec![tab.step()];
        while tab.next_mistake().is_some() {
            assert!(tab.is_persons_turn());
            tab.send(RewindMsg::NextMistake);
            visited.push(tab.step());
        }
        assert_eq!(visited, steps, "{players}");
    }
}

#[test]
fn a_game_in_progress_gives_nothing_away_unless_asked() {
    let mut tab = Tab::open("moves=0127");
    tab.seek(1);
    assert_eq!(
        (tab.note(), &tab.review.better_line),
        (Note::Invitation, &None)
    );
    tab.send(UiMsg::ToggleAnalysis);
    tab.reload();
    assert!(matches!(tab.note(), Note::Mistake(_)) && tab.review.better_line.is_some());
}

#[test]
fn the_better_line_is_drawn_and_watched_without_being_stored() {
    let mut tab = lost_game();
    assert_eq!((tab.history().moves(), tab.tree().moves()), (6, 9));
    tab.send(REWIND);
    let before = stored(&tab);
    tab.send(RewindMsg::Watch);
    assert_eq!(
        (tab.marks().as_str(), tab.note()),
        ("OOX.X...X", Note::BetterLine)
    );
    tab.wait(10_000);
    assert_eq!(
        (tab.position().status(), tab.dialog, tab.offers_rewind()),
        (Status::Won(Mark::X), None, false)
    );
    assert_eq!(stored(&tab), before);
    tab.seek(4);
    assert!(matches!(tab.note(), Note::Mistake(_)));
    tab.seek(9);
    assert_eq!(tab.marks(), "OOO.X.X.X");
}

#[test]
fn a_better_line_of_one_move_is_shown_at_once() {
    let mut tab = Tab::open("moves=031485");
    tab.seek(4);
    tab.send(RewindMsg::Watch);
    assert_eq!(
        (tab.marks().as_str(), tab.playback.is_still()),
        ("XXXOO....", true)
    );
}

#[test]
fn no_result_comes_up_over_the_better_line() {
    let mut tab = Tab::open("moves=0314");
    tab.play("2");
    tab.send(RewindMsg::Watch);
    tab.wait(FINALE_MS);
    assert_eq!(tab.dialog, None);
}

#[test]
fn a_tap_while_the_game_runs_backwards_is_no_move() {
    let mut tab = Tab::open("moves=03142");
    tab.send(RewindMsg::Begin {
        allows_motion: true,
    });
    tab.wait(300);
    tab.play("8");
    assert_eq!(tab.history().moves(), 5);
}

#[test]
fn a_move_on_the_better_line_stores_the_way_there_and_wins_on_a_second_try() {
    let mut tab = lost_game();
    let summary = tab.session.entry().unwrap().summary.clone();
    assert!(!tab.is_second_try());
    let line = tab.review.better_line.clone().unwrap();
    let last_but_one = tab
        .tree()
        .branch(tictactoe::NodeId::ROOT)
        .find(|&node| tab.tree().path_to(node) == line.moves[..6]);
    tab.send(RewindMsg::GoTo(last_but_one.unwrap()));
    tab.send(Msg::Input(line.moves[6]));
    tab.wait(FINALE_MS);
    assert_eq!(
        (tab.dialog, tab.is_second_try(), tab.history().moves()),
        (Some(Dialog::Result), true, 9)
    );
    tab.reload();
    assert!(tab.is_second_try() && tab.position().status() == Status::Won(Mark::X));
    assert_eq!(tab.session.entry().unwrap().summary, summary);
}

#[test]
fn the_better_line_stays_ahead_of_a_player_who_follows_it() {
    let mut tab = Tab::open("moves=408162");
    tab.seek(4);
    let line = tab.review.better_line.clone().unwrap();
    tab.send(Msg::Input(line.moves[4]));
    assert_eq!(
        (
            tab.review.better_line.as_ref(),
            tab.is_past(),
            tab.history().moves()
        ),
        (Some(&line), false, 7)
    );

    // O blocks the other threat, and the line bends to the win that this leaves.
    assert_eq!(tab.next_on_better_line(), None);
    tab.play("6");
    assert_eq!(
        (tab.next_on_better_line(), tab.note()),
        (Some(Square::new(5).unwrap().into()), Note::KeepGoing)
    );
    tab.play("3");
    assert_eq!(tab.review.better_line, None);
}
