//! Where a game's time went.

use crate::Game;

/// Anything shorter is the time that a move takes.
const SHORTEST_PAUSE_MS: u32 = 1_000;
const PAUSES_TOLD: usize = 3;

/// Time spent thinking while the clock ran. It has nothing to do with pausing the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    /// How many moves had been made.
    pub step: usize,
    pub millis: u32,
}

impl Pause {
    pub fn seconds(self) -> u32 {
        self.millis.saturating_add(500) / 1_000
    }
}

impl Game {
    /// How long the player looked at the position after each number of moves, from none on.
    pub fn waits(&self) -> Vec<u32> {
        let earlier = [0]
            .into_iter()
            .chain(self.moves().iter().map(|step| step.at));
        self.moves()
            .iter()
            .zip(earlier)
            .map(|(step, before)| step.at - before)
            .collect()
    }

    /// Up to three, the longest first.
    pub fn longest_pauses(&self) -> Vec<Pause> {
        let mut longest: Vec<Pause> = Vec::new();
        for (step, millis) in self
            .waits()
            .into_iter()
            .enumerate()
            .filter(|&(_, millis)| millis >= SHORTEST_PAUSE_MS)
        {
            longest.insert(
                longest.partition_point(|pause| pause.millis >= millis),
                Pause { step, millis },
            );
            longest.truncate(PAUSES_TOLD);
        }
        longest
    }
}
