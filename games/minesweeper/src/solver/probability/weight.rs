//! Counts of layouts. They are never rounded to zero, so a zero is a proof.

use std::ops::{Add, Mul};

/// Up to this many unknown cells, no count of layouts can overflow an `f64`.
pub const MOST_CELLS_FOR_F64: usize = 1000;

pub trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> {
    fn is_zero(self) -> bool;
    /// `self / whole`, where `whole` is no smaller and not zero.
    fn share_of(self, whole: Self) -> f64;
    fn ln(self) -> f64;
}

impl Weight for f64 {
    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }

    fn ln(self) -> f64 {
        self.ln()
    }
}

/// `digits * BASE^scale`: a float with room for the 2^10000 layouts of the largest board.
#[derive(Clone, Copy)]
pub struct Wide {
    digits: f64,
    scale: i32,
}

/// 2^256. `digits` stays between its inverse and itself, so products cannot leave an `f64`.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    fn new(digits: f64, scale: i32) -> Self {
        if digits >= BASE {
            Self {
                digits: digits / BASE,
                scale: scale + 1,
            }
        } else if digits >= 1.0 / BASE {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self {
                digits: digits * BASE,
                scale: scale - 1,
            }
        } else {
            // Far below any other scale, so that a sum takes the other term's.
            Self {
                digits: 0.0,
                scale: i32::MIN / 4,
            }
        }
    }
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (high, low) = if self.scale >= other.scale {
            (self, other)
        } else {
            (other, self)
        };
        let shift = [1.0, 1.0 / BASE, 1.0 / (BASE * BASE)].get((high.scale - low.scale) as usize);
        Self::new(high.digits + low.digits * shift.unwrap_or(&0.0), high.scale)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Weight for Wide {
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self.digits / whole.digits * BASE.powi(self.scale - whole.scale)
    }

    fn ln(self) -> f64 {
        self.digits.ln() + f64::from(self.scale) * BASE.ln()
    }
}

/// The ways to choose 0, 1, ... `most` of `cells` cells.
pub fn binomials<W: Weight>(cells: usize, most: usize) -> Vec<W> {
    let mut row = vec![W::from(1.0)];
    for chosen in 0..most.min(cells) {
        row.push(row[chosen] * W::from((cells - chosen) as f64 / (chosen + 1) as f64));
    }
    row
}
