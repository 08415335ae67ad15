//! Every game that the visitor has begun, with their preferences and bookmarks.
//!
//! Pages read the library freely, because reading touches only memory. They write by asking for
//! a [`Change`]. See docs/architecture.md.

pub mod backup;
mod bookmark;
mod daily;
mod entry;
#[cfg(test)]
pub mod fake;
pub mod kinds;
mod merge;
mod migrate;
mod prefs;
mod progress;
mod score;
mod storage;
#[cfg(test)]
pub mod tests;
mod tidy;

use std::collections::{BinaryHeap, HashMap, HashSet};
use std::rc::Rc;

use crc::{CRC_64_XZ, Crc, NoTable};
use minesweeper::coach::Progress;

pub use self::bookmark::{Bookmark, Slot};
pub use self::entry::{Entry, GameId, Outcome, Revision, Scoring, Summary, Unreadable};
pub use self::kinds::{Keepable, Kind};
use self::migrate::OldKey;
pub use self::prefs::{CellSize, Prefs, Theme};
pub use self::score::{League, Score};
use self::storage::Mirror;
pub use self::storage::{KEY_PREFIX, Refused, Storage};
#[cfg(test)]
pub use self::tidy::is_opening;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Keeps each game, unless the library has a copy that supersedes it.
    Put(Vec<Entry>),
    Delete(GameId),
    Bookmark(Slot, Bookmark),
    Prefs(Prefs),
    Progress(Progress),
    CarryScore(League, Score),
    /// Makes room, on this date.
    Tidy(u64),
}

pub struct Library {
    /// What all tabs see.
    shared: Mirror,
    /// What only this tab sees: its bookmarks.
    tab: Mirror,
    entries: HashMap<GameId, Rc<Entry>>,
    prefs: Prefs,
    /// Keys whose values are damaged or come from a newer version. Only a good copy replaces a damaged one.
    unreadable: HashSet<String>,
    /// Keys of version 1, which go once their games are safely stored.
    old_keys: Vec<OldKey>,
}

impl Library {
    pub fn open(shared: Box<dyn Storage>, tab: Box<dyn Storage>, date: u64) -> Self {
        let mut library = Self {
            shared: Mirror::new(shared),
            tab: Mirror::new(tab),
            entries: HashMap::new(),
            prefs: Prefs::default(),
            unreadable: HashSet::new(),
            old_keys: Vec::new(),
        };
        let keys: Vec<String> = library.shared.iter().map(|(key, _)| key.to_owned()).collect();
        for key in &keys {
            library.index(key);
        }
        library.migrate(date);
        library
    }

    pub fn get(&self, id: GameId) -> Option<&Rc<Entry>> {
        self.entries.get(&id)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Rc<Entry>> {
        self.entries.values()
    }

    /// Up to `count` of the `wanted` games, the last played first.
    pub fn latest(&self, count: usize, wanted: impl Fn(&Entry) -> bool) -> Vec<Rc<Entry>> {
        let games = self.entries().filter(|entry| wanted(entry));
        // A heap sorts only as many as are taken from it.
        let mut heap: BinaryHeap<(u64, GameId)> = games.map(|entry| (entry.played_at, entry.id)).collect();
        let ids = std::iter::from_fn(|| heap.pop()).take(count);
        ids.map(|(_, id)| self.entries[&id].clone()).collect()
    }

    pub fn latest_first(&self) -> Vec<Rc<Entry>> {
        self.latest(usize::MAX, |_| true)
    }

    pub fn has_played(&self, kind: Kind) -> bool {
        self.entries().any(|entry| entry.kind == kind)
    }

    pub fn prefs(&self) -> Prefs {
        self.prefs
    }

    /// This tab's own bookmark.
    pub fn own_bookmark(&self, slot: &Slot) -> Option<Bookmark> {
        Bookmark::from_stored(self.tab.get(slot.key())?).ok()
    }

    /// This tab's bookmark, or for a new tab the last one that any tab made.
    pub fn bookmark(&self, slot: &Slot) -> Option<Bookmark> {
        self.own_bookmark(slot).or_else(|| Bookmark::from_stored(self.shared.get(slot.key())?).ok())
    }

    /// Whether the storage holds all of this game, and not only the memory of this visit.
    pub fn is_saved(&self, id: GameId) -> bool {
        self.entries.contains_key(&id) && !self.shared.unsaved().contains(&id.key())
    }

    /// Whether a game, or progress in the lessons, would be lost with this page.
    pub fn has_unsaved(&self) -> bool {
        self.shared.unsaved().iter().any(|key| GameId::from_key(key).is_some() || key == progress::KEY)
    }

    /// The first id from `seed` on that no game has.
    pub fn unused_id(&self, seed: u64) -> GameId {
        let mut id = GameId(seed);
        while self.shared.get(&id.key()).is_some() {
            id = GameId(id.0.wrapping_add(1));
        }
        id
    }

    pub fn is_unreadable(&self, id: GameId) -> bool {
        self.unreadable.contains(&id.key())
    }

    pub fn unreadable_count(&self) -> usize {
        self.unreadable.len()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Put(entries) => {
                for entry in entries {
                    self.put(entry);
                }
            }
            Change::Delete(id) => self.delete(id),
            Change::Bookmark(slot, bookmark) => {
                let value = bookmark.to_stored();
                for mirror in [&mut self.tab, &mut self.shared] {
                    if mirror.get(slot.key()) != Some(&value) {
                        mirror.set(slot.key(), value.clone());
                    }
                }
            }
            Change::Prefs(prefs) => self.set_prefs(prefs),
            Change::Progress(progress) => self.set_progress(&progress),
            Change::CarryScore(league, score) if score == Score::default() => self.shared.remove(&league.key()),
            Change::CarryScore(league, score) => self.shared.set(&league.key(), format!("{}{score}", prefs::VERSION)),
            Change::Tidy(date) => self.tidy(date),
        }
        self.retry();
    }

