//! What the history does in both variants: branches, deleting, and the text for links and storage.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::{
    Action, Game, History, Level, Mark, Move, MoveError, NodeId, Players, TextError, Variant,
};

const VARIANTS: [Variant; 2] = [Variant::Classic, Variant::Ultimate];

fn classic(tree: &str) -> History {
    History::from_tree(Variant::Classic, tree).unwrap()
}

fn find(history: &History, moves: &str) -> NodeId {
    history
        .branch(NodeId::ROOT)
        .find(|&node| history.moves_to(node) == moves)
        .unwrap()
}

fn every_position(history: &History) -> Vec<String> {
    history
        .branch(NodeId::ROOT)
        .map(|node| history.moves_to(node))
        .collect()
}

fn legal_moves(history: &History) -> Vec<Move> {
    (0..81)
        .filter_map(Move::from_index)
        .filter(|&mv| history.position().play(mv).is_ok())
        .collect()
}

fn random_action(history: &History, rng: &mut Xoshiro256PlusPlus) -> Action {
    let nodes: Vec<_> = history.branch(NodeId::ROOT).collect();
    let node = *nodes.choose(rng).unwrap();
    match (rng.random_range(0..20), legal_moves(history).choose(rng)) {
        (0, _) => Action::Delete(node),
        (1..=3, _) | (_, None) => Action::GoTo(node),
        (_, Some(&mv)) => Action::Play(mv),
    }
}

#[test]
fn a_tree_reads_as_its_lines() {
    let history = classic("2-1-0-4081-1-2-0-8");
    assert_eq!(
        every_position(&history),
        ["", "4", "40", "408", "4081", "42", "8"]
    );
    assert_eq!(history.moves_to(history.current()), "40");
    assert_eq!(history.moves_to(history.end()), "4081");

    let fork = find(&history, "4");
    assert!(
        history
            .children(fork)
            .eq([find(&history, "40"), find(&history, "42")])
    );
    assert_eq!(history.parent(fork), Some(NodeId::ROOT));
    assert_eq!(history.branch(find(&history, "40")).count(), 3);
}

#[test]
fn deleting_the_branch_on_show_steps_back_and_follows_another() {
    let mut history = classic("5-1-0-03142-2-8");
    let ending = history.current();
    history.delete(find(&history, "031"));
    assert_eq!(history.to_tree(), "2-1-0-038");
    assert_eq!((history.moves(), history.endings()), (3, 0));

    history.go_to(ending);
    history.delete(ending);
    history.delete(NodeId::ROOT);
    assert_eq!(history.to_tree(), "2-1-0-038");
}

#[test]
fn deleting_another_branch_keeps_the_place_and_the_ids() {
    let mut history = classic("2-3-0-40-1-1-1-28");
    let shown = history.current();
    history.delete(find(&history, "41"));
    assert_eq!(history.current(), shown);
    assert_eq!(history.to_tree(), "2-2-0-40-1-28");
}

#[test]
fn any_tree_survives_a_link_and_storage() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for variant in VARIANTS.repeat(10) {
        let mut game = Game::new(Players::TwoPeople, History::new(variant));
        for _ in 0..100 {
            let history = game.history();
            let text = history.to_tree();
            assert!(
                text.chars().all(|c| c.is_ascii_digit() || c == '-') && !text.ends_with('-'),
                "{text}"
            );

            let linked = History::from_tree(variant, &text).unwrap();
            for copy in [&linked, Game::decode(&game.encode()).unwrap().history()] {
                assert_eq!(every_position(copy), every_position(history));
                assert_eq!(copy.position(), history.position());
                assert_eq!(copy.path_to(copy.end()), history.path_to(history.end()));
                assert_eq!(
                    (copy.moves(), copy.endings()),
                    (history.moves(), history.endings())
                );
                assert!(copy.contains(history) && history.contains(copy));
            }
            game = game
                .reduce(random_action(history, &mut rng))
                .unwrap_or(game);
        }
    }
}

#[test]
fn a_tree_contains_only_its_own_lines() {
    let whole = classic("0-1-0-4081-1-2");
    assert!(whole.contains(&classic("0-1-0-408")));
    assert!(!whole.contains(&classic("0-1-0-40-1-3")));
    assert!(!whole.contains(&History::new(Variant::Ultimate)));
}

