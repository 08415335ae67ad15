//! Three rows of three, with no notion of whose turn it is.

use crate::squares::{LINES, Squares};
use crate::{Mark, Square};

/// A row, a column or a diagonal, in reading order.
pub type Line = [Square; 3];

/// The marks of a classic board, of one small board in Ultimate, or of Ultimate's large board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid([Squares; 2]);

impl Grid {
    pub fn mark(self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&mark| self.held_by(mark).contains(square))
    }

    pub fn winner(self) -> Option<Mark> {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&mark| self.held_by(mark).has_line())
    }

    pub fn is_full(self) -> bool {
        self.empty().is_empty()
    }

    /// Every completed line: one move can complete two.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        LINES
            .into_iter()
            .filter(move |&line| self.0.iter().any(|held| held.covers(line)))
            .filter_map(to_line)
    }

    /// The lines on which `mark` has two squares, and the third is empty.
    pub(crate) fn threats(self, mark: Mark) -> impl Iterator<Item = Line> {
        let is_threat = move |&line: &Squares| {
            (line & self.held_by(mark)).len() == 2 && line.meets(self.empty())
        };
        LINES.into_iter().filter(is_threat).filter_map(to_line)
    }

    pub(crate) fn held_by(self, mark: Mark) -> Squares {
        self.0[mark as usize]
    }

    pub(crate) fn empty(self) -> Squares {
        !(self.held_by(Mark::X) | self.held_by(Mark::O))
    }

    pub(crate) fn with(mut self, square: Square, mark: Mark) -> Self {
        self.0[mark as usize] = self.held_by(mark) | Squares::only(square);
        self
    }
}

fn to_line(line: Squares) -> Option<Line> {
    let mut squares = line.iter();
    Some([squares.next()?, squares.next()?, squares.next()?])
}
