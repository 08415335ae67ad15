use tictactoe::{MoveError, TextError};

use super::*;

#[test]
fn a_link_keeps_the_position_the_opponent_and_the_side() {
    let mut tab = Tab::open("opponent=medium&as=o&moves=408");
    tab.seek(1);
    assert_eq!(
        link::to_game("site", tab.game()),
        "site?count=3&opponent=medium&as=o&tree=1-1-0-408"
    );
    assert_eq!(
        link::to_game("site", Tab::open("moves=40").game()),
        "site?count=2&moves=40"
    );
}

#[test]
fn a_copied_link_is_refused_wherever_it_is_cut() {
    for game in [
        "tree=2-1-0-4081-1-2357",
        "variant=ultimate&opponent=easy&moves=44400441",
    ] {
        let link = link::to_game("", Tab::open(game).game());
        for end in "?count=0".len()..link.len() {
            assert!(
                Tab::open(&link[1..end]).problem.is_some(),
                "{}",
                &link[..end]
            );
        }
    }
}

#[test]
fn a_bad_link_names_its_cause_and_leaves_the_game() {
    let mut tab = Tab::open("");
    tab.play("4");
    for (query, error) in [
        (
            "moves=49",
            LinkError::Moves(TextError::NotASquare {
                number: 2,
                found: '9',
            }),
        ),
        (
            "moves=404",
            LinkError::Moves(TextError::Illegal {
                number: 3,
                cause: MoveError::Taken,
            }),
        ),
        ("opponent=strong", LinkError::Opponent(Variant::Classic)),
        (
            "variant=ultimate&opponent=god",
            LinkError::Opponent(Variant::Ultimate),
        ),
        (
            "variant=ultimate&moves=444",
            LinkError::Moves(TextError::HalfAMove { number: 2 }),
        ),
        (
            "variant=ultimate&moves=4400",
            LinkError::Moves(TextError::Illegal {
                number: 2,
                cause: MoveError::WrongBoard,
            }),
        ),
        ("variant=quantum", LinkError::Variant),
        (
            "tree=2-1-0-4081-1",
            LinkError::Moves(TextError::BadBranch { line: 2 }),
        ),
        ("opponent=easy&as=z", LinkError::Side),
        ("game=z", LinkError::Id),
    ] {
        tab.go(query);
        assert_eq!(
            (tab.problem, tab.marks().as_str()),
            (Some(Problem::Link(error)), "....X....")
        );
        tab.send(UiMsg::DismissProblem);
        assert_eq!(tab.problem, None);
    }
}

#[test]
fn an_iframe_continues_when_its_host_is_reloaded() {
    let link = "embed=1&opponent=perfect";
    let mut tab = Tab::open(link);
    tab.play("4");
    tab.wait(THINKING_MS);
    let marks = tab.marks();
    tab.reload_at("embed=1&opponent=easy");
    assert_eq!(tab.marks(), ".........");
    tab.reload_at(link);
    assert_eq!(
        (tab.marks(), tab.game().players().level()),
        (marks, Some(Level::Perfect))
    );
}

#[test]
fn a_link_carries_every_branch_and_the_place_on_show() {
    for (variant, first, second) in [("classic", "4081", "2"), ("ultimate", "444004", "4114")] {
        let mut tab = Tab::open(&format!("variant={variant}&moves={first}"));
        tab.seek(1);
        tab.play(second);
        tab.seek(1);
        let link = link::to_game("", tab.game());
        let friend = Tab::open(link.trim_start_matches('?'));
        assert_eq!(
            (friend.game().encode(), friend.places().last().unwrap().row),
            (tab.game().encode(), 1)
        );
    }
}

#[test]
fn the_menu_leads_to_the_computer_unless_a_game_is_in_progress() {
    let from_the_menu = |tab: &Tab| {
        let tab = tab.browser.tab::<State>("from=menu");
        (tab.game().players(), tab.step())
    };
    let mut tab = Tab::open("");
    assert_eq!(
        from_the_menu(&tab),
        (
            Players::Computer {
                level: Level::Medium,
                person: Mark::X
            },
            0
        )
    );
    tab.go("opponent=easy&moves=0314");
    assert_eq!(
        from_the_menu(&tab),
        (
            Players::Computer {
                level: Level::Easy,
                person: Mark::X
            },
            4
        )
    );
    tab.play("2");
    assert_eq!(
        from_the_menu(&tab),
        (
            Players::Computer {
                level: Level::Easy,
                person: Mark::O
            },
            0
        )
    );
}
