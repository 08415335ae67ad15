//! The shape that a set of cells makes, as an SVG path. The board, its thumbnails and the menu all
//! draw with it.

use std::fmt::Write;
use std::ops::Range;

/// One cell's distance across and down.
type Heading = (i32, i32);

const EAST: Heading = (1, 0);
const WEST: Heading = (-1, 0);

/// The edge of a set of cells: a loop around each island and each hole, with the cells on its
/// right.
///
/// ```
/// use minesweeper::Outline;
///
/// let two_cells = Outline::trace(0..3, 0..1, &|column, _row| column < 2);
/// assert_eq!(two_cells.path(10, 0, 0), "M20 0L20 10L0 10L0 0z");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    loops: Vec<Vec<Corner>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Corner {
    x: i32,
    y: i32,
    from: Heading,
    to: Heading,
}

impl Outline {
    /// `contains` is asked once about each column and row in the ranges. Nothing outside them is in
    /// the set.
    pub fn trace(
        columns: Range<usize>,
        rows: Range<usize>,
        contains: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let mut walk = Walk::new(columns, rows, contains);
        let mut loops = Vec::new();
        for y in walk.rows.clone() {
            for x in walk.columns.clone() {
                // Every loop runs along the top of some cell.
                if walk.has(x, y) && !walk.has(x, y - 1) && !walk.passed[walk.index(x, y)] {
                    loops.push(walk.around(x, y));
                }
            }
        }
        Self { loops }
    }

    /// The path for cells that are `cell` wide. Outer corners are rounded by `radius`. Lower edges
    /// are raised by `lift`, so that a path with none shows beneath as the shape's thickness.
    pub fn path(&self, cell: i32, radius: i32, lift: i32) -> String {
        let mut path = String::new();
        for corners in &self.loops {
            for (index, &Corner { x, y, from, to }) in corners.iter().enumerate() {
                let command = if index == 0 { 'M' } else { 'L' };
                let is_low = from == WEST || to == WEST;
                let (x, y) = (x * cell, if is_low { y * cell - lift } else { y * cell });
                if radius > 0 && to == right_of(from) {
                    let (start, end) = (
                        (x - radius * from.0, y - radius * from.1),
                        (x + radius * to.0, y + radius * to.1),
                    );
                    _ = write!(
                        path,
                        "{command}{} {}Q{x} {y} {} {}",
                        start.0, start.1, end.0, end.1
                    );
                } else {
                    _ = write!(path, "{command}{x} {y}");
                }
            }
            path.push('z');
        }
        path
    }
}

struct Walk {
    columns: Range<i32>,
    rows: Range<i32>,
    inside: Vec<bool>,
    /// The cells whose top edge is part of a loop already.
    passed: Vec<bool>,
}

impl Walk {
    fn new(
        columns: Range<usize>,
        rows: Range<usize>,
        contains: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let mut inside = Vec::with_capacity(columns.len() * rows.len());
        for row in rows.clone() {
            inside.extend(columns.clone().map(|column| contains(column, row)));
        }
        let signed = |range: Range<usize>| range.start as i32..range.end as i32;
        Self {
            columns: signed(columns),
            rows: signed(rows),
            passed: vec![false; inside.len()],
            inside,
        }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.rows.start) * (self.columns.end - self.columns.start) + x - self.columns.start)
            as usize
    }

    fn has(&self, x: i32, y: i32) -> bool {
        self.columns.contains(&x) && self.rows.contains(&y) && self.inside[self.index(x, y)]
    }

    /// Walks from the top of a cell, keeping the outside on its left, until it is back there.
    fn around(&mut self, start_x: i32, start_y: i32) -> Vec<Corner> {
        let (mut x, mut y, mut heading) = (start_x, start_y, EAST);
        let mut corners = Vec::new();
        loop {
            if heading == EAST {
                let index = self.index(x, y);
                self.passed[index] = true;
            }
            let left = left_of(heading);
            let ahead = (x + heading.0, y + heading.1);
            let edge_end = (
                x + (1 + heading.0 + left.0) / 2,
                y + (1 + heading.1 + left.1) / 2,
            );
            let next_heading = if !self.has(ahead.0, ahead.1) {
                right_of(heading)
            } else if self.has(ahead.0 + left.0, ahead.1 + left.1) {
                (x, y) = (ahead.0 + left.0, ahead.1 + left.1);
                left
            } else {
                (x, y) = ahead;
                heading
            };
            if next_heading != heading {
                corners.push(Corner {
                    x: edge_end.0,
                    y: edge_end.1,
                    from: heading,
                    to: next_heading,
                });
            }
            heading = next_heading;
            if (x, y, heading) == (start_x, start_y, EAST) {
                return corners;
            }
        }
    }
}

fn left_of((x, y): Heading) -> Heading {
    (y, -x)
}

fn right_of((x, y): Heading) -> Heading {
    (-y, x)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many times the loops wind round a cell, counted on the way to it from the left.
    fn winding(outline: &Outline, column: i32, row: i32) -> i32 {
        let mut winding = 0;
        for corners in &outline.loops {
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                if from.x <= column && (from.y.min(to.y)..from.y.max(to.y)).contains(&row) {
                    winding -= from.to.1;
                }
            }
        }
        winding
    }

    #[test]
    fn every_set_of_four_by_four_cells_is_filled_exactly() {
        for set in 0..1 << 16 {
            let contains = |column: usize, row: usize| set >> (4 * (row - 1) + column - 2) & 1 == 1;
            let outline = Outline::trace(2..6, 1..5, &contains);
            for (column, row) in (2..6).flat_map(|column| (1..5).map(move |row| (column, row))) {
                assert_eq!(
                    winding(&outline, column as i32, row as i32),
                    contains(column, row).into(),
                    "{set:016b}"
                );
            }
        }
    }

    #[test]
    fn only_outer_corners_are_rounded_and_only_lower_edges_lifted() {
        let hook = Outline::trace(0..2, 0..2, &|column, row| (column, row) != (1, 1));
        assert_eq!(hook.path(10, 3, 0).matches('Q').count(), 5);
        assert_eq!(hook.path(10, 0, 1), "M20 0L20 9L10 9L10 19L0 19L0 0z");
    }
}
