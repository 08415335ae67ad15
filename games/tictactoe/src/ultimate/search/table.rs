//! What the search remembers of the positions it has seen, in a fixed 2 MB.

use super::score::{Score, is_loss, is_win};
use crate::Move;

const SLOTS: usize = 1 << 17;

/// The depth of a result that rests on no estimate, and so holds at any depth.
pub(super) const SOLVED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    /// What `score` says of a position that was searched within this window.
    pub fn of(score: Score, alpha: Score, beta: Score) -> Self {
        if score >= beta {
            Self::AtLeast
        } else if score <= alpha {
            Self::AtMost
        } else {
            Self::Exact
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub hash: u64,
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
    pub best: Move,
}

impl Entry {
    /// Whether it answers a search to this depth within this window.
    pub fn settles(&self, depth: u8, alpha: Score, beta: Score) -> bool {
        let fails_high = self.bound != Bound::AtMost && self.score >= beta;
        let fails_low = self.bound != Bound::AtLeast && self.score <= alpha;
        if self.depth >= depth {
            fails_high || fails_low || self.bound == Bound::Exact
        } else {
            // A proof holds however shallow the search that found it.
            (fails_high && is_win(self.score)) || (fails_low && is_loss(self.score))
        }
    }
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new() -> Self {
        Self(vec![None; SLOTS])
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.0[slot(hash)].filter(|entry| entry.hash == hash)
    }

    /// Replaces whatever shares its slot: the newer entry is the likelier to be needed again.
    pub fn insert(&mut self, entry: Entry) {
        self.0[slot(entry.hash)] = Some(entry);
    }
}

fn slot(hash: u64) -> usize {
    hash as usize % SLOTS
}
