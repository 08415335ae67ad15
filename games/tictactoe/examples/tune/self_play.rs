//! Positions from games of the search against itself, each with what it was worth.

use rand::RngExt;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tictactoe::ultimate::Board;
use tictactoe::ultimate::search::{MAX_DEPTH, Noise, Search, Weights, decided_by_move, expected_result, stop_after};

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
    (0..games).flat_map(|_| play(random_opening(&mut rng), &mut search)).collect()
}

fn random_opening(rng: &mut Xoshiro256PlusPlus) -> Board {
    let mut board = Board::default();
    for _ in 0..rng.random_range(2..=MAX_RANDOM_MOVES) {
        let moves: Vec<_> = board.legal_moves().collect();
        board = board.play(*moves.choose(rng).expect("no game is this short")).expect("the move is legal");
    }
    board
}

/// Plays until the result is proven.
fn play(mut board: Board, search: &mut Search) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut worth = loop {
        let finding =
            search.run(&board, MAX_DEPTH, &mut stop_after(POSITIONS_PER_MOVE)).expect("a proof comes before the end");
        let worth = expected_result(finding.score);
        samples.push(Sample { board, worth });
        let moves_left = decided_by_move(finding.score).map(|last| last - board.moves_played());
        if moves_left.map_or(finding.is_solved, |left| left <= 3) {
            break worth;
        }
        board = board.play(finding.best).expect("the move is legal");
    };
    for sample in samples.iter_mut().rev() {
        sample.worth = HINDSIGHT * worth + (1.0 - HINDSIGHT) * sample.worth;
        worth = 1.0 - sample.worth;
    }
    samples
}
