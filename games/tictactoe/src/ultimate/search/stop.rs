//! Ending a search when its caller says so.

/// How many positions are visited between two calls of `should_stop`, since reading a clock is
/// slow. It is more than a search of depth 1 visits, so that one is always finished.
pub const POSITIONS_PER_CHECK: u32 = 1024;

/// A `should_stop` that limits work instead of time, so that a search can be repeated exactly.
pub fn stop_after(positions: u32) -> impl FnMut() -> bool {
    let mut left = positions;
    move || {
        left = left.saturating_sub(POSITIONS_PER_CHECK);
        left == 0
    }
}

/// Time ran out, and the unfinished part of the search is worthless.
pub(super) struct Stopped;

pub(super) struct Timekeeper<'a> {
    should_stop: &'a mut dyn FnMut() -> bool,
    positions_since_check: u32,
    has_stopped: bool,
}

impl<'a> Timekeeper<'a> {
    pub fn new(should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self {
            should_stop,
            positions_since_check: 0,
            has_stopped: false,
        }
    }

    pub fn count_position(&mut self) {
        self.positions_since_check += 1;
    }

    pub fn check(&mut self) -> Result<(), Stopped> {
        if self.positions_since_check >= POSITIONS_PER_CHECK {
            self.positions_since_check -= POSITIONS_PER_CHECK;
            self.has_stopped |= (self.should_stop)();
        }
        if self.has_stopped {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }
}
