//! Alpha-beta search, one move deeper at a time, over an evaluation tuned by self-play.

mod alpha_beta;
mod evaluate;
mod node;
mod noise;
mod patterns;
mod score;
mod stop;
mod table;
mod tuned;
mod weights;

use self::alpha_beta::AlphaBeta;
pub use self::evaluate::Evaluator;
use self::node::Node;
pub use self::noise::Noise;
pub use self::score::{Score, decided_by_move, expected_result};
pub use self::stop::{POSITIONS_PER_CHECK, stop_after};
use self::table::Table;
pub use self::tuned::TUNED;
pub use self::weights::Weights;
use crate::Move;
use crate::ultimate::Board;

/// No game is longer.
pub const MAX_DEPTH: u8 = 81;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub best: Move,
    /// For the side to move.
    pub score: Score,
    /// The score rests on no estimate, so 0 is a proven draw.
    pub is_solved: bool,
}

/// Holds what one run learns for the next.
pub struct Search {
    evaluator: Evaluator,
    noise: Noise,
    table: Table,
}

impl Search {
    pub fn new(weights: Weights, noise: Noise) -> Self {
        Self {
            evaluator: Evaluator::new(weights),
            noise,
            table: Table::new(),
        }
    }

    /// The best move found by `max_depth` or when told to stop; `None` if the game is over.
    ///
    /// Depth 1 is always finished. It sees a win in one, for either side.
    pub fn run(
        &mut self,
        board: &Board,
        max_depth: u8,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<Finding> {
        let root = Node::new(*board, &self.evaluator.patterns);
        let mut moves: Vec<_> = board.legal_moves().collect();
        let mut alpha_beta = AlphaBeta::new(self, should_stop);

        let mut finding = alpha_beta.search_root(&root, &mut moves, 1)?;
        for depth in 2..=max_depth {
            let moves_left = decided_by_move(finding.score).map(|last| last - board.moves_played());
            let has_seen_the_end = moves_left.is_some_and(|left| left < depth.into());
            if finding.is_solved || has_seen_the_end || alpha_beta.has_stopped() {
                break;
            }
            finding = alpha_beta
                .search_root(&root, &mut moves, depth)
                .unwrap_or(finding);
        }
        Some(finding)
    }
}
