//! A stopwatch that is told the time, and so never counts ticks.

/// A reading of a monotonic clock, in milliseconds from any fixed moment.
pub type Instant = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clock {
    elapsed: u32,
    /// When `elapsed` was brought up to date; `None` while stopped.
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(elapsed: u32) -> Self {
        Self {
            elapsed,
            running_since: None,
        }
    }

    pub fn elapsed(self) -> u32 {
        self.elapsed
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Moves the reading forward to `elapsed`, and never back.
    pub fn advance_to(&mut self, elapsed: u32) {
        self.elapsed = self.elapsed.max(elapsed);
    }

    /// Brings the reading up to `now`, and from there on runs or stands still.
    pub fn set(&mut self, now: Instant, running: bool) {
        let since = self.running_since.unwrap_or(now);
        let passed = u32::try_from(now.saturating_sub(since)).unwrap_or(u32::MAX);
        self.elapsed = self.elapsed.saturating_add(passed);
        self.running_since = running.then_some(now.max(since));
    }
}
