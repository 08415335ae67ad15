//! Written by `examples/tune`. Run that again instead of editing this.

use super::Weights;

pub const TUNED: Weights = Weights {
    claim: [[63, 49, 28], [119, 99, 88], [151, 116, -24]],
    claim_per_started_line: [12, -6],
    claim_per_unblocked_line: [0, -1],
    board: [[101, 109, 136], [89, 84, 129]],
    line: [[938, 849, 995], [974, 831, 881]],
    best_line: [270, 65],
    threats: [[-17, -21, -14, -6, 27], [12, 7, 12, 9, 9]],
    deciders: [[-33, 76, 100], [-7, 62, 49]],
    match_points: [[10, -132, 5], [6, 9, 71]],
    match_point_per_closed_board: [30, -8],
    free_choice: 238,
    can_take: -15,
    can_block: 15,
    quiet_moves: [-145, -36, -2, 21, 31],
    safe_moves: [201, -130, 102, 225],
    confidence: [100, 189, 138, 137, 118, 108, 122, 121, 131, 120],
};
