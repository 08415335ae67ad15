//! Keys on the grid.

use minesweeper::{CellId, Intent};

use super::Facing;

const PAGE_ROWS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    MoveTo(CellId),
    Act(Intent),
}

/// `name` is in lower case. Movement stops at the edges.
pub fn read(name: &str, control: bool, facing: Facing, cursor: CellId) -> Option<Key> {
    let (column, row) = (facing.column(cursor), facing.row(cursor));
    let (column, row) = match (name, control) {
        ("enter" | " ", false) => return Some(Key::Act(Intent::Dig)),
        ("f", false) => return Some(Key::Act(Intent::Mark)),
        ("arrowleft", false) => (column.saturating_sub(1), row),
        ("arrowright", false) => (column + 1, row),
        ("arrowup", false) => (column, row.saturating_sub(1)),
        ("arrowdown", false) => (column, row + 1),
        ("pageup", false) => (column, row.saturating_sub(PAGE_ROWS)),
        ("pagedown", false) => (column, row + PAGE_ROWS),
        ("home", false) => (0, row),
        ("end", false) => (facing.columns(), row),
        ("home", true) => (0, 0),
        ("end", true) => (facing.columns(), facing.rows()),
        _ => return None,
    };
    Some(Key::MoveTo(facing.cell(column, row)))
}

#[cfg(test)]
mod tests {
    use minesweeper::Size;

    use super::*;

    #[test]
    fn movement_stops_at_the_edges() {
        let size = Size::new(30, 16).unwrap();
        for (name, from, to) in [
            ("arrowleft", (0, 5), (0, 5)),
            ("arrowright", (29, 5), (29, 5)),
            ("arrowdown", (3, 15), (3, 15)),
            ("pagedown", (3, 2), (3, 12)),
            ("pageup", (3, 2), (3, 0)),
            ("end", (3, 2), (29, 2)),
        ] {
            assert_eq!(
                read(name, false, Facing::new(size, false), size.nearest(from.0, from.1)),
                Some(Key::MoveTo(size.nearest(to.0, to.1)))
            );
        }
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(read("f", true, Facing::new(Size::new(9, 9).unwrap(), false), CellId::default()), None);
    }
}
