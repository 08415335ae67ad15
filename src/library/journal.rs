//! The changes to games that the database has yet to take.
//!
//! A database write that begins as a tab closes may never finish. So a changed game is also written
//! to the shared storage, which is done at once, and is removed from there only after the database
//! has committed it. Whichever tab finds such a copy saves it. Each tab writes under keys of its
//! own, so that none overwrites another's move.
//!
//! Version 2 kept every game in the storage in this same form. Its games are therefore migrated
//! like any others that were left behind, and so is whatever a tab of that version goes on writing.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::database::GAME;
use super::{Entry, GameId, Scoring, Storage, Unreadable};

/// Enough to migrate a large library quickly, and few enough that no frame is missed.
const MOST_IN_A_BATCH: usize = 100;

/// One version of a game on its way to the database.
#[derive(Clone, Debug)]
pub struct Unsaved {
    pub entry: Rc<Entry>,
    /// The version that this one was played on from. If the database still has that, nothing needs
    /// merging.
    pub replaces: Option<Rc<Entry>>,
    /// Its key in the storage. A game from a file has none.
    key: Option<String>,
    /// This tab has written it.
    is_own: bool,
}

impl Unsaved {
    /// A copy from another tab, an earlier visit or a file.
    pub fn found(entry: Rc<Entry>, key: Option<String>) -> Self {
        Self {
            entry,
            replaces: None,
            key,
            is_own: false,
        }
    }

    fn write_copy(&self, storage: &dyn Storage) {
        if let Some(key) = &self.key {
            // If the storage is full, the database is still likely to get there in time.
            _ = storage.set(key, &self.entry.to_stored());
        }
    }

    /// Leaves a later version that has been written under the same key. An earlier one is there if
    /// the storage was full.
    fn remove_copy(&self, storage: &dyn Storage) {
        let Some(key) = &self.key else { return };
        let stored = storage
            .get(key)
            .and_then(|text| Entry::from_stored(self.entry.id, &text).ok());
        if stored.is_some_and(|stored| {
            stored == *self.entry || (self.is_own && self.entry.supersedes(&stored))
        }) {
            storage.remove(key);
        }
    }
}

/// The changes that go into one transaction.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub games: Vec<Unsaved>,
    /// Each game as the player saw it when they deleted it.
    pub deletions: Vec<Rc<Entry>>,
    pub rescorings: Vec<(GameId, Scoring)>,
}

pub struct Journal {
    storage: Rc<dyn Storage>,
    /// A game has more than one version here only if several tabs have changed it.
    games: HashMap<GameId, Vec<Unsaved>>,
    deletions: HashMap<GameId, Rc<Entry>>,
    rescorings: HashMap<GameId, Scoring>,
    /// Ends this tab's next key. It starts at random.
    serial: u64,
    old_keys: Vec<OldKey>,
}

/// A key of version 1, which is tidied once the games that were read from it are saved.
pub struct OldKey {
    pub key: String,
    /// The text that was read from it.
    pub found: String,
    /// What could not be read, and is to stay.
    pub rest: Option<String>,
}

impl Journal {
    pub fn new(storage: Rc<dyn Storage>, seed: u64) -> Self {
        Self {
            storage,
            games: HashMap::new(),
            deletions: HashMap::new(),
            rescorings: HashMap::new(),
            serial: seed,
            old_keys: Vec::new(),
        }
    }

    pub fn is_key(key: &str) -> bool {
        key.starts_with(GAME)
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.deletions.is_empty() && self.rescorings.is_empty()
    }

    /// Whether the database's version of this game is out of date.
    pub fn affects(&self, id: GameId) -> bool {
        self.games.contains_key(&id) || self.deletions.contains_key(&id)
    }

    pub fn game_ids(&self) -> Vec<GameId> {
        self.games.keys().copied().collect()
    }

    pub fn games(&self) -> impl Iterator<Item = &Unsaved> {
        self.games.values().flatten()
    }

    pub fn deleted_ids(&self) -> HashSet<GameId> {
        self.deletions.keys().copied().collect()
    }

