//! Which way up a board is shown. Only the picture is turned, so an upright Expert board still
//! counts as Expert.

use minesweeper::{CellId, Size};

/// A board any wider than this does not fit across a phone.
const MOST_UPRIGHT_COLUMNS: usize = 16;

/// Columns and rows here are those on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facing {
    size: Size,
    is_turned: bool,
}

impl Facing {
    pub fn new(size: Size, is_screen_upright: bool) -> Self {
        let is_wide = size.width() > size.height().max(MOST_UPRIGHT_COLUMNS);
        Self {
            size,
            is_turned: is_screen_upright && is_wide,
        }
    }

    pub fn columns(self) -> usize {
        if self.is_turned {
            self.size.height()
        } else {
            self.size.width()
        }
    }

    pub fn rows(self) -> usize {
        if self.is_turned {
            self.size.width()
        } else {
            self.size.height()
        }
    }

    pub fn column(self, cell: CellId) -> usize {
        if self.is_turned {
            self.size.row(cell)
        } else {
            self.size.column(cell)
        }
    }

    pub fn row(self, cell: CellId) -> usize {
        if self.is_turned {
            self.size.column(cell)
        } else {
            self.size.row(cell)
        }
    }

    /// The cell at a column and row, or the closest one at the edge.
    pub fn cell(self, column: usize, row: usize) -> CellId {
        if self.is_turned {
            self.size.nearest(row, column)
        } else {
            self.size.nearest(column, row)
        }
    }

    /// The cell that many columns and rows away, or the closest one at the edge.
    pub fn offset(self, cell: CellId, columns: isize, rows: isize) -> CellId {
        self.cell(
            self.column(cell).saturating_add_signed(columns),
            self.row(cell).saturating_add_signed(rows),
        )
    }

    /// `cell`, or the first one if it is left over from a larger board.
    pub fn cell_or_first(self, cell: CellId) -> CellId {
        if cell.index() < self.size.area() {
            cell
        } else {
            CellId::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_wide_board_on_an_upright_screen_turns_and_it_keeps_every_cell() {
        for (width, height, is_upright, shown) in [
            (30, 16, true, (16, 30)),
            (30, 16, false, (30, 16)),
            (4, 3, true, (4, 3)),
            (20, 40, true, (20, 40)),
        ] {
            let size = Size::new(width, height).unwrap();
            let facing = Facing::new(size, is_upright);
            assert_eq!((facing.columns(), facing.rows()), shown);
            assert!(
                size.cells()
                    .all(|cell| facing.cell(facing.column(cell), facing.row(cell)) == cell)
            );
        }
    }
}
