//! Positions from games of the search against itself, each with what it was worth.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::ultimate::Board;
use tictactoe::ultimate::search::{
    MAX_DEPTH, Noise, Search, Weights, decided_by_move, expected_result, stop_after,
};

const POSITIONS_PER_MOVE: u32 = 10_000;
/// Random moves open each game, so that lopsided positions are seen too.
const MAX_RANDOM_MOVES: usize = 16;
/// How much of a position's worth is that of the next one, the rest being its own search's. The
/// result of the game alone is too noisy a teacher, and the search alone learns too little.
const HINDSIGHT: f32 = 0.85;

pub struct Sample {
    pub board: Board,
    /// From 0 to 1, for the side to move.
    pub worth: f32,
}

pub fn samples(weights: &Weights, games: u64, seed: u64) -> Vec<Sample> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut search = Search::new(weights.clone(), Noise::default());
    (0..games)
        .flat_map(|_| play(random_opening(&mut rng), &mut search))
        .collect()
}

fn random_opening(rng: &mut Xoshiro256PlusPlus) -> Board {
    let mut board = Board::default();
    for _ in 0..rng.random_range(2..=MAX_RANDOM_MOVES) {
        let moves: Vec<_> = board.legal_moves().collect();
        board = board
            .play(*moves.choose(rng).expect("no game is this short"))
            .expect("the move is legal");
    }
    board
}

/// Ends at a proven draw, or when the next move must allow a win: the search never estimates later
/// positions.
fn play(mut board: Board, search: &mut Search) -> Vec<Sample> {
    let mut samples = Vec::new();
    while let Some(finding) = search.run(&board, MAX_DEPTH, &mut stop_after(POSITIONS_PER_MOVE)) {
        samples.push(Sample {
            board,
            worth: expected_result(finding.score),
        });
        let is_settled = match decided_by_move(finding.score) {
            Some(last_move) => last_move <= board.moves_played() + 2,
            None => finding.is_solved,
        };
        if is_settled {
            break;
        }
        board = board.play(finding.best).expect("the move is legal");
    }
    add_hindsight(&mut samples);
    samples
}

fn add_hindsight(game: &mut [Sample]) {
    for next in (1..game.len()).rev() {
        let outcome = 1.0 - game[next].worth;
        let sample = &mut game[next - 1];
        sample.worth = HINDSIGHT * outcome + (1.0 - HINDSIGHT) * sample.worth;
    }
}
