//! A board inside a margin, so that the solver's inner loops never test for an edge.

use crate::{CellId, Size};

/// An index into a [`Grid`].
pub type Spot = usize;

/// Two numbers share a cell only if they are at most this far apart.
pub const MARGIN: usize = 2;

/// Steps to a cell's neighbours. Step `7 - i` undoes step `i`.
pub const STEPS: [(isize, isize); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

#[derive(Clone, Copy)]
pub struct Grid {
    size: Size,
    stride: usize,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        // One gap serves as the right margin of a row and the left margin of the next.
        Self {
            size,
            stride: size.width() + MARGIN,
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn len(self) -> usize {
        (self.size.height() + 2 * MARGIN) * self.stride + MARGIN
    }

    pub fn spot(self, cell: CellId) -> Spot {
        (self.size.row(cell) + MARGIN) * self.stride + self.size.column(cell) + MARGIN
    }

    pub fn cell(self, spot: Spot) -> CellId {
        self.size
            .nearest(spot % self.stride - MARGIN, spot / self.stride - MARGIN)
    }

    /// The board's spots in reading order.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (MARGIN..MARGIN + self.size.height())
            .flat_map(move |row| row * self.stride + MARGIN..(row + 1) * self.stride)
    }

    pub fn step(self, spot: Spot, (right, down): (isize, isize)) -> Spot {
        spot.wrapping_add_signed(down * self.stride as isize + right)
    }

    /// In the order of [`STEPS`]. Some may lie in the margin.
    pub fn around(self, spot: Spot) -> [Spot; 8] {
        let up = spot - self.stride;
        let down = spot + self.stride;
        [
            up - 1,
            up,
            up + 1,
            spot - 1,
            spot + 1,
            down - 1,
            down,
            down + 1,
        ]
    }
}

/// The places of the set bits, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let place = set.trailing_zeros() as usize;
        // Clears the lowest set bit.
        set &= set - 1;
        Some(place)
    })
}
