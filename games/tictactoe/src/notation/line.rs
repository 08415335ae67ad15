//! One line of play: a digit for each classic move, and two for each move of Ultimate.

use super::{MovesError, TextError};
use crate::{History, Move, NodeId, Square, Variant};

impl Variant {
    /// Such as `"4"`, or `"40"` for square 0 of small board 4.
    pub fn write_move(self, mv: Move) -> String {
        match self {
            Self::Classic => mv.square.index().to_string(),
            Self::Ultimate => format!("{}{}", mv.board.index(), mv.square.index()),
        }
    }
}

impl History {
    /// The game with these moves, such as `"4081"`, or `"4440"` in Ultimate.
    pub fn from_line(variant: Variant, moves: &str) -> Result<Self, TextError> {
        let mut history = Self::new(variant);
        history.play_line(moves)?;
        Ok(history)
    }

    /// [`from_line`](Self::from_line) for the classic game, in which less can go wrong.
    pub fn from_moves(moves: &str) -> Result<Self, MovesError> {
        let mut history = Self::default();
        for (number, found) in (1..).zip(moves.chars()) {
            let square = read_square(found).ok_or(MovesError::NotASquare { number, found })?;
            history
                .play(square.into())
                .map_err(|cause| MovesError::Illegal {
                    number,
                    cause: cause.to_classic(),
                })?;
        }
        Ok(history)
    }

    /// The moves from the start to `node`.
    pub fn moves_to(&self, node: NodeId) -> String {
        self.path_to(node)
            .into_iter()
            .map(|mv| self.variant().write_move(mv))
            .collect()
    }

    /// Plays on from the current position.
    pub(super) fn play_line(&mut self, moves: &str) -> Result<(), TextError> {
        let mut digits = moves.chars();
        while let Some(first) = digits.next() {
            let number = self.position().moves_played() + 1;
            let read = |found| read_square(found).ok_or(TextError::NotASquare { number, found });
            let mv = match self.variant() {
                Variant::Classic => Move::from(read(first)?),
                Variant::Ultimate => {
                    let board = read(first)?;
                    let second = digits.next().ok_or(TextError::HalfAMove { number })?;
                    Move {
                        board,
                        square: read(second)?,
                    }
                }
            };
            self.play(mv)
                .map_err(|cause| TextError::Illegal { number, cause })?;
        }
        Ok(())
    }
}

fn read_square(digit: char) -> Option<Square> {
    Square::new(digit.to_digit(10)? as usize)
}
