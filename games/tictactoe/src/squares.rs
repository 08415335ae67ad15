//! A set of squares, as nine bits.

use std::ops::{BitAnd, BitOr, Not};

use crate::Square;

/// Squares of one grid. In Ultimate's large grid, each square stands for a small board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Squares(u16);

/// Each octal digit is a row, and square 0 is the lowest bit.
pub(crate) const LINES: [Squares; 8] = [
    Squares(0o007),
    Squares(0o070),
    Squares(0o700),
    Squares(0o111),
    Squares(0o222),
    Squares(0o444),
    Squares(0o421),
    Squares(0o124),
];

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0o777);

    pub fn only(square: Square) -> Self {
        Self(1 << square.index())
    }

    /// All 512 sets, in the order of [`index`](Self::index).
    pub fn every_set() -> impl Iterator<Item = Self> {
        (0..=Self::ALL.0).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn contains(self, square: Square) -> bool {
        self.meets(Self::only(square))
    }

    pub fn set(&mut self, square: Square, is_in: bool) {
        let only = Self::only(square);
        *self = if is_in { *self | only } else { *self & !only };
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn covers(self, other: Self) -> bool {
        self & other == other
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has_line(self) -> bool {
        LINES.iter().any(|&line| self.covers(line))
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Square::at(rest.trailing_zeros() as usize))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Squares {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares
            .into_iter()
            .fold(Self::NONE, |set, square| set | Self::only(square))
    }
}
