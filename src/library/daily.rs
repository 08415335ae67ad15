//! The daily boards that have been played, and the streak that they make.

use std::rc::Rc;

use minesweeper::Day;

use super::{Entry, GameId, Library, Outcome, Scoring};

const FIRST_DAILY_ID: u64 = 0xda11_0000_0000_0000;
/// Time zones are up to 26 hours apart, so a traveller's today can be two days before a day played.
const MOST_DAYS_AHEAD: u32 = 2;

impl GameId {
    /// Every tab and every backup agrees on it, so a day can have only one first attempt.
    pub fn daily(day: Day) -> Self {
        Self(FIRST_DAILY_ID + u64::from(day.0))
    }

    /// The day whose first attempt has this id.
    pub fn day(self) -> Option<Day> {
        self.0.checked_sub(FIRST_DAILY_ID)?.try_into().ok().map(Day)
    }
}

impl Library {
    /// The first attempt at a day's board.
    pub fn daily(&self, day: Day) -> Option<&Rc<Entry>> {
        self.get(GameId::daily(day))
    }

    /// Boards won on their own day, one day after another. Today's need not be played yet. A win
    /// with help neither adds to the streak nor ends it.
    pub fn daily_streak(&self, today: Day) -> u32 {
        let mut streak = 0;
        for day in (0..=today.0 + MOST_DAYS_AHEAD).rev().map(Day) {
            match self.daily(day).map(|entry| (entry.summary.outcome, entry.summary.scoring)) {
                Some((Outcome::Won, Scoring::Ranked)) => streak += 1,
                Some((Outcome::Won, Scoring::Assisted)) => {}
                Some((Outcome::Lost, Scoring::Ranked | Scoring::Assisted)) => break,
                _ if day >= today && streak == 0 => {}
                _ => break,
            }
        }
        streak
    }
}