    /// Offers the storage once more whatever it has refused.
    pub fn retry(&mut self) {
        self.retry_unsaved();
        self.retire_old_keys();
    }

    /// Takes in what another tab has stored under `key`.
    pub fn refresh(&mut self, key: &str) {
        if !self.is_ahead_of_storage(key) {
            self.shared.reread(key);
            self.index(key);
        }
    }

    pub fn refresh_all(&mut self) {
        for key in self.shared.all_keys() {
            self.refresh(&key);
        }
    }

    /// Whether memory holds something under `key` that the storage still has to be given.
    fn is_ahead_of_storage(&self, key: &str) -> bool {
        if !self.shared.unsaved().contains(key) {
            return false;
        }
        let ours = GameId::from_key(key).and_then(|id| self.get(id));
        match (ours, self.shared.stored(key)) {
            (Some(ours), Some(stored)) => {
                Entry::from_stored(ours.id, &stored).is_ok_and(|theirs| ours.supersedes(&theirs))
            }
            _ => true,
        }
    }

    /// Makes sense of the value under `key`.
    fn index(&mut self, key: &str) {
        let value = self.shared.get(key);
        let Some(id) = GameId::from_key(key) else {
            if let Some(text) = value.and_then(|value| value.strip_prefix(prefs::VERSION)) {
                self.prefs.read(key, text);
            }
            return;
        };
        self.entries.remove(&id);
        self.unreadable.remove(key);
        match value.map(|value| Entry::from_stored(id, value)) {
            Some(Ok(entry)) => {
                self.entries.insert(id, Rc::new(entry));
            }
            Some(Err(Unreadable)) => {
                self.unreadable.insert(key.to_owned());
            }
            None => {}
        }
    }

    fn put(&mut self, entry: Entry) {
        let key = entry.id.key();
        // Another tab's news may still be on its way.
        self.refresh(&key);
        let is_wanted = self.get(entry.id).is_none_or(|kept| entry.supersedes(kept));
        let value = entry.to_stored();
        if is_wanted && !self.shared.holds_newer(&key, &value) {
            self.shared.set(&key, value);
            self.unreadable.remove(&key);
            self.entries.insert(entry.id, Rc::new(entry));
        }
    }

    fn delete(&mut self, id: GameId) {
        self.shared.remove(&id.key());
        self.entries.remove(&id);
    }

    fn set_prefs(&mut self, prefs: Prefs) {
        for ((key, old), (_, new)) in self.prefs.values().into_iter().zip(prefs.values()) {
            if new != old {
                self.shared.set(key, format!("{}{new}", prefs::VERSION));
            }
        }
        self.prefs = prefs;
    }

    /// Stops at the first refusal, so that full storage costs a move one more write and no more.
    fn retry_unsaved(&mut self) {
        while let Some(key) = self.shared.unsaved().iter().next().cloned() {
            self.refresh(&key);
            if let Some(value) = self.shared.get(&key).filter(|_| self.shared.unsaved().contains(&key)) {
                self.shared.set(&key, value.to_owned());
            }
            if self.shared.unsaved().contains(&key) {
                return;
            }
        }
    }
}

/// An id that is the same for the same text, in every browser and every release.
pub fn fingerprint(text: &str) -> GameId {
    GameId(Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(text.as_bytes()))
}
