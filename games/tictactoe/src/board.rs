//! One position, and the rule that leads from it to the next.

use serde::{Deserialize, Serialize};

use crate::{Grid, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Whose turn it is after this many moves.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) {
            Self::X
        } else {
            Self::O
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

/// One of the nine squares, numbered 0 to 8 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    pub fn new(index: usize) -> Option<Self> {
        (index < 9).then_some(Self(index as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / 3
    }

    pub fn column(self) -> usize {
        self.index() % 3
    }

    /// For an index that is known to be below 9.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Turn(Mark),
    Won(Mark),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the square is taken")]
    Taken,
    #[error("the game is over")]
    GameOver,
}

/// A position that legal play can reach. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board(Grid);

impl Board {
    pub fn grid(&self) -> Grid {
        self.0
    }

    pub fn mark(&self, square: Square) -> Option<Mark> {
        self.0.mark(square)
    }

    pub fn moves_played(&self) -> usize {
        9 - self.0.empty().len()
    }

    pub fn status(&self) -> Status {
        match self.0.winner() {
            Some(winner) => Status::Won(winner),
            None if self.0.is_full() => Status::Draw,
            None => Status::Turn(Mark::after(self.moves_played())),
        }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.status(), Status::Turn(_))
    }

    /// Every completed line: one move can complete two.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> {
        self.0.winning_lines()
    }

    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        let Status::Turn(mark) = self.status() else {
            return Err(IllegalMove::GameOver);
        };
        if self.mark(square).is_some() {
            return Err(IllegalMove::Taken);
        }
        Ok(Self(self.0.with(square, mark)))
    }

    /// Each legal move with the position it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Square, Self)> {
        Square::all().filter_map(|square| Some((square, self.play(square).ok()?)))
    }

    /// Whether `mark` would have a line if it took this empty square, whoever is to move.
    pub(crate) fn completes_line(&self, square: Square, mark: Mark) -> bool {
        self.0.with(square, mark).winner().is_some()
    }
}
