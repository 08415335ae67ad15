//! Where a group's count goes: close to the group, within the board, and over nothing that has to
//! be read.

/// In pixels, as the style sheet draws it.
const HEIGHT: i32 = 20;
const PADDING: i32 = 16;
/// A label goes no further from its group than this many cells.
const REACH: i32 = 4;

/// A column and a row.
pub type Place = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// The middle of a cell, where its number or its icon is.
    pub fn middle_of((column, row): Place, cell: i32) -> Self {
        let margin = cell / 5;
        Self {
            left: column * cell + margin,
            top: row * cell + margin,
            width: cell - 2 * margin,
            height: cell - 2 * margin,
        }
    }

    fn overlaps(self, other: Self) -> bool {
        self.gap_to(other) == (0, 0)
    }

    /// Across and down.
    fn gap_to(self, other: Self) -> (i32, i32) {
        let gap = |start: i32, length: i32, other_start: i32, other_length: i32| {
            (other_start + 1 - start - length)
                .max(start + 1 - other_start - other_length)
                .max(0)
        };
        (
            gap(self.left, self.width, other.left, other.width),
            gap(self.top, self.height, other.top, other.height),
        )
    }
}

/// A board, and what is on it.
pub struct Surroundings {
    /// A cell's side, and the board's width and height, in pixels.
    pub cell: i32,
    pub size: (i32, i32),
    /// Marked cells and earlier labels.
    pub must_show: Vec<Rect>,
    /// Other numbers and flags.
    pub should_show: Vec<Rect>,
}

impl Surroundings {
    /// The best place for `text` beside the cells of `group`. Later labels keep clear of it.
    pub fn place(&mut self, text: &str, group: &[Place]) -> Option<Rect> {
        let letters: i32 = text
            .chars()
            .map(|letter| if letter.is_ascii() { 7 } else { 12 })
            .sum();
        let (width, step) = (letters + PADDING, (self.cell / 4).max(1));
        let centre_x = group
            .iter()
            .map(|(column, _)| column * self.cell + self.cell / 2)
            .sum::<i32>()
            .checked_div(group.len() as i32)?;
        let centre_y = group
            .iter()
            .map(|(_, row)| row * self.cell + self.cell / 2)
            .sum::<i32>()
            / group.len() as i32;
        // A long group may be far from its own centre, so the search is around the cell that is
        // nearest to that.
        let from_centre = |&(column, row): &Place| {
            (column * self.cell - centre_x).abs() + (row * self.cell - centre_y).abs()
        };
        let (column, row) = group.iter().copied().min_by_key(from_centre)?;
        let cell = self.cell;
        let around = |index: i32| {
            (-4 * REACH..=4 * REACH).map(move |steps| index * cell + cell / 2 + steps * step)
        };
        let rects = around(row).flat_map(|y| {
            around(column).map(move |x| Rect {
                left: x - width / 2,
                top: y - HEIGHT / 2,
                width,
                height: HEIGHT,
            })
        });

        let cost = |rect: &Rect| {
            let hidden = |others: &[Rect]| {
                others.iter().filter(|other| other.overlaps(*rect)).count() as i32
            };
            let gaps = group
                .iter()
                .map(|&place| rect.gap_to(Rect::middle_of(place, self.cell)));
            let gap = gaps.map(|(across, down)| across + down).min().unwrap_or(0);
            let off_centre =
                (rect.left + width / 2 - centre_x).abs() + (rect.top + HEIGHT / 2 - centre_y).abs();
            self.cell * (40 * hidden(&self.must_show) + 3 * hidden(&self.should_show))
                + 8 * gap
                + off_centre
        };
        let is_inside = |rect: &Rect| {
            rect.left >= 0
                && rect.top >= 0
                && rect.left + width <= self.size.0
                && rect.top + HEIGHT <= self.size.1
        };
        let best = rects.filter(is_inside).min_by_key(cost)?;
        self.must_show.push(best);
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_beside_its_group_within_the_board_and_hides_no_marked_cell() {
        for cell in [16, 24, 40, 64] {
            for (column, row) in (0..8).flat_map(|column| (0..8).map(move |row| (column, row))) {
                let group = [(column, row), (column + 1, row)];
                let marked = [group[0], group[1], (column, row + 1)]
                    .map(|place| Rect::middle_of(place, cell));
                let mut board = Surroundings {
                    cell,
                    size: (9 * cell, 9 * cell),
                    must_show: marked.to_vec(),
                    should_show: Vec::new(),
                };
                let label = board.place("at least 1", &group).unwrap();
                let (across, down) = marked[..2]
                    .iter()
                    .map(|&rect| label.gap_to(rect))
                    .min_by_key(|gap| gap.0 + gap.1)
                    .unwrap();
                assert!(
                    across + down <= cell.max(HEIGHT)
                        && !marked.iter().any(|rect| rect.overlaps(label)),
                    "{cell} {group:?} {label:?}"
                );
                assert!(label.left >= 0 && label.left + label.width <= 9 * cell);
            }
        }
    }
}
