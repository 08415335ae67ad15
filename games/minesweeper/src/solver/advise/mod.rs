//! Advice for a player: what to do next, why, and how good the past moves were.

mod endgame;
mod guess;
mod hint;
mod review;

use serde::{Deserialize, Serialize};

pub use self::guess::best_guess;
pub use self::hint::{Claim, Guess, Hint, Reason, hint};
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

impl From<Chance> for Risk {
    fn from(chance: Chance) -> Self {
        match chance {
            Chance::Open | Chance::Safe => Self::Safe,
            Chance::Mine => Self::Mine,
            Chance::Unsure(probability) => Self::Percent((probability * 100.0).round() as u8),
        }
    }
}
