use super::Weights;

pub const TUNED: Weights = Weights {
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
