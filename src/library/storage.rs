//! What the library needs of a browser's storage, and a copy of it that outlives failed writes.

use std::collections::{HashMap, HashSet};

/// Other sites on the same origin share the storage, so every stored key begins with this.
pub const KEY_PREFIX: &str = "game-world:";

/// The storage is full or blocked.
#[derive(Debug, PartialEq, Eq)]
pub struct Refused;

/// Text under keys, which here come without [`KEY_PREFIX`].
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
}

/// All of a [`Storage`] in memory, along with whatever it has refused to take.
pub struct Mirror {
    storage: Box<dyn Storage>,
    values: HashMap<String, String>,
    unsaved: HashSet<String>,
}

impl Mirror {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let mut mirror = Self { storage, values: HashMap::new(), unsaved: HashSet::new() };
        for key in mirror.storage.keys() {
            mirror.reread(&key);
        }
        mirror
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// What the storage holds right now, which another tab may have changed.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    /// Every key, whether it is in the storage, in memory or both.
    pub fn all_keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| !self.values.contains_key(key));
        keys.extend(self.values.keys().cloned());
        keys
    }

    pub fn unsaved(&self) -> &HashSet<String> {
        &self.unsaved
    }

    /// Characters in all keys and values, which is how browsers count.
    pub fn size(&self) -> usize {
        self.iter().map(|(key, value)| KEY_PREFIX.len() + key.len() + value.len()).sum()
    }

    /// A value that a newer version stored is never replaced: ours then lives in memory only.
    pub fn set(&mut self, key: &str, value: String) {
        let is_taken = self.storage.get(key).is_some_and(|stored| version(&stored) > version(&value));
        if is_taken || self.storage.set(key, &value).is_ok() {
            self.unsaved.remove(key);
        } else {
            self.unsaved.insert(key.to_owned());
        }
        self.values.insert(key.to_owned(), value);
    }

    /// Whether a newer version than that of `value` has been seen under `key`.
    pub fn holds_newer(&self, key: &str, value: &str) -> bool {
        self.get(key).is_some_and(|held| version(held) > version(value))
    }

    pub fn remove(&mut self, key: &str) {
        self.storage.remove(key);
        self.values.remove(key);
        self.unsaved.remove(key);
    }

    /// Replaces the copy in memory with what the storage holds.
    pub fn reread(&mut self, key: &str) {
        self.unsaved.remove(key);
        match self.storage.get(key) {
            Some(value) => self.values.insert(key.to_owned(), value),
            None => self.values.remove(key),
        };
    }
}

/// Every value begins with the version of its format, such as `2:`.
fn version(value: &str) -> Option<u32> {
    value.split_once(':')?.0.parse().ok()
}
