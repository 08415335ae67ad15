//! A move in either variant, and why one may be refused.

use serde::{Deserialize, Serialize};

use crate::{History, IllegalMove, Square};

/// A square of a small board. The classic game is played on small board 0 alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Move {
    pub board: Square,
    pub square: Square,
}

impl Move {
    /// The top left square.
    pub const FIRST: Self = Self {
        board: Square::at(0),
        square: Square::at(0),
    };

    /// Every square of Ultimate, in the order of [`index`](Self::index).
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).filter_map(Self::from_index)
    }

    pub fn from_index(index: usize) -> Option<Self> {
        Some(Self {
            board: Square::new(index / 9)?,
            square: Square::new(index % 9)?,
        })
    }

    /// From 0 to 80: one small board after another, each in reading order.
    pub fn index(self) -> usize {
        self.board.index() * 9 + self.square.index()
    }

    /// From 0 to 8, across the small boards.
    pub fn row(self) -> usize {
        self.board.row() * 3 + self.square.row()
    }

    pub fn column(self) -> usize {
        self.board.column() * 3 + self.square.column()
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self {
            board: Square::at(0),
            square,
        }
    }
}

impl From<Move> for u8 {
    fn from(mv: Move) -> Self {
        mv.index() as u8
    }
}

impl TryFrom<u8> for Move {
    type Error = MoveError;

    fn try_from(index: u8) -> Result<Self, MoveError> {
        Self::from_index(index.into()).ok_or(MoveError::WrongBoard)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("the square is taken")]
    Taken,
    #[error("the game is over")]
    GameOver,
    #[error("the move must be in another small board")]
    WrongBoard,
    #[error("that small board is won or full")]
    ClosedBoard,
    #[error("the game already holds {} moves", History::MAX_ULTIMATE_MOVES)]
    HistoryFull,
}

impl From<IllegalMove> for MoveError {
    fn from(cause: IllegalMove) -> Self {
        match cause {
            IllegalMove::Taken => Self::Taken,
            IllegalMove::GameOver => Self::GameOver,
        }
    }
}

impl MoveError {
    /// The nearer of the two causes that the classic game knows.
    pub(crate) fn to_classic(self) -> IllegalMove {
        if self == Self::GameOver {
            IllegalMove::GameOver
        } else {
            IllegalMove::Taken
        }
    }
}
