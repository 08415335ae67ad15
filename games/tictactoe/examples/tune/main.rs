//! Tunes Ultimate's evaluation by self-play, and prints `src/ultimate/search/tuned.rs`.
//!
//! Every round plays games with the weights so far, then fits the weights to what happened in them.
//! It is seeded and counts positions, not time, so a run can be repeated. See docs/ultimate.md.

mod fit;
mod self_play;

use tictactoe::ultimate::search::Weights;

/// The games of each round. The first rounds only have to find the right region.
const ROUNDS: [u64; 3] = [1_000, 3_000, 8_000];

/// A rough guess, so that the result owes nothing to an earlier one.
const START: Weights = Weights {
    claim: [[80, 50, 40], [130, 100, 80], [160, 130, 100]],
    claim_per_started_line: [4, -2],
    claim_per_unblocked_line: [0, 0],
    board: [[100; 3]; 2],
    line: [[800; 3]; 2],
    best_line: [0; 2],
    threats: [[0; 5]; 2],
    deciders: [[0; 3]; 2],
    match_points: [[0; 3]; 2],
    match_point_per_closed_board: [0; 2],
    free_choice: 100,
    can_take: 50,
    can_block: 0,
    quiet_moves: [0; 5],
    safe_moves: [0; 4],
    confidence: [100; 10],
};

fn main() {
    let mut weights = START;
    for (round, games) in (1..).zip(ROUNDS) {
        let samples = self_play::samples(&weights, games, round);
        let before = fit::error(&weights, &samples);
        weights = fit::fit(weights, &samples);
        let after = fit::error(&weights, &samples);
        eprintln!(
            "round {round}: {games} games, {} positions, error {before:.5} to {after:.5}",
            samples.len()
        );
    }
    println!("//! Written by `examples/tune`. Run that again instead of editing this.\n");
    println!("use super::Weights;\n");
    println!("pub const TUNED: Weights = {weights:?};");
}
