//! The move counts and `data/ultimate.jsonl` come from OpenSpiel 2.0.2.

use serde_json::{Value, json};
use tictactoe::ultimate::{Board, Destination};
use tictactoe::{History, Mark, Move, MoveError, Position, Square, Status, TextError, Variant};

/// X has won small board 4 by its top row, and O is to play in small board 2.
const CENTRE_WON: &str = "4004411442";

fn after(moves: &str) -> Board {
    match History::from_line(Variant::Ultimate, moves)
        .unwrap()
        .position()
    {
        Position::Ultimate(board) => board,
        Position::Classic(_) => unreachable!(),
    }
}

fn square(index: usize) -> Square {
    Square::new(index).unwrap()
}

fn at(board: usize, index: usize) -> Move {
    Move {
        board: square(board),
        square: square(index),
    }
}

fn cases() -> impl Iterator<Item = (Board, Value)> {
    include_str!("data/ultimate.jsonl").lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        (after(case["moves"].as_str().unwrap()), case)
    })
}

#[test]
fn the_counts_of_move_sequences_match() {
    fn count(board: Board, length: usize) -> usize {
        if length == 0 {
            1
        } else {
            board
                .legal_moves()
                .map(|mv| count(board.play(mv).unwrap(), length - 1))
                .sum()
        }
    }
    assert_eq!(
        [1, 2, 3, 4, 5].map(|length| count(Board::default(), length)),
        [81, 720, 6_336, 55_080, 473_256]
    );
}

#[test]
fn legal_moves_and_results_match() {
    for (board, case) in cases() {
        let legal: Vec<_> = board
            .legal_moves()
            .map(|mv| Variant::Ultimate.write_move(mv))
            .collect();
        let status = match board.status() {
            Status::Turn(mark) => format!("{} to move", mark.letter()),
            Status::Won(mark) => format!("{} won", mark.letter()),
            Status::Draw => "draw".to_owned(),
        };
        assert_eq!(
            json!({ "moves": case["moves"], "legal": legal, "status": status }),
            case
        );
    }
}

#[test]
fn play_accepts_exactly_the_legal_moves() {
    for (board, case) in cases() {
        let accepted = (0..81)
            .filter_map(Move::from_index)
            .filter(|&mv| board.play(mv).is_ok());
        assert!(accepted.eq(board.legal_moves()), "{case}");
    }
}

#[test]
fn a_won_game_has_a_line_of_won_boards() {
    for (board, case) in cases() {
        let line = board.large().winning_lines().next();
        let winners = line.map(|line| line.map(|which| board.small(which).winner()));
        match board.status() {
            Status::Won(winner) => assert_eq!(winners, Some([Some(winner); 3]), "{case}"),
            _ => assert_eq!(winners, None, "{case}"),
        }
    }
}

#[test]
fn a_small_board_shows_its_marks_winner_and_line() {
    let centre = after(CENTRE_WON).small(square(4));
    assert_eq!(
        [0, 3].map(|index| centre.mark(square(index))),
        [Some(Mark::X), None]
    );
    assert_eq!(centre.winner(), Some(Mark::X));
    assert_eq!(
        centre.winning_lines().collect::<Vec<_>>(),
        [[0, 1, 2].map(square)]
    );
}

#[test]
fn being_sent_to_a_closed_board_frees_the_choice() {
    let board = after(CENTRE_WON);
    assert_eq!(
        board.destination(at(2, 7)),
        Some(Destination::Board(square(7)))
    );
    assert_eq!(board.destination(at(2, 4)), Some(Destination::Anywhere));
    assert_eq!(board.destination(at(3, 4)), None);

    let free = board.play(at(2, 4)).unwrap();
    assert!(Square::all().all(|which| free.is_playable(which) == (which != square(4))));
}

#[test]
fn a_move_that_closes_the_board_it_names_frees_the_choice() {
    assert_eq!(
        after("40044884").destination(at(4, 4)),
        Some(Destination::Anywhere)
    );
}

#[test]
fn a_bad_line_names_the_move_and_the_cause() {
    let error = |moves: &str| History::from_line(Variant::Ultimate, moves).unwrap_err();
    assert_eq!(
        error("4449"),
        TextError::NotASquare {
            number: 2,
            found: '9'
        }
    );
    assert_eq!(
        error("44é"),
        TextError::NotASquare {
            number: 2,
            found: 'é'
        }
    );
    assert_eq!(error("444"), TextError::HalfAMove { number: 2 });
    assert_eq!(
        error("4444"),
        TextError::Illegal {
            number: 2,
            cause: MoveError::Taken
        }
    );
    assert_eq!(
        error("4400"),
        TextError::Illegal {
            number: 2,
            cause: MoveError::WrongBoard
        }
    );
    assert_eq!(
        error(&format!("{CENTRE_WON}2448")),
        TextError::Illegal {
            number: 7,
            cause: MoveError::ClosedBoard
        }
    );
    assert_eq!(
        error("4400").to_string(),
        "move 2 is illegal: the move must be in another small board"
    );

    let (finished, _) = cases().find(|(board, _)| board.is_over()).unwrap();
    assert_eq!(finished.play(at(0, 0)), Err(MoveError::GameOver));
}
