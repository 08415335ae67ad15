//! Advice for a player: what to guess, and how good the past moves were.

mod endgame;
mod guess;
mod review;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::guess::{Guess, best_guess};
pub use self::review::{Judgement, Verdict, review};
use super::Chance;

/// A chance of a mine, rounded for showing without ever rounding to a certainty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Risk {
    Safe,
    /// 0 means under half a percent, and 100 over 99.5.
    Percent(u8),
    Mine,
}

/// A percentage without its sign. Only a proof reads 0 or 100.
impl fmt::Display for Risk {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Safe => formatter.write_str("0"),
            Self::Percent(0) => formatter.write_str("<1"),
            Self::Percent(100) => formatter.write_str(">99"),
            Self::Percent(percent) => percent.fmt(formatter),
            Self::Mine => formatter.write_str("100"),
        }
    }
}

impl From<Chance> for Risk {
    fn from(chance: Chance) -> Self {
        match chance {
            Chance::Open | Chance::Safe => Self::Safe,
            Chance::Mine => Self::Mine,
            Chance::Unsure(probability) => Self::Percent((probability * 100.0).round() as u8),
        }
    }
}
