//! A position, and what has been shown so far about its covered cells.

use super::Clue;
use crate::solver::Position;
use crate::{CellId, Size};

#[derive(Clone)]
pub struct Facts<'a> {
    pub position: &'a Position,
    is_mine: Vec<Option<bool>>,
}

impl<'a> Facts<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            is_mine: vec![None; position.size().area()],
        }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// `None` for a cell that is open, or of which nothing has been shown.
    pub fn is_mine(&self, cell: CellId) -> Option<bool> {
        self.is_mine[cell.index()]
    }

    pub fn set(&mut self, cell: CellId, is_mine: Option<bool>) {
        self.is_mine[cell.index()] = is_mine;
    }

    pub fn is_unknown(&self, cell: CellId) -> bool {
        self.position.number(cell).is_none() && self.is_mine(cell).is_none()
    }

    pub fn unknown_around(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        self.size()
            .neighbours(cell)
            .filter(|&other| self.is_unknown(other))
    }

    pub fn mines_around(&self, cell: CellId) -> u8 {
        self.size()
            .neighbours(cell)
            .filter(|&other| self.is_mine(other) == Some(true))
            .count() as u8
    }

    /// Whether `cell` is a number that still touches an unknown cell.
    pub fn is_frontier(&self, cell: CellId) -> bool {
        self.position.number(cell).is_some() && self.unknown_around(cell).next().is_some()
    }

    pub fn clue(&self, cell: CellId) -> Clue {
        let shows = self.position.number(cell).unwrap_or(0);
        Clue {
            cell,
            shows,
            needs: shows.saturating_sub(self.mines_around(cell)),
        }
    }

    /// For each cell of the board, how many of `numbers` it touches.
    pub fn touches(&self, numbers: &[CellId]) -> Vec<u8> {
        let mut touches = vec![0; self.size().area()];
        for &number in numbers {
            self.size()
                .neighbours(number)
                .for_each(|cell| touches[cell.index()] += 1);
        }
        touches
    }
}
