//! A history in the terms of the classic game: a [`Board`] for a position, a [`Square`] for a move.

use super::{History, NodeId};
use crate::{Blunder, Board, IllegalMove, MoveError, Position, Square};

impl History {
    /// The classic board being shown. For either variant, use [`position`](Self::position).
    pub fn board(&self) -> Board {
        self.board_at(self.current)
    }

    /// An Ultimate game has no classic board, and gives an empty one.
    pub fn board_at(&self, node: NodeId) -> Board {
        match self.position_at(node) {
            Position::Classic(board) => board,
            Position::Ultimate(_) => Board::default(),
        }
    }

    /// The square of the move that led to `node`; `None` for the start.
    pub fn square_at(&self, node: NodeId) -> Option<Square> {
        Some(self.move_at(node)?.square)
    }

    /// Always `None` in Ultimate, which has a [review](crate::ultimate::review) instead.
    pub fn blunder_at(&self, node: NodeId) -> Option<Blunder> {
        match self.position_at(self.parent(node)?) {
            Position::Classic(board) => board.blunder(self.square_at(node)?),
            Position::Ultimate(_) => None,
        }
    }

    /// [`play_move`](Self::play_move) on the classic board.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.play_move(square.into()).map_err(MoveError::to_classic)
    }
}
