//! How long a search may go on. It counts work and not time, so that a seed gives the same
//! answer on every machine.

pub struct Budget<'a> {
    limit: usize,
    spent: usize,
    percent: u8,
    progress: &'a mut dyn FnMut(u8),
}

impl<'a> Budget<'a> {
    /// `limit` is in cells visited. `progress` hears each new percentage of it that is spent.
    pub fn new(limit: usize, progress: &'a mut dyn FnMut(u8)) -> Self {
        Self {
            limit,
            spent: 0,
            percent: 0,
            progress,
        }
    }

    pub fn spend(&mut self, work: usize) {
        self.spent += work;
        // In `u64`, because `usize` has only 32 bits in a browser.
        let percent = (100 * self.spent as u64 / self.limit as u64).min(100) as u8;
        if percent > self.percent {
            self.percent = percent;
            (self.progress)(percent);
        }
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.limit
    }

    #[cfg(test)]
    pub fn spent(&self) -> usize {
        self.spent
    }
}
