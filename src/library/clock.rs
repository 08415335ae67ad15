//! One clock for a game that is open in several windows.
//!
//! A game is saved with its moves, and not every second. So a window whose clock is running also
//! puts its reading in the shared storage each second, and any other window on that game catches up
//! with it.

use super::entry::next;
use super::{GameId, Library, Unreadable};

pub const KEY: &str = "clock";
/// A running clock is published every second. If it has been silent for longer, its window has
/// gone.
const LONGEST_SILENCE_MS: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockReading {
    pub game: GameId,
    pub millis: u32,
    /// The date of the reading, unless the clock has stopped there.
    pub running_at: Option<u64>,
}

impl ClockReading {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        let fields = &mut text.split(' ');
        Ok(Self {
            game: next(fields)?,
            millis: next(fields)?,
            running_at: next(fields).ok(),
        })
    }
}

impl Library {
    /// What another window's clock reads for this game on `date`.
    pub fn clock_elsewhere(&self, game: GameId, date: u64) -> Option<u32> {
        let reading = self.clock.filter(|reading| reading.game == game)?;
        let since = reading
            .running_at
            .map_or(0, |then| date.saturating_sub(then).min(LONGEST_SILENCE_MS));
        Some(reading.millis.saturating_add(since as u32))
    }

    pub(super) fn publish_clock(
        &mut self,
        ClockReading {
            game,
            millis,
            running_at,
        }: ClockReading,
    ) {
        let date = running_at.map_or("stopped".to_owned(), |date| date.to_string());
        self.clock = None;
        _ = self
            .settings
            .storage()
            .set(KEY, &format!("{game} {millis} {date}"));
    }

    pub(super) fn read_clock(&mut self) {
        self.clock = self
            .settings
            .storage()
            .get(KEY)
            .and_then(|text| ClockReading::parse(&text).ok());
    }
}