#[test]
fn a_bad_tree_names_its_cause() {
    for (text, error) in [
        ("", TextError::BadPlace),
        ("0-2-0-4", TextError::BadPlace),
        ("2-1-0-4", TextError::BadPlace),
        ("99999999999999999999999-1-0-4", TextError::BadPlace),
        ("0-1-0-4-", TextError::BadBranch { line: 2 }),
        ("0-1-0-4-2-0", TextError::BadBranch { line: 2 }),
        (
            "0-1-0-40-1-x",
            TextError::NotASquare {
                number: 2,
                found: 'x',
            },
        ),
        (
            "0-1-0-40-1-24",
            TextError::Illegal {
                number: 3,
                cause: MoveError::Taken,
            },
        ),
        (&"0".repeat(History::MAX_TREE_TEXT + 1), TextError::TooLong),
    ] {
        assert_eq!(
            History::from_tree(Variant::Classic, text),
            Err(error),
            "{text}"
        );
    }
}

#[test]
fn damaged_text_is_refused_or_read_as_a_sound_tree() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut accepted = 0;
    for (variant, text) in VARIANTS
        .into_iter()
        .zip(["2-1-0-4081-1-2-0-8", "1-2-0-444004-1-4114"])
    {
        for _ in 0..2_000 {
            let mut text: Vec<_> = text.chars().collect();
            let place = rng.random_range(0..text.len());
            text[place] = *['0', '1', '4', '9', '-', ' ', '한']
                .choose(&mut rng)
                .unwrap();
            text.truncate(rng.random_range(place..30));
            if let Ok(history) = History::from_tree(variant, &String::from_iter(text)) {
                assert_eq!(
                    History::from_tree(variant, &history.to_tree())
                        .unwrap()
                        .position(),
                    history.position()
                );
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100);
}

#[test]
fn the_largest_ultimate_tree_refuses_a_move_but_still_fits_a_link() {
    let mut history = History::new(Variant::Ultimate);
    let mut pending = vec![NodeId::ROOT];
    let refusal = loop {
        let node = pending.pop().unwrap();
        history.go_to(node);
        let played = legal_moves(&history).into_iter().try_for_each(|mv| {
            history.go_to(node);
            history.play(mv)
        });
        match played {
            Ok(()) => pending.extend(history.children(node)),
            Err(refusal) => break refusal,
        }
    };
    assert_eq!(refusal, MoveError::HistoryFull);
    assert_eq!(
        History::from_tree(Variant::Ultimate, &history.to_tree())
            .unwrap()
            .moves(),
        History::MAX_ULTIMATE_MOVES
    );
}

#[test]
fn each_variant_stores_its_own_opponents() {
    for text in ["perfect X 2 408,41", "ultimate strong X 2-1-0-4440"] {
        let game = Game::decode(text).unwrap();
        assert_eq!(
            game.players(),
            Players::Computer {
                level: Level::Perfect,
                person: Mark::X
            }
        );
        assert_eq!(game.encode(), text);
    }
    for text in [
        "strong X 0 ",
        "ultimate perfect X 0-0",
        "ultimate easy X 2 4440",
        "ultimate ",
    ] {
        assert_eq!(Game::decode(text), None, "{text}");
    }
}

#[test]
fn the_ultimate_computer_is_given_its_move_and_then_repeats_it() {
    let [opening, reply, elsewhere] = [40, 36, 0].map(|index| Move::from_index(index).unwrap());
    let start = Game::decode("ultimate easy X 0-0").unwrap();
    assert_eq!(start.reduce(Action::PlayComputer(opening)), None);

    let waiting = start.reduce(Action::Play(opening)).unwrap();
    assert!(waiting.awaits_computer());
    assert_eq!(waiting.ready_reply(1), None);
    assert_eq!(waiting.reduce(Action::Play(reply)), None);
    assert_eq!(waiting.reduce(Action::PlayComputer(elsewhere)), None);

    let steps = [
        Action::PlayComputer(reply),
        Action::GoToMove(0),
        Action::Play(opening),
    ];
    let again = steps
        .into_iter()
        .try_fold(waiting, |game, step| game.reduce(step))
        .unwrap();
    assert_eq!(again.ready_reply(1), Some(reply));
}

#[test]
fn merging_undoes_a_deletion_and_keeps_the_moves_made_since() {
    let before = classic("2-2-0-408-1-12-1-3");
    let mut now = before.clone();
    assert_eq!(now.branch_start(), Some(find(&now, "41")));
    now.delete(find(&now, "41"));
    now.play(Move::from_index(7).unwrap()).unwrap();

    let mut undone = before.clone();
    undone.merge(&now).unwrap();
    assert_eq!(undone.to_tree(), "2-2-0-408-1-12-1-3-1-7");
    assert_eq!(classic("2-1-0-408").branch_start(), None);
}
