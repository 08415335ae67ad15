//! How each day's board went, and the streaks that the days make.
//!
//! The days are kept apart from the games, so that deleting or importing a game changes no day that
//! is decided.

use std::fmt;
use std::str::FromStr;

use calendar::Day;

use super::entry::{LAST_DATE, next};
use super::{Entry, GameId, Outcome, Scoring, Unreadable};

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
        let number = self.0.checked_sub(FIRST_DAILY_ID)?;
        (number <= LAST_DATE / Day::MILLIS).then_some(Day(number as u32))
    }
}

/// The attempt that counts for a day: the first, if it was begun on that day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayResult {
    Begun,
    Won { millis: u32, had_help: bool },
    Lost,
}

impl fmt::Display for DayResult {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Begun => write!(formatter, "begun"),
            Self::Won {
                millis,
                had_help: false,
            } => write!(formatter, "{millis} won"),
            Self::Won {
                millis,
                had_help: true,
            } => write!(formatter, "{millis} assisted"),
            Self::Lost => write!(formatter, "lost"),
        }
    }
}

impl FromStr for DayResult {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let won = |had_help| {
            Ok(Self::Won {
                millis: next(&mut text.split(' '))?,
                had_help,
            })
        };
        match text.split_once(' ').map_or(text, |(_, word)| word) {
            "begun" => Ok(Self::Begun),
            "won" => won(false),
            "assisted" => won(true),
            "lost" => Ok(Self::Lost),
            _ => Err(Unreadable),
        }
    }
}

/// In the order of the calendar.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(Vec<(Day, DayResult)>);

impl Days {
    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(text: &str) -> Self {
        let mut days = Self::default();
        for line in text.lines() {
            _ = days.read_line(line);
        }
        days
    }

    /// Reads a line such as `day.2026-12-25 83000 won`.
    pub(super) fn read_line(&mut self, line: &str) -> Result<(), Unreadable> {
        let fields = &mut line.strip_prefix("day.").ok_or(Unreadable)?.splitn(2, ' ');
        self.record(next(fields)?, next(fields)?);
        Ok(())
    }

    pub fn get(&self, day: Day) -> Option<DayResult> {
        self.place(day).ok().map(|index| self.0[index].1)
    }

    pub fn first(&self) -> Option<Day> {
        self.0.first().map(|&(day, _)| day)
    }

    /// Whether the day's attempt has been won or lost.
    pub fn is_decided(&self, day: Day) -> bool {
        self.get(day)
            .is_some_and(|result| result != DayResult::Begun)
    }

    /// The boards won one day after another, up to and including `last`. A win with help neither
    /// adds to a streak nor ends it.
    pub fn streak_on(&self, last: Day) -> u32 {
        let results = (0..=last.0).rev().map(|day| self.get(Day(day)));
        let wins = results.map_while(|result| match result {
            Some(DayResult::Won { had_help, .. }) => Some(u32::from(!had_help)),
            _ => None,
        });
        wins.sum()
    }

    /// The streak that is still alive. Today's board need not be played yet, and yesterday's may
    /// still be under way.
    pub fn streak(&self, today: Day) -> u32 {
        let is_decided_by_now =
            |&day: &Day| day.0 <= today.0 + MOST_DAYS_AHEAD && self.is_decided(day);
        let Some(last) = self.0.iter().map(|&(day, _)| day).rfind(is_decided_by_now) else {
            return 0;
        };
        let next = Day(last.0 + 1);
        let is_alive = next >= today || self.unfinished_yesterday(today) == Some(next);
        if is_alive { self.streak_on(last) } else { 0 }
    }

    pub fn best_streak(&self) -> u32 {
        let is_won = |day| matches!(self.get(day), Some(DayResult::Won { .. }));
        let ends_of_streaks = self
            .0
            .iter()
            .map(|&(day, _)| day)
            .filter(|day| !is_won(Day(day.0 + 1)));
        ends_of_streaks
            .map(|day| self.streak_on(day))
            .max()
            .unwrap_or(0)
    }

    /// Yesterday, if its board was begun in time and can still be finished.
    pub fn unfinished_yesterday(&self, today: Day) -> Option<Day> {
        today
            .previous()
            .filter(|&day| self.get(day) == Some(DayResult::Begun))
    }

    /// Takes the day's result from a game, if that is an attempt that counts.
    pub(super) fn note(&mut self, entry: &Entry) {
        let summary = &entry.summary;
        let Some(day) = entry
            .id
            .day()
            .filter(|_| summary.scoring != Scoring::Unscored)
        else {
            return;
        };
        let result = match summary.outcome {
            Outcome::Unfinished => DayResult::Begun,
            Outcome::Won => DayResult::Won {
                millis: summary.millis,
                had_help: summary.scoring == Scoring::Assisted,
            },
            Outcome::Drawn | Outcome::Lost => DayResult::Lost,
        };
        self.record(day, result);
    }

    /// Adds what `other` knows of the days that are not decided here.
    pub(super) fn merge(&mut self, other: &Self) {
        for &(day, result) in &other.0 {
            self.record(day, result);
        }
    }

    fn record(&mut self, day: Day, result: DayResult) {
        match self.place(day) {
            Ok(index) if !self.is_decided(day) => self.0[index].1 = result,
            Ok(_) => {}
            Err(index) => self.0.insert(index, (day, result)),
        }
    }

    /// Where the day is, or else where it belongs.
    fn place(&self, day: Day) -> Result<usize, usize> {
        self.0.binary_search_by_key(&day, |&(day, _)| day)
    }
}

impl fmt::Display for Days {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|(day, result)| writeln!(formatter, "day.{day} {result}"))
    }
}