    /// Records this tab's change from `earlier` to `entry`.
    pub fn write(&mut self, entry: Rc<Entry>, earlier: Option<Rc<Entry>>) {
        self.deletions.remove(&entry.id);
        self.rescorings.remove(&entry.id);
        let earlier = earlier.filter(|earlier| entry.supersedes(earlier));
        let versions = self.games.entry(entry.id).or_default();
        let outdated = versions
            .iter()
            .position(|version| version.is_own && Some(&version.entry) == earlier.as_ref());
        let version = match outdated {
            Some(index) => Unsaved {
                entry,
                ..versions.remove(index)
            },
            None => {
                self.serial = self.serial.wrapping_add(1);
                let key = Some(format!("{}.{:x}", entry.id.key(), self.serial));
                Unsaved {
                    entry,
                    replaces: earlier,
                    key,
                    is_own: true,
                }
            }
        };
        version.write_copy(&*self.storage);
        versions.push(version);
    }

    pub fn write_copies_again(&self) {
        for version in self.games() {
            version.write_copy(&*self.storage);
        }
    }

    /// Takes in the game that the storage has under `key`, and returns it if it is news.
    pub fn read(&mut self, key: &str) -> Result<Option<Rc<Entry>>, Unreadable> {
        let Some(text) = self.storage.get(key) else {
            return Ok(None);
        };
        let id = key.split('.').nth(1).ok_or(Unreadable)?.parse()?;
        let entry = Rc::new(Entry::from_stored(id, &text)?);
        let is_known = |version: &Unsaved| {
            version.key.as_deref() == Some(key) && (version.is_own || version.entry == entry)
        };
        if self
            .games
            .get(&id)
            .is_some_and(|versions| versions.iter().any(is_known))
        {
            return Ok(None);
        }
        self.add(Unsaved::found(entry.clone(), Some(key.to_owned())));
        Ok(Some(entry))
    }

    pub fn add(&mut self, version: Unsaved) {
        self.deletions.remove(&version.entry.id);
        self.games
            .entry(version.entry.id)
            .or_default()
            .push(version);
    }

    pub fn delete(&mut self, entry: Rc<Entry>) {
        for version in self.games.remove(&entry.id).unwrap_or_default() {
            version.remove_copy(&*self.storage);
        }
        self.deletions.insert(entry.id, entry);
    }

    pub fn rescore(&mut self, id: GameId, scoring: Scoring) {
        self.rescorings.insert(id, scoring);
    }

    pub fn retire_later(&mut self, old_key: OldKey) {
        self.old_keys.push(old_key);
    }

    pub fn next_batch(&self) -> Batch {
        Batch {
            games: self.games().take(MOST_IN_A_BATCH).cloned().collect(),
            deletions: self
                .deletions
                .values()
                .take(MOST_IN_A_BATCH)
                .cloned()
                .collect(),
            rescorings: self
                .rescorings
                .iter()
                .take(MOST_IN_A_BATCH)
                .map(|(&id, &scoring)| (id, scoring))
                .collect(),
        }
    }

    /// Forgets what the database has committed. More may have happened to the same games since the
    /// batch was taken.
    pub fn committed(&mut self, batch: &Batch) {
        for saved in &batch.games {
            saved.remove_copy(&*self.storage);
            let Some(versions) = self.games.get_mut(&saved.entry.id) else {
                continue;
            };
            versions.retain(|version| version.key != saved.key || version.entry != saved.entry);
            if let Some(later) = versions
                .iter_mut()
                .find(|version| version.is_own && version.key == saved.key)
            {
                later.replaces = Some(saved.entry.clone());
            }
            if versions.is_empty() {
                self.games.remove(&saved.entry.id);
            }
        }
        for deleted in &batch.deletions {
            if self.deletions.get(&deleted.id) == Some(deleted) {
                self.deletions.remove(&deleted.id);
            }
        }
        for (id, scoring) in &batch.rescorings {
            if self.rescorings.get(id) == Some(scoring) {
                self.rescorings.remove(id);
            }
        }
        if self.is_empty() {
            self.retire_old_keys();
        }
    }

    fn retire_old_keys(&mut self) {
        for OldKey { key, found, rest } in self.old_keys.drain(..) {
            // A tab that still runs version 1 may have stored something else there since.
            if self.storage.get(&key) == Some(found) {
                match rest {
                    Some(rest) => _ = self.storage.set(&key, &rest),
                    None => self.storage.remove(&key),
                }
            }
        }
    }
}
