use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::store::Speed;

/// The lines 4081, 402 and 41, with 402 on show.
const TREE: &str = "tree=3-2-0-4081-2-2-1-1";

#[test]
fn the_timeline_plays_from_the_start_and_stops_at_the_end() {
    let mut tab = Tab::open("moves=408");
    tab.send(RewindMsg::Playback(PlaybackMsg::Play));
    tab.wait(700);
    assert_eq!(tab.marks(), "....X....");
    tab.send(RewindMsg::Playback(PlaybackMsg::SetSpeed(Speed::Double)));
    tab.wait(700);
    assert_eq!(
        (tab.step(), tab.length(), tab.playback.is_playing()),
        (3, 3, false)
    );
}

#[test]
fn each_line_has_a_row_from_where_it_forks() {
    let tab = Tab::open(TREE);
    let drawn: Vec<_> = tab
        .places()
        .iter()
        .map(|place| (place.column, place.row, place.parent_row))
        .collect();
    assert_eq!(
        drawn,
        [
            (0, 0, 0),
            (1, 0, 0),
            (2, 0, 0),
            (3, 0, 0),
            (4, 0, 0),
            (3, 1, 0),
            (2, 2, 0)
        ]
    );
}

#[test]
fn arrows_cross_to_the_nearest_position_and_stop_at_the_edges() {
    let mut tab = Tab::open(TREE);
    for (direction, moves) in [
        (Direction::Up, "408"),
        (Direction::Up, "408"),
        (Direction::Down, "402"),
        (Direction::Down, "41"),
    ] {
        tab.send(RewindMsg::GoAcross(direction));
        assert_eq!(tab.moves_on_show(), moves);
    }
}

#[test]
fn a_branch_is_deleted_from_its_fork_and_each_deletion_can_be_undone() {
    let mut tab = Tab::open(TREE);
    let whole = tab.game().encode();
    tab.send(UiMsg::DeleteBranch);
    assert_eq!(
        (
            tab.moves_on_show().as_str(),
            tab.history().moves(),
            tab.note()
        ),
        ("40", 5, Note::Deleted)
    );
    tab.send(UiMsg::DeleteBranch);
    tab.send(UiMsg::DeleteBranch);
    assert_eq!(tab.browser.tab::<State>("").history().to_tree(), "1-1-0-41");
    tab.send(UiMsg::UndoDelete);
    tab.send(UiMsg::UndoDelete);
    tab.reload();
    assert_eq!(tab.game().encode(), whole);
}

#[test]
fn undoing_a_deletion_keeps_what_another_tab_has_played_since() {
    let mut first = Tab::open(TREE);
    first.send(UiMsg::DeleteBranch);
    let mut second = first.browser.tab::<State>("");
    second.play("5");
    first.hear_other_tabs();
    first.send(UiMsg::UndoDelete);
    assert_eq!(first.history().moves(), 7);
}

#[test]
fn the_game_that_was_really_played_cannot_be_deleted() {
    let mut tab = Tab::open("");
    tab.play("03142");
    let won = tab.history().current();
    tab.seek(4);
    tab.play("85");
    assert!(tab.deletable_branch().is_some());
    tab.send(RewindMsg::GoTo(won));
    tab.send(UiMsg::DeleteBranch);
    assert_eq!(tab.history().endings(), 2);
}

#[test]
fn a_deletion_does_not_hide_the_analysis() {
    let mut tab = Tab::open("tree=2-2-0-412-1-0");
    tab.send(UiMsg::ToggleAnalysis);
    tab.send(UiMsg::DeleteBranch);
    assert!(matches!(tab.note(), Note::Mistake(_)) && tab.deletions.can_undo());
}

#[test]
fn every_line_keeps_its_row_through_a_reload_a_link_and_a_second_tab() {
    fn rows(tab: &Tab) -> (Vec<(String, usize)>, String) {
        let history = tab.history();
        let played = tab
            .places()
            .into_iter()
            .filter(|place| history.has(place.node));
        let rows = played
            .map(|place| (history.moves_to(place.node), place.row))
            .collect();
        (rows, tab.moves_on_show())
    }
    let mut most_rows = 0;
    for seed in 0..20 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut tab = Tab::open(["moves=4", "variant=ultimate&moves=44"][seed as usize % 2]);
        let mut second = tab.browser.tab::<State>("");
        for _ in 0..40 {
            let legal: Vec<_> = Move::all()
                .filter(|&mv| tab.position().play(mv).is_ok())
                .collect();
            match (rng.random_range(0..12), legal.choose(rng)) {
                (0, _) => tab.send(UiMsg::DeleteBranch),
                (1, _) => tab.seek(rng.random_range(0..4)),
                (2..5, _) | (_, None) => {
                    tab.send(RewindMsg::GoTo(tab.places().choose(rng).unwrap().node))
                }
                (_, Some(&mv)) => tab.send(Msg::Input(mv)),
            }
            if tab.is_watching() {
                tab.seek(0);
            }
            let expected = rows(&tab);
            second.hear_other_tabs();
            assert_eq!(rows(&second), expected, "seed {seed}");
            assert_eq!(
                rows(&Tab::open(&link::to_game("", tab.game())[1..])),
                expected,
                "seed {seed}"
            );
            tab.reload();
            assert_eq!(rows(&tab), expected, "seed {seed}");
            most_rows = most_rows.max(expected.0.last().unwrap().1);
        }
    }
    assert!(most_rows > 5);
}

#[test]
fn the_better_line_takes_no_row_from_a_line_of_the_game() {
    let tab = Tab::open("tree=6-1-0-408162-1-2");
    let rows: Vec<_> = tab
        .places()
        .iter()
        .map(|place| (place.row, tab.history().has(place.node)))
        .collect();
    assert_eq!(rows[6..9], [(0, true), (1, true), (2, false)]);
}

#[test]
fn a_second_try_with_the_same_result_on_a_higher_row_is_known_for_one() {
    let mut tab = Tab::open("");
    tab.play("031");
    tab.seek(0);
    tab.play("40315");
    let really_played = tab.history().current();
    tab.seek(0);
    tab.play("03142");
    assert!(tab.is_second_try());
    tab.send(RewindMsg::GoTo(really_played));
    assert_eq!(tab.deletable_branch(), None);
}
