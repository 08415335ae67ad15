//! A month of daily boards.

use calendar::Day;

use crate::library::{DayResult, Days};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// The first day of the month on show.
    pub month: Day,
    pub today: Day,
    pub days: Days,
}

impl Calendar {
    pub(super) fn new(today: Day) -> Self {
        Self {
            month: today.first_of_month(),
            today,
            days: Days::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.days.first().is_none()
    }

    /// Each day of the month on show, and how it went.
    pub fn results(&self) -> impl Iterator<Item = (Day, Option<DayResult>)> {
        (self.month.0..self.month.first_of_next_month().0)
            .map(|day| (Day(day), self.days.get(Day(day))))
    }

    pub fn has_earlier(&self) -> bool {
        self.days.first().is_some_and(|first| first < self.month)
    }

    pub fn has_later(&self) -> bool {
        self.month.first_of_next_month() <= self.today
    }

    pub(super) fn go_back(&mut self) {
        if let Some(day_before) = self.month.previous().filter(|_| self.has_earlier()) {
            self.month = day_before.first_of_month();
        }
    }

    pub(super) fn go_forward(&mut self) {
        if self.has_later() {
            self.month = self.month.first_of_next_month();
        }
    }

    pub(super) fn read(&mut self, days: &Days, today: Day) {
        self.days.clone_from(days);
        self.today = today;
    }
}
