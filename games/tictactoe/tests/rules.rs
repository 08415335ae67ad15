use std::collections::HashSet;

use tictactoe::{Board, History, IllegalMove, Mark, MovesError, Square, Status};

fn board(moves: &str) -> Board {
    History::from_moves(moves)
        .unwrap()
        .position()
        .classic()
        .unwrap()
}

fn walk(board: Board, visit: &mut impl FnMut(Board)) {
    visit(board);
    for (_, next) in board.successors() {
        walk(next, visit);
    }
}

/// How many of `boards` are won by X, won by O and drawn.
fn results<'a>(boards: impl Iterator<Item = &'a Board> + Clone) -> [usize; 3] {
    [Status::Won(Mark::X), Status::Won(Mark::O), Status::Draw].map(|status| {
        boards
            .clone()
            .filter(|board| board.status() == status)
            .count()
    })
}

#[test]
fn the_game_tree_has_the_known_number_of_games() {
    let mut games = Vec::new();
    walk(Board::default(), &mut |board| {
        games.extend(board.is_over().then_some(board))
    });

    assert_eq!(games.len(), 255_168);
    assert_eq!(results(games.iter()), [131_184, 77_904, 46_080]);
    let by_length =
        [5, 6, 7, 8, 9].map(|n| games.iter().filter(|game| game.moves_played() == n).count());
    assert_eq!(by_length, [1_440, 5_328, 47_952, 72_576, 127_872]);
}

#[test]
fn the_game_tree_has_the_known_number_of_positions() {
    let mut positions = HashSet::new();
    walk(Board::default(), &mut |board| _ = positions.insert(board));
    assert_eq!(positions.len(), 5_478);
    assert_eq!(results(positions.iter()), [626, 316, 16]);

    let canonical = |board: &Board| {
        let mut marks: Vec<_> = Square::all()
            .map(|s| board.mark(s).map(Mark::letter))
            .collect();
        let mut least = marks.clone();
        // Alternate mirrors about two neighbouring axes visit all eight symmetries.
        for mirror in [[2, 1, 0, 5, 4, 3, 8, 7, 6], [0, 3, 6, 1, 4, 7, 2, 5, 8]]
            .iter()
            .cycle()
            .take(8)
        {
            marks = mirror.iter().map(|&from| marks[from]).collect();
            least = least.min(marks.clone());
        }
        least
    };
    assert_eq!(
        positions
            .iter()
            .map(canonical)
            .collect::<HashSet<_>>()
            .len(),
        765
    );
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    assert_eq!(board("012435768").status(), Status::Draw);
}

#[test]
fn a_line_made_by_the_ninth_move_is_a_win() {
    assert_eq!(board("012345768").status(), Status::Won(Mark::X));
}

#[test]
fn one_move_can_complete_two_lines() {
    let lines: Vec<_> = board("012563874")
        .winning_lines()
        .map(|line| line.map(Square::index))
        .collect();
    assert_eq!(lines, [[0, 4, 8], [2, 4, 6]]);
}

#[test]
fn a_bad_list_of_moves_names_the_move() {
    let error = |moves| History::from_moves(moves).unwrap_err();
    assert_eq!(
        error("49"),
        MovesError::NotASquare {
            number: 2,
            found: '9'
        }
    );
    assert_eq!(
        error("한"),
        MovesError::NotASquare {
            number: 1,
            found: '한'
        }
    );
    assert_eq!(
        error("404"),
        MovesError::Illegal {
            number: 3,
            cause: IllegalMove::Taken
        }
    );
    assert_eq!(
        error("031425"),
        MovesError::Illegal {
            number: 6,
            cause: IllegalMove::GameOver
        }
    );
}

#[test]
fn errors_explain_themselves() {
    let message = |moves| {
        let error: Box<dyn std::error::Error> = History::from_moves(moves).unwrap_err().into();
        error.to_string()
    };
    assert_eq!(message("49"), "move 2 is '9', not a square from 0 to 8");
    assert_eq!(message("44"), "move 2 is illegal: the square is taken");
    assert_eq!(message("031425"), "move 6 is illegal: the game is over");
}
