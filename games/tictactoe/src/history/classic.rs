//! A history in the terms of the classic game: a [`Board`] for a position, a [`Square`] for a move.

use super::{History, NodeId};
use crate::{Board, IllegalMove, MoveError, Position, Square};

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

    /// [`play_move`](Self::play_move) on the classic board.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.play_move(square.into()).map_err(MoveError::to_classic)
    }
}
