//! Deliberate error, which varies the games and in a large dose weakens the play.

use super::node::scramble;
use super::score::Score;

/// A seeded error in every estimate, of up to `points` either way. Proofs are not affected.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    pub points: u16,
    pub seed: u64,
}

impl Noise {
    /// Tied to the position, so that it is the same by whichever moves the position is reached.
    pub(super) fn at(self, hash: u64) -> Score {
        let roll = scramble(hash ^ self.seed) as i16;
        Score::from(roll) * Score::from(self.points) / Score::from(i16::MAX)
    }
}
