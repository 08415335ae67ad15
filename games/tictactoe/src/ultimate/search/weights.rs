//! The numbers that the evaluation is made of.

/// A pair is for the side to move and then the side that waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// A side's claim on an open small board, out of 255, by how many squares would win it for that
    /// side and how many for the other: none, one, or more.
    pub claim: [[i32; 3]; 3],
    /// Added to the claim for each unblocked line with one mark: the side's own, and the other's.
    pub claim_per_started_line: [i32; 2],
    /// The same for each unblocked line, started or not.
    pub claim_per_unblocked_line: [i32; 2],

    /// For a full claim on a corner, an edge and the centre.
    pub board: [[i32; 3]; 2],
    /// For the product of the three claims on a line: along a side, through the middle, diagonal.
    pub line: [[i32; 3]; 2],
    /// Once more for the line with the highest product.
    pub best_line: [i32; 2],
    /// By how many small boards the side could take with one move.
    pub threats: [[i32; 5]; 2],
    /// By how many small boards would win it the game.
    pub deciders: [[i32; 3]; 2],
    /// By how many of those it could take with one move.
    pub match_points: [[i32; 3]; 2],
    /// For each closed board while it has a match point, since a move that names one then loses.
    pub match_point_per_closed_board: [i32; 2],

    /// For being free to choose among small boards.
    pub free_choice: i32,
    /// For being able to take a small board now, and for being able to block one.
    pub can_take: i32,
    pub can_block: i32,
    /// By how many squares of the one playable board give the other side neither a free choice nor
    /// a small board.
    pub quiet_moves: [i32; 5],
    /// By how many of its squares do not lose the game at once, when the other has a match point.
    pub safe_moves: [i32; 4],
    /// Scales the total, in percent, by how many small boards are open.
    pub confidence: [i32; 10],
}

impl Weights {
    /// Every number, for a tuner to vary.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut i32> {
        let groups: [&mut [i32]; 16] = [
            self.claim.as_flattened_mut(),
            &mut self.claim_per_started_line,
            &mut self.claim_per_unblocked_line,
            self.board.as_flattened_mut(),
            self.line.as_flattened_mut(),
            &mut self.best_line,
            self.threats.as_flattened_mut(),
            self.deciders.as_flattened_mut(),
            self.match_points.as_flattened_mut(),
            &mut self.match_point_per_closed_board,
            std::slice::from_mut(&mut self.free_choice),
            std::slice::from_mut(&mut self.can_take),
            std::slice::from_mut(&mut self.can_block),
            &mut self.quiet_moves,
            &mut self.safe_moves,
            &mut self.confidence,
        ];
        groups.into_iter().flatten()
    }
}

/// The weight for `count`, where the last also stands for any higher count.
pub(super) fn by_count<T: Copy, const N: usize>(weights: &[T; N], count: usize) -> T {
    weights[count.min(N - 1)]
}
