//! Games to test with, and a plain search to check the clever one against.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tictactoe::ultimate::Board;
use tictactoe::{Mark, Move, Square, Status};

/// The moves of a whole game.
pub fn random_game(seed: u64) -> Vec<Move> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = Board::default();
    let mut moves = Vec::new();
    while let Some(&mv) = board.legal_moves().collect::<Vec<_>>().choose(&mut rng) {
        board = board.play(mv).unwrap();
        moves.push(mv);
    }
    moves
}

pub fn after(moves: &[Move]) -> Board {
    moves
        .iter()
        .fold(Board::default(), |board, &mv| board.play(mv).unwrap())
}

/// The last `count` positions before the end of each of `games` random games.
pub fn endings(games: u64, count: usize) -> impl Iterator<Item = Board> {
    (0..games)
        .map(random_game)
        .flat_map(move |moves| (1..=count).map(move |left| after(&moves[..moves.len() - left])))
}

pub fn successors(board: &Board) -> impl Iterator<Item = Board> {
    board.legal_moves().map(|mv| board.play(mv).unwrap())
}

pub fn mover(board: &Board) -> Mark {
    Mark::after(board.moves_played())
}

/// Whether `mark` can force a win within `moves` moves by both sides. It knows only the rules.
pub fn can_force_win(board: &Board, mark: Mark, moves: usize) -> bool {
    let is_won = |next| can_force_win(&next, mark, moves - 1);
    match board.status() {
        Status::Won(winner) => winner == mark,
        Status::Draw => false,
        Status::Turn(_) if moves == 0 => false,
        Status::Turn(mover) if mover == mark => successors(board).any(is_won),
        Status::Turn(_) => successors(board).all(is_won),
    }
}

/// No game from here is longer.
pub fn squares_left(board: &Board) -> usize {
    let open = Square::all()
        .map(|which| board.small(which))
        .filter(|grid| grid.winner().is_none());
    open.map(|grid| {
        Square::all()
            .filter(|&square| grid.mark(square).is_none())
            .count()
    })
    .sum()
}

/// A clock that moves on by `step` milliseconds each time it is read.
pub fn ticking_clock(step: u64) -> impl FnMut() -> u64 {
    let mut now = 0;
    move || {
        now += step;
        now
    }
}
