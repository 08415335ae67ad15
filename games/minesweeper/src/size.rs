//! The shape of a board and the names of its cells.

use serde::{Deserialize, Serialize};

/// The longest side a board may have.
pub const MAX_SIDE: usize = 100;

/// A cell's number in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct CellId(u16);

impl CellId {
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A width and a height, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Option<Self> {
        if is_side(width) && is_side(height) {
            Some(Self {
                width: width as u8,
                height: height as u8,
            })
        } else {
            None
        }
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The cell at a column and row, both from 0, if it is on the board.
    pub fn cell(self, column: usize, row: usize) -> Option<CellId> {
        (column < self.width() && row < self.height()).then(|| self.nearest(column, row))
    }

    /// The cell at a column and row, or the closest one at the edge.
    pub fn nearest(self, column: usize, row: usize) -> CellId {
        CellId::new(row.min(self.height() - 1) * self.width() + column.min(self.width() - 1))
    }

    pub fn column(self, cell: CellId) -> usize {
        cell.index() % self.width()
    }

    pub fn row(self, cell: CellId) -> usize {
        cell.index() / self.width()
    }

    pub fn cells(self) -> impl Iterator<Item = CellId> + Clone {
        (0..self.area()).map(CellId::new)
    }

    /// How many king's moves apart two cells are.
    pub fn distance(self, a: CellId, b: CellId) -> usize {
        self.column(a)
            .abs_diff(self.column(b))
            .max(self.row(a).abs_diff(self.row(b)))
    }

    /// The up to eight cells that touch `cell`, in reading order.
    pub fn neighbours(self, cell: CellId) -> impl Iterator<Item = CellId> + Clone {
        let column = self.column(cell);
        let row = self.row(cell);
        let mut found = [cell; 8];
        let mut count = 0;
        for y in row.saturating_sub(1)..(row + 2).min(self.height()) {
            for x in column.saturating_sub(1)..(column + 2).min(self.width()) {
                if (x, y) != (column, row) {
                    found[count] = CellId::new(y * self.width() + x);
                    count += 1;
                }
            }
        }
        found.into_iter().take(count)
    }
}

pub(crate) const fn is_side(length: usize) -> bool {
    length >= 1 && length <= MAX_SIDE
}
