//! A position with what the search would otherwise work out again at every visit.

use super::patterns::Patterns;
use crate::squares::Squares;
use crate::ultimate::Board;
use crate::{Mark, Move, Square};

/// One side's hold on the nine small boards.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Side {
    pub claims: [u8; 9],
    /// The small boards that it could take with one move.
    pub threats: Squares,
    /// The small boards that it has won or still could.
    pub winnable: Squares,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub board: Board,
    sides: [Side; 2],
    /// A hash of the marks, kept up move by move.
    marks_hash: u64,
}

impl Node {
    pub fn new(board: Board, patterns: &Patterns) -> Self {
        let mut node = Self {
            board,
            sides: Default::default(),
            marks_hash: 0,
        };
        for which in Square::all() {
            node.appraise(which, patterns);
            node.marks_hash ^= hash_small_board(&board, which);
        }
        node
    }

    /// `mv` must be legal.
    pub fn after(&self, mv: Move, patterns: &Patterns) -> Self {
        let mut next = *self;
        next.board.place(mv);
        next.appraise(mv.board, patterns);
        next.marks_hash ^=
            hash_small_board(&self.board, mv.board) ^ hash_small_board(&next.board, mv.board);
        next
    }

    pub fn side(&self, mark: Mark) -> &Side {
        &self.sides[mark as usize]
    }

    pub fn hash(&self) -> u64 {
        self.marks_hash ^ self.board.playable().index() as u64
    }

    /// The open small boards that would win `mark` the game.
    pub fn deciders(&self, mark: Mark, patterns: &Patterns) -> Squares {
        patterns.completing(self.board.large().held_by(mark))
            & self.side(mark).winnable
            & self.board.open()
    }

    /// The small boards in which `mark` could win the game with one move.
    pub fn match_points(&self, mark: Mark, patterns: &Patterns) -> Squares {
        self.deciders(mark, patterns) & self.side(mark).threats
    }

    /// Neither side can still make a line of small boards.
    pub fn is_dead_draw(&self) -> bool {
        !self.sides.iter().any(|side| side.winnable.has_line())
    }

    fn appraise(&mut self, which: Square, patterns: &Patterns) {
        for (side, prospect) in self
            .sides
            .iter_mut()
            .zip(patterns.prospects(self.board.small(which)))
        {
            side.claims[which.index()] = prospect.claim;
            side.threats.set(which, prospect.is_threat);
            side.winnable.set(which, prospect.claim > 0);
        }
    }
}

fn hash_small_board(board: &Board, which: Square) -> u64 {
    let [x, o] = [Mark::X, Mark::O].map(|mark| board.small(which).held_by(mark).index());
    scramble((which.index() << 18 | x << 9 | o) as u64)
}

/// The output function of SplitMix64: each bit of `value` sways every bit of the result.
pub(super) fn scramble(mut value: u64) -> u64 {
    value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
