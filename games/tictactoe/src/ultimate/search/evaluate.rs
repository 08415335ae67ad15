//! A guess at who is winning, without looking ahead.
//!
//! Each side has a claim on each small board. A line of the large board is worth the product of its
//! three claims, so a small board matters only as far as it can still be part of a line.

use super::node::Node;
use super::patterns::{FULL_CLAIM, Patterns};
use super::score::{MAX_ESTIMATE, Score};
use super::weights::{Weights, by_count};
use crate::Mark;
use crate::ultimate::Board;

/// For each small board, its place in [`Weights::board`].
const BOARD_KINDS: [usize; 9] = [0, 1, 0, 1, 2, 1, 0, 1, 0];

/// Each line of small boards, with its place in [`Weights::line`].
const LINE_KINDS: [([usize; 3], usize); 8] = [
    ([0, 1, 2], 0),
    ([6, 7, 8], 0),
    ([0, 3, 6], 0),
    ([2, 5, 8], 0),
    ([3, 4, 5], 1),
    ([1, 4, 7], 1),
    ([0, 4, 8], 2),
    ([2, 4, 6], 2),
];

pub struct Evaluator {
    weights: Weights,
    pub(super) patterns: Patterns,
}

impl Evaluator {
    pub fn new(weights: Weights) -> Self {
        Self {
            patterns: Patterns::new(&weights),
            weights,
        }
    }

    /// For the side to move, in a game that is not over.
    pub fn evaluate(&self, board: &Board) -> Score {
        self.evaluate_node(&Node::new(*board, &self.patterns))
    }

    pub(super) fn evaluate_node(&self, node: &Node) -> Score {
        let mover = node.board.mover();
        let total =
            self.standing(node, mover) - self.standing(node, mover.other()) + self.initiative(node);
        let confidence = by_count(&self.weights.confidence, node.board.open().len());
        (total * confidence / 100).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// What one side has built up.
    fn standing(&self, node: &Node, mark: Mark) -> Score {
        let weights = &self.weights;
        let role = usize::from(mark != node.board.mover());
        let side = node.side(mark);
        let claims = side.claims.map(i32::from);

        let mut claimed = 0;
        for (claim, kind) in claims.into_iter().zip(BOARD_KINDS) {
            claimed += claim * weights.board[role][kind];
        }
        let mut lines = 0;
        let mut best_line = 0;
        for ([a, b, c], kind) in LINE_KINDS {
            // In 4096ths, which keeps the small products of the opening apart and the sum in range.
            let product = (claims[a] * claims[b] * claims[c]) >> 12;
            lines += product * weights.line[role][kind];
            best_line = best_line.max(product);
        }
        lines += best_line * weights.best_line[role];

        let match_points = node.match_points(mark, &self.patterns);
        let closed_boards = if match_points.is_empty() {
            0
        } else {
            (!node.board.open()).len() as i32
        };
        claimed / FULL_CLAIM
            + lines / 4096
            + by_count(&weights.threats[role], side.threats.len())
            + by_count(
                &weights.deciders[role],
                node.deciders(mark, &self.patterns).len(),
            )
            + by_count(&weights.match_points[role], match_points.len())
            + closed_boards * weights.match_point_per_closed_board[role]
    }

    /// What the side to move can do with its turn.
    fn initiative(&self, node: &Node) -> Score {
        let weights = &self.weights;
        let board = &node.board;
        let waiter = board.mover().other();
        let their_threats = node.side(waiter).threats;

        let mut score = 0;
        if board.playable().meets(node.side(board.mover()).threats) {
            score += weights.can_take;
        }
        if board.playable().meets(their_threats) {
            score += weights.can_block;
        }
        let mut playable = board.playable().iter();
        let (Some(only), None) = (playable.next(), playable.next()) else {
            return score + weights.free_choice;
        };

        let to_open_boards = board.small(only).empty() & board.open();
        score += by_count(
            &weights.quiet_moves,
            (to_open_boards & !their_threats).len(),
        );
        let their_match_points = node.match_points(waiter, &self.patterns);
        if !their_match_points.is_empty() {
            score += by_count(
                &weights.safe_moves,
                (to_open_boards & !their_match_points).len(),
            );
        }
        score
    }
}
