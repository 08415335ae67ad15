//! The page's own parameters, as they stand in the address.

use super::{Env, Instant, Query};

/// Browsers refuse a page that rewrites its address too often, and Safari throws after 100 times in
/// 30 seconds. So [`Address::write_paced`] writes `BURST` times at once, and after that once in
/// each `INTERVAL_MS`.
const INTERVAL_MS: u64 = 500;
const BURST: u64 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    query: Query,
    /// A token bucket: each write moves this on by an interval, and it may run `BURST` intervals
    /// ahead of the clock.
    paid_until: Instant,
    /// The address is behind the page.
    is_waiting: bool,
}

impl Address {
    /// The page's part of `query`, unless that is only the echo of what the page wrote itself.
    pub fn read(&mut self, query: &Query) -> Option<Query> {
        let link = query.page_parameters();
        let is_news = link != self.query;
        self.query = link.clone();
        is_news.then_some(link)
    }

    pub fn write(&mut self, query: Query, env: &mut Env) {
        self.is_waiting = false;
        // After Back the address changes a moment before the page is told. Writing in that moment
        // would overwrite the place that the visitor has gone back to.
        let has_unread_change = env.page_parameters() != self.query;
        if query != self.query && !has_unread_change {
            self.query = query.clone();
            self.paid_until = self.paid_until.max(env.now) + INTERVAL_MS;
            env.set_page_parameters(query);
        }
    }

    /// For a place that changes as fast as a slider moves. Call it again at the
    /// [`deadline`](Self::deadline).
    pub fn write_paced(&mut self, query: Query, env: &mut Env) {
        self.is_waiting = query != self.query;
        if self.deadline().is_none_or(|deadline| deadline <= env.now) {
            self.write(query, env);
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.is_waiting
            .then(|| self.paid_until.saturating_sub(BURST * INTERVAL_MS))
    }
}
