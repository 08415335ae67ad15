//! What a player can see: the opened numbers and the total of mines. Flags are only opinions.

use serde::{Deserialize, Serialize};

use crate::{Board, CellId, Face, Size};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    size: Size,
    mines: usize,
    numbers: Vec<Option<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("rows must be equally long, and each side from 1 to 100")]
    Shape,
    #[error("{0:?} is neither '.' nor a digit from 0 to 8")]
    NotACell(char),
    #[error("no layout of that many mines fits the numbers")]
    Impossible,
    #[error("that is not a covered cell")]
    NotCovered,
}

impl Position {
    /// Reads rows in which `.` is a covered cell and a digit an opened one.
    pub fn parse<'a>(
        rows: impl IntoIterator<Item = &'a str>,
        mines: usize,
    ) -> Result<Self, PositionError> {
        let rows: Vec<&str> = rows.into_iter().collect();
        let width = rows.first().map_or(0, |row| row.chars().count());
        let is_even = rows.iter().all(|row| row.chars().count() == width);
        let size = Size::new(width, rows.len())
            .filter(|_| is_even)
            .ok_or(PositionError::Shape)?;
        let number = |symbol| match symbol {
            '.' => Ok(None),
            '0'..='8' => Ok(Some(symbol as u8 - b'0')),
            _ => Err(PositionError::NotACell(symbol)),
        };
        let numbers = rows
            .iter()
            .flat_map(|row| row.chars())
            .map(number)
            .collect::<Result<_, _>>()?;
        Ok(Self {
            size,
            mines,
            numbers,
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    /// `None` while the cell is covered.
    pub fn number(&self, cell: CellId) -> Option<u8> {
        self.numbers[cell.index()]
    }

    pub fn covered_around(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        self.size
            .neighbours(cell)
            .filter(|&other| self.number(other).is_none())
    }

    /// This position if `cell` were opened and showed `number`.
    pub(super) fn supposing(&self, cell: CellId, number: u8) -> Self {
        let mut next = self.clone();
        next.numbers[cell.index()] = Some(number);
        next
    }
}

impl From<&Board> for Position {
    fn from(board: &Board) -> Self {
        let number = |cell| match board.face(cell) {
            Face::Open(number) => Some(number),
            _ => None,
        };
        Self {
            size: board.size(),
            mines: board.config().mines(),
            numbers: board.size().cells().map(number).collect(),
        }
    }
}
