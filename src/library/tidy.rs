//! The only two rules by which the library lets anything go.

use super::kinds::minesweeper::Level;
use super::{Bookmark, Entry, GameId, Kind, Library, Slot};

/// Characters in all keys and values. Browsers give about 5 MB to all the sites of an origin.
pub const BUDGET: usize = 2_000_000;
/// Kept free for the games that are played until the next tidying.
const HEADROOM: usize = 100_000;

/// An opening stays for as long as a bookmark names it or it is one of this many latest games,
const LATEST: usize = 20;
/// and for long enough that its "Restore" has passed.
const OPENING_LIFE_MS: u64 = 60_000;
const MOST_OPENING_MOVES: usize = 2;

impl Library {
    pub(super) fn tidy(&mut self, date: u64) {
        self.drop_openings(date);
        self.drop_old_replays();
    }

    fn drop_openings(&mut self, date: u64) {
        let mut spared: Vec<GameId> = self.latest(LATEST, |_| true).iter().map(|entry| entry.id).collect();
        let values = self.tab.iter().chain(self.shared.iter().filter(|(key, _)| Slot::is_key(key)));
        for bookmark in values.filter_map(|(_, value)| Bookmark::from_stored(value).ok()) {
            spared.extend(bookmark.id.into_iter().chain(bookmark.previous));
        }
        for entry in self.latest(usize::MAX, is_opening) {
            if !spared.contains(&entry.id) && date.saturating_sub(entry.played_at) > OPENING_LIFE_MS {
                self.refresh(&entry.id.key());
                // Another tab may have played on.
                if self.get(entry.id) == Some(&entry) {
                    self.delete(entry.id);
                }
            }
        }
    }

    /// Summaries stay, and so do the moves of unfinished games and best times.
    fn drop_old_replays(&mut self) {
        let mut excess = self.shared.size().saturating_sub(BUDGET - HEADROOM);
        if excess == 0 {
            return;
        }
        let best_times = self.best_times();
        for entry in self.latest_first().into_iter().rev() {
            let Some(code) = &entry.code else { continue };
            if excess > 0 && entry.is_finished() && !best_times.contains(&entry.id) {
                excess = excess.saturating_sub(code.len());
                self.put(Entry { code: None, ..entry.revised() });
            }
        }
    }
}

/// A move or two on a random board, which fast players leave by the dozen.
pub fn is_opening(entry: &Entry) -> bool {
    entry.kind == Kind::Minesweeper
        && !entry.is_finished()
        && entry.summary.moves <= MOST_OPENING_MOVES
        && Level::parse(&entry.summary.level).is_some_and(|level| level.source.is_random())
}
