use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe::{Action, Game, History, Level, Mark, Players, Square};

const AGAINST_EASY: Players = Players::Computer {
    level: Level::Easy,
    person: Mark::X,
};

fn play(index: usize) -> Action {
    Action::Play(Square::new(index).unwrap().into())
}

fn after(players: Players, moves: &str, actions: &[Action]) -> Game {
    let start = Game::new(players, History::from_moves(moves).unwrap());
    actions
        .iter()
        .fold(start, |game, action| game.reduce(action.clone()).unwrap())
}

fn line(game: &Game) -> String {
    game.history()
        .moves_to(game.history().line().last().unwrap())
}

#[test]
fn a_different_move_branches_and_keeps_the_old_line() {
    let game = after(Players::TwoPeople, "4081", &[Action::GoToMove(1), play(2)]);
    assert_eq!(line(&game), "42");

    let old: Vec<_> = game
        .history()
        .alternatives(game.history().current())
        .collect();
    assert_eq!(old.len(), 1);
    assert_eq!(line(&game.reduce(Action::GoTo(old[0])).unwrap()), "4081");
}

#[test]
fn the_same_move_follows_the_existing_line() {
    let game = after(Players::TwoPeople, "4081", &[Action::GoToMove(1), play(0)]);
    assert_eq!(game.encode(), "friend X 2 4081");
}

#[test]
fn back_then_forward_stays_on_the_line() {
    let actions = [
        Action::GoToMove(1),
        play(2),
        Action::GoToMove(0),
        Action::GoToMove(9),
    ];
    assert_eq!(
        after(Players::TwoPeople, "4081", &actions).encode(),
        "friend X 2 4081,42"
    );
}

#[test]
fn an_ending_is_new_once() {
    let is_new = |actions: &[Action]| after(Players::TwoPeople, "0314", actions).just_ended();
    assert!(is_new(&[play(2)]));
    assert!(!is_new(&[
        play(2),
        Action::GoToMove(4),
        Action::GoToMove(5)
    ]));
    assert!(!is_new(&[play(2), Action::GoToMove(4), play(2)]));
    assert!(is_new(&[play(2), Action::GoToMove(4), play(8), play(5)]));
}

#[test]
fn the_computer_moves_only_in_the_present() {
    let waiting = after(AGAINST_EASY, "40", &[play(8)]);
    assert!(waiting.awaits_computer());
    assert_eq!(waiting.reduce(play(1)), None);

    let past = waiting.reduce(Action::GoToMove(1)).unwrap();
    assert_eq!(
        (
            past.ready_reply(1),
            past.reduce(Action::PlayComputer(Square::new(1).unwrap().into()))
        ),
        (None, None)
    );
    assert!(past.reduce(Action::GoToMove(3)).unwrap().awaits_computer());
}

#[test]
fn the_computer_repeats_its_answer_to_a_repeated_move() {
    let game = after(AGAINST_EASY, "4081", &[Action::GoToMove(0), play(4)]);
    let game = game
        .reduce(Action::PlayComputer(game.ready_reply(1).unwrap()))
        .unwrap();
    assert_eq!(game.encode(), "easy X 2 4081");
}

#[test]
fn any_tree_survives_encoding() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for players in [Players::TwoPeople, AGAINST_EASY].repeat(20) {
        let mut game = Game::new(players, History::default());
        for _ in 0..80 {
            let action = match rng.random_range(0..6) {
                0 => Action::GoToMove(rng.random_range(0..10)),
                1 => game
                    .ready_reply(rng.random())
                    .map_or(play(0), Action::PlayComputer),
                _ => play(rng.random_range(0..9)),
            };
            game = game.reduce(action).unwrap_or(game);
            let copy = Game::decode(&game.encode()).unwrap();
            assert_eq!(
                (copy.history().position().classic().unwrap(), line(&copy)),
                (game.history().position().classic().unwrap(), line(&game))
            );
            assert_eq!(copy.history().to_tree(), game.history().to_tree());
        }
    }
}

#[test]
fn damaged_text_is_refused() {
    for text in [
        "",
        "friend X 2",
        "robot X 0 ",
        "easy Z 0 ",
        "easy X -1 4",
        "easy X 2 44",
    ] {
        assert_eq!(Game::decode(text), None, "{text}");
    }
}

#[test]
fn moves_and_endings_are_counted_over_the_whole_tree() {
    for (text, moves, endings) in [
        ("friend X 0 ", 0, 0),
        ("friend X 0 4081,42", 5, 0),
        ("friend X 1 03142,031485,4", 8, 2),
    ] {
        let game = Game::decode(text).unwrap();
        assert_eq!(
            (game.history().moves(), game.history().endings()),
            (moves, endings),
            "{text}"
        );
    }
}

#[test]
fn a_game_has_begun_once_a_person_has_moved_on_any_line() {
    for text in ["friend X 0 ", "easy X 0 ", "easy O 1 4", "easy O 1 4,0"] {
        assert!(!Game::decode(text).unwrap().has_begun(), "{text}");
    }
    for text in ["friend X 0 4", "easy X 1 4", "easy O 0 40", "easy O 1 40,8"] {
        assert!(Game::decode(text).unwrap().has_begun(), "{text}");
    }
}

#[test]
fn alternatives_come_in_the_order_they_were_tried() {
    let game = Game::decode("friend X 1 8,0,5,4").unwrap();
    let history = game.history();
    let others: Vec<_> = history
        .alternatives(history.current())
        .map(|node| history.moves_to(node))
        .collect();
    assert_eq!(others, ["8", "0", "5"]);
    assert_eq!(game.encode(), "friend X 1 8,0,5,4");
    assert_eq!(
        history.alternatives(history.line().next().unwrap()).count(),
        0
    );
}

/// This would take hours if a step looked at every node.
#[test]
fn the_tree_of_every_possible_game_survives_encoding() {
    fn explore(history: &mut History) {
        let here = history.current();
        for (square, _) in history.position().classic().unwrap().successors() {
            history.go_to(here);
            history.play(square.into()).unwrap();
            explore(history);
        }
    }
    let mut history = History::default();
    explore(&mut history);

    let copy = Game::decode(&Game::new(Players::TwoPeople, history).encode()).unwrap();
    assert_eq!(
        (copy.history().moves(), copy.history().endings()),
        (549_945, 255_168)
    );
}
