use std::collections::HashSet;

use tictactoe::{
    Action, Board, Forecast, Game, History, Level, Mark, Outcome, Players, Square, Status,
};

fn board(moves: &str) -> Board {
    History::from_moves(moves)
        .unwrap()
        .position()
        .classic()
        .unwrap()
}

fn square(index: usize) -> Square {
    Square::new(index).unwrap()
}

/// The result of every game in which the person tries everything and the computer all it might.
fn endings(board: Board, level: Level, computer: Mark) -> Vec<Status> {
    let squares = match board.status() {
        Status::Turn(mark) if mark == computer => level.candidates(&board),
        Status::Turn(_) => board.successors().map(|(square, _)| square).collect(),
        ending => return vec![ending],
    };
    assert!(!squares.is_empty());
    squares
        .into_iter()
        .flat_map(|s| endings(board.play(s).unwrap(), level, computer))
        .collect()
}

#[test]
fn perfect_never_loses_from_either_side() {
    for computer in [Mark::X, Mark::O] {
        let endings = endings(Board::default(), Level::Perfect, computer);
        assert!(endings.contains(&Status::Won(computer)));
        assert!(!endings.contains(&Status::Won(computer.other())));
    }
}

#[test]
fn perfect_wins_as_fast_as_it_can() {
    let position = board("0143");
    assert_eq!(
        position.forecast(square(2)),
        Some(Forecast {
            outcome: Outcome::Win,
            moves: 3
        })
    );
    assert_eq!(Level::Perfect.candidates(&position), [square(8)]);
}

#[test]
fn medium_wins_before_it_blocks_and_can_be_forked() {
    assert_eq!(Level::Medium.candidates(&board("0314")), [square(2)]);
    assert_eq!(Level::Medium.candidates(&board("041")), [square(2)]);
    assert!(endings(Board::default(), Level::Medium, Mark::O).contains(&Status::Won(Mark::X)));
}

#[test]
fn the_computer_varies_among_equal_moves() {
    let game = Game::new(
        Players::Computer {
            level: Level::Perfect,
            person: Mark::O,
        },
        History::default(),
    );
    let opening = |seed| {
        game.reduce(Action::PlayComputer(game.ready_reply(seed).unwrap()))
            .unwrap()
            .history()
            .position()
            .classic()
            .unwrap()
    };
    assert_eq!((0..200).map(opening).collect::<HashSet<_>>().len(), 9);
}

#[test]
fn perfect_play_draws() {
    for square in Square::all() {
        assert_eq!(
            Board::default().forecast(square),
            Some(Forecast {
                outcome: Outcome::Draw,
                moves: 9
            })
        );
    }
}
