//! A date on the calendar, in no time zone.
//!
//! ```
//! use calendar::Day;
//!
//! let day: Day = "2026/3/1".parse()?;
//! assert_eq!(day.previous().unwrap().to_string(), "2026-02-28");
//! # Ok::<(), calendar::DayError>(())
//! ```

use std::fmt;
use std::str::FromStr;

use time::Date;

/// The Julian day number of 1970-01-01.
const EPOCH: i32 = 2_440_588;

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DayError {
    #[error("a date is written as year-month-day")]
    Spelling,
    #[error("the calendar has no such date")]
    Impossible,
    #[error("days begin in 1970")]
    TooEarly,
}

impl Day {
    pub const MILLIS: u64 = 86_400_000;

    /// The day of a wall clock that reads `millis` since 1970.
    pub fn at(millis: u64) -> Self {
        Self((millis / Self::MILLIS) as u32)
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> u8 {
        self.date().weekday().number_days_from_monday()
    }

    /// From 1.
    pub fn day_of_month(self) -> u8 {
        self.date().day()
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0 + 1 - u32::from(self.day_of_month()))
    }

    pub fn first_of_next_month(self) -> Self {
        // No month is longer than 31 days, and no two are as short as that together.
        Self(self.first_of_month().0 + 31).first_of_month()
    }

    fn date(self) -> Date {
        Date::from_julian_day(EPOCH.saturating_add_unsigned(self.0)).unwrap_or(Date::MAX)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

impl FromStr for Day {
    type Err = DayError;

    /// Reads `2026-01-05`, also with `/` or `.` and without the zeros. The year has to come first,
    /// and whole, because no other order is unambiguous.
    fn from_str(text: &str) -> Result<Self, DayError> {
        let fields: Vec<&str> = text.split(['-', '/', '.']).map(str::trim).collect();
        let [year, month, day] = fields[..] else {
            return Err(DayError::Spelling);
        };
        let (4, Ok(year), Ok(month), Ok(day)) = (
            year.len(),
            year.parse::<u32>(),
            month.parse::<u8>(),
            day.parse(),
        ) else {
            return Err(DayError::Spelling);
        };
        let date = month
            .try_into()
            .and_then(|month| Date::from_calendar_date(year as i32, month, day));
        let number = date.map_err(|_| DayError::Impossible)?.to_julian_day() - EPOCH;
        number.try_into().map(Self).map_err(|_| DayError::TooEarly)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.date().to_calendar_date();
        write!(formatter, "{year}-{:02}-{day:02}", u8::from(month))
    }
}
