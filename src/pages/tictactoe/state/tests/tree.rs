use super::*;
use crate::store::{Speed, Track};

/// The lines 4081, 402 and 41, with 402 on show.
const TREE: &str = "tree=3-2-0-4081-2-2-1-1";

#[test]
fn the_timeline_plays_from_the_start_and_stops_at_the_end() {
    let mut tab = Tab::open("moves=408");
    tab.send(ReviewMsg::Transport(Transport::Play));
    tab.wait(700);
    assert_eq!(tab.marks(), "....X....");
    tab.send(ReviewMsg::Transport(Transport::SetSpeed(Speed::Double)));
    tab.wait(700);
    assert_eq!((tab.step(), tab.history().length(), tab.playback.is_playing()), (3, 3, false));
}

#[test]
fn each_line_has_a_row_from_where_it_forks() {
    let tab = Tab::open(TREE);
    let drawn: Vec<_> = places(tab.history()).iter().map(|place| (place.column, place.row, place.parent_row)).collect();
    assert_eq!(drawn, [(0, 0, 0), (1, 0, 0), (2, 0, 0), (3, 0, 0), (4, 0, 0), (3, 1, 0), (2, 2, 0)]);
}

#[test]
fn arrows_cross_to_the_nearest_position_and_stop_at_the_edges() {
    let mut tab = Tab::open(TREE);
    for (direction, moves) in
        [(Direction::Up, "408"), (Direction::Up, "408"), (Direction::Down, "402"), (Direction::Down, "41")]
    {
        tab.send(ReviewMsg::GoAcross(direction));
        assert_eq!(tab.moves_on_show(), moves);
    }
}

#[test]
fn a_branch_is_deleted_from_its_fork_and_each_deletion_can_be_undone() {
    let mut tab = Tab::open(TREE);
    let whole = tab.game().encode();
    tab.send(ReviewMsg::DeleteBranch);
    assert_eq!((tab.moves_on_show().as_str(), tab.history().moves(), tab.note()), ("40", 5, Note::Deleted));
    tab.send(ReviewMsg::DeleteBranch);
    tab.send(ReviewMsg::DeleteBranch);
    assert_eq!(tab.browser.tab::<State>("").history().to_tree(), "1-1-0-41");
    tab.send(ReviewMsg::UndoDelete);
    tab.send(ReviewMsg::UndoDelete);
    tab.reload();
    assert_eq!(tab.game().encode(), whole);
}

#[test]
fn undoing_a_deletion_keeps_what_another_tab_has_played_since() {
    let mut first = Tab::open(TREE);
    first.send(ReviewMsg::DeleteBranch);
    let mut second = first.browser.tab::<State>("");
    second.play("5");
    first.hear_other_tabs();
    first.send(ReviewMsg::UndoDelete);
    assert_eq!(first.history().moves(), 7);
}

#[test]
fn deleting_the_line_that_was_scored_leaves_the_score() {
    let mut tab = Tab::open("");
    tab.play("03142");
    let won = tab.history().current();
    tab.seek(4);
    tab.play("8");
    tab.send(ReviewMsg::GoTo(won));
    tab.send(ReviewMsg::DeleteBranch);
    tab.play("85");
    assert_eq!((tab.history().endings(), tab.score), (1, Score { won: 1, drawn: 0, lost: 0 }));
}
