use tictactoe::NodeId;
use tictactoe::ultimate::{Assessment, Verdict};

use super::*;

/// A game that O wins.
const WON_BY_O: &str = "variant=ultimate&moves=\
    833007733777766225588661177885511227722336600880022888877111162440011884444555533554462675500581";

#[test]
fn the_sending_rule_is_shown_for_the_first_moves_and_after_a_tap_in_a_wrong_board() {
    let sent_to = |index| Note::SentTo(Square::new(index).unwrap());
    let mut tab = Tab::open("variant=ultimate");
    assert_eq!(tab.note(), Note::Goal);
    tab.play("40");
    assert_eq!(tab.note(), sent_to(0));
    tab.play("01122335");
    assert_eq!(tab.note(), Note::Goal);
    tab.play("8888");
    assert_eq!((tab.note(), tab.wrong_taps, tab.step()), (sent_to(5), 2, 5));
    tab.play("56");
    assert_eq!(tab.note(), Note::Goal);
}

#[test]
fn a_free_choice_says_so() {
    // O has taken the centre board, and is then sent to it.
    let tab = Tab::open("variant=ultimate&moves=44400441144224");
    assert_eq!(tab.note(), Note::FreeChoice);
}

#[test]
fn rewind_waits_for_the_review_and_goes_to_the_first_swing() {
    let mut tab = Tab::open(WON_BY_O);
    tab.send(REWIND);
    let search = tab.review.analysis.search.pending().unwrap();
    tab.send(Reply {
        job: search,
        status: TaskStatus::Working(Some(40)),
    });
    assert_eq!((tab.note(), tab.step()), (Note::Reviewing(40), 48));

    tab.answer_searches();
    let first = tab.review.mistakes[0].clone();
    assert_eq!(
        (tab.step(), tab.review.analysis.verdicts.len()),
        (first.step, 49)
    );
    assert!(tab.position().play(first.better).is_ok());
    assert_eq!(tab.note(), Note::Mistake(first));
    tab.seek(47);
    assert_eq!(tab.note(), Note::Invitation);
    tab.send(UiMsg::ToggleAnalysis);
    assert_eq!(
        tab.note(),
        Note::Assessment(Assessment::Win {
            winner: Mark::O,
            moves: 1
        })
    );
}

#[test]
fn a_game_that_slipped_away_is_rewound_to_its_costliest_move() {
    let mut tab = Tab::open(&format!("{WON_BY_O}&opponent=strong"));
    let history = tab.history().clone();
    // X's chance falls by a point with every move, and by five with the eleventh.
    let verdict = |(step, node): (usize, NodeId)| Verdict {
        assessment: Assessment::Estimate {
            percent_for_x: 60 - step as u8 - if step > 10 { 4 } else { 0 },
        },
        best: Move::all()
            .filter(|&mv| history.position_at(node).play(mv).is_ok())
            .last(),
    };
    let review: Vec<Verdict> = history.line().enumerate().map(verdict).collect();
    tab.send(Reply {
        job: tab.review.analysis.search.pending().unwrap(),
        status: TaskStatus::Done(review.into()),
    });
    tab.send(REWIND);
    assert!(matches!(
        tab.note(),
        Note::Mistake(Mistake {
            step: 10,
            why: Why::Ultimate(_, 5),
            ..
        })
    ));
}

#[test]
fn without_a_review_rewind_goes_to_the_start() {
    let mut tab = Tab::open(WON_BY_O);
    tab.send(REWIND);
    tab.send(failed(tab.review.analysis.search.pending().unwrap()));
    assert_eq!((tab.step(), tab.note()), (0, Note::SearchFailed));
}

#[test]
fn a_review_does_not_move_someone_who_has_moved_on() {
    let mut tab = Tab::open(WON_BY_O);
    tab.send(REWIND);
    tab.seek(1);
    tab.answer_searches();
    assert_eq!(tab.step(), 1);
}

#[test]
fn a_new_branch_is_reviewed_only_from_its_fork() {
    let mut tab = Tab::open("variant=ultimate&moves=444004");
    tab.answer_searches();
    tab.seek(2);
    assert_eq!(tab.review.analysis.search.job(), None);
    tab.play("01");
    assert_eq!(tab.review.analysis.search.pending().unwrap().known, 3);
    tab.answer_searches();
    assert_eq!(tab.review.analysis.verdicts.len(), 4);
}

#[test]
fn only_the_start_the_forks_and_the_ends_have_places() {
    let tab = Tab::open("variant=ultimate&tree=1-1-0-4440044114-2-0113");
    let drawn = |place: &Place| (tab.tree().moves_to(place.node), place.column, place.row);
    let drawn: Vec<_> = tab.places().iter().map(drawn).collect();
    let expected = [
        ("", 0, 0),
        ("4440", 1, 0),
        ("4440044114", 2, 0),
        ("44400113", 2, 1),
    ];
    assert_eq!(
        drawn,
        expected.map(|(moves, column, row)| (moves.to_owned(), column, row))
    );
}

#[test]
fn a_full_tree_names_its_limit_to_the_player_and_holds_up_the_computer() {
    let mut history = History::new(Variant::Ultimate);
    let mut pending = vec![NodeId::ROOT];
    while let Some(node) = pending.pop().filter(|_| !history.is_full()) {
        for mv in Move::all() {
            history.go_to(node);
            if history.play(mv).is_ok() {
                pending.push(history.current());
            }
        }
    }
    let first_leaf = history.children(NodeId::ROOT).next().unwrap();
    history.go_to(first_leaf);
    for opponent in ["", "&opponent=easy"] {
        let mut tab = Tab::open(&format!(
            "variant=ultimate&tree={}{opponent}",
            history.to_tree()
        ));
        tab.play("01");
        tab.answer_searches();
        tab.wait(5_000);
        assert_eq!(
            (tab.note(), tab.step(), tab.computer.search.job()),
            (Note::TreeFull, 1, None),
            "{opponent}"
        );
    }
}

#[test]
fn the_menus_links_continue_the_last_game_of_their_sort() {
    let mut tab = Tab::open("variant=ultimate&opponent=strong&moves=4440");
    tab.go("moves=4");
    tab.go("opponent=easy&moves=4081");
    let steps = |links: [&str; 2]| links.map(|link| tab.browser.tab::<State>(link).step());
    let links = [
        "variant=ultimate&opponent=easy&from=menu",
        "variant=classic&from=menu",
    ];
    assert_eq!(steps(links), [2, 1]);
    assert_eq!(links.map(|link| Tab::open(link).step()), [0, 0]);
}
