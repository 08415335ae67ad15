//! Keys on the grid.

use minesweeper::Intent;

const PAGE_ROWS: isize = 10;
/// Movement stops at the edges, so this goes all the way there.
const TO_THE_EDGE: isize = minesweeper::MAX_SIDE as isize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Move { columns: isize, rows: isize },
    Act(Intent),
}

impl Key {
    /// `name` is in lower case.
    pub fn parse(name: &str, control: bool) -> Option<Self> {
        let (columns, rows) = match (name, control) {
            ("enter" | " ", false) => return Some(Self::Act(Intent::Dig)),
            ("f", false) => return Some(Self::Act(Intent::Mark)),
            ("arrowleft", false) => (-1, 0),
            ("arrowright", false) => (1, 0),
            ("arrowup", false) => (0, -1),
            ("arrowdown", false) => (0, 1),
            ("pageup", false) => (0, -PAGE_ROWS),
            ("pagedown", false) => (0, PAGE_ROWS),
            ("home", false) => (-TO_THE_EDGE, 0),
            ("end", false) => (TO_THE_EDGE, 0),
            ("home", true) => (-TO_THE_EDGE, -TO_THE_EDGE),
            ("end", true) => (TO_THE_EDGE, TO_THE_EDGE),
            _ => return None,
        };
        Some(Self::Move { columns, rows })
    }
}

#[cfg(test)]
mod tests {
    use minesweeper::Size;

    use super::*;
    use crate::minefield::Facing;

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
            let Some(Key::Move { columns, rows }) = Key::parse(name, false) else {
                panic!("{name} is no move")
            };
            let reached =
                Facing::new(size, false).offset(size.nearest(from.0, from.1), columns, rows);
            assert_eq!(reached, size.nearest(to.0, to.1));
        }
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(Key::parse("f", true), None);
    }
}
