//! The small values: preferences, bookmarks, progress in the lessons and carried scores.
//!
//! Each is written to the shared storage at once, and to the database soon after. The storage's
//! copy is the one that counts. The database's takes its place when another site on the origin has
//! filled or cleared the storage.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use minesweeper::coach::Progress;

use super::database::{Row, SETTING};
use super::{League, Library, Prefs, Slot, Storage};

/// Begins every value but a bookmark. boot.js reads the theme and the language in this form, before
/// the first paint.
const VERSION: &str = "1:";
pub const PROGRESS: &str = "minesweeper.progress";
const LIST_PLACE: &str = "list-place";

pub fn is_key(key: &str) -> bool {
    key == PROGRESS || Slot::is_key(key) || League::from_key(key).is_some() || Prefs::has_key(key)
}

pub struct Settings {
    storage: Rc<dyn Storage>,
    values: HashMap<String, String>,
    /// The keys whose values the database has yet to take.
    unsaved: HashSet<String>,
}

impl Settings {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            values: HashMap::new(),
            unsaved: HashSet::new(),
        }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// With its version.
    pub fn value(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    /// Without its version. `None` if that is not ours.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.value(key)?.strip_prefix(VERSION)
    }

    pub fn set_text(&mut self, key: &str, text: &str) {
        self.set_value(key, format!("{VERSION}{text}"));
    }

    /// A value that a newer version has stored is never replaced. Ours then lives in memory only.
    pub fn set_value(&mut self, key: &str, value: String) {
        let stored = self.storage.get(key);
        if stored.as_ref() == Some(&value) && self.value(key) == Some(&value) {
            return;
        }
        if stored.is_none_or(|stored| version(&stored) <= version(&value)) {
            if self.storage.set(key, &value).is_err() {
                // Otherwise the outdated value would count on the next visit.
                self.storage.remove(key);
            }
            self.unsaved.insert(key.to_owned());
        }
        self.values.insert(key.to_owned(), value);
    }

    /// We never remove a value on purpose, so one that has gone from the storage stays in memory.
    pub fn reread(&mut self, key: &str) {
        if let Some(value) = self.storage.get(key) {
            self.values.insert(key.to_owned(), value);
            self.unsaved.insert(key.to_owned());
        }
    }

    /// Takes the database's copy of a value.
    fn take_saved(&mut self, key: &str, saved: String) {
        if self.value(key) == Some(&saved) {
            self.unsaved.remove(key);
        } else if !self.unsaved.contains(key) && self.storage.get(key).is_none() {
            _ = self.storage.set(key, &saved);
            self.values.insert(key.to_owned(), saved);
        }
    }

    pub fn unsaved_rows(&self) -> Vec<Row> {
        self.unsaved
            .iter()
            .map(|key| (format!("{SETTING}{key}"), self.values.get(key).cloned()))
            .collect()
    }
}

/// Every value begins with the version of its format, such as `1:`.
fn version(value: &str) -> Option<u32> {
    value.split_once(':')?.0.parse().ok()
}

impl Library {
    pub fn progress(&self) -> Progress {
        self.settings
            .text(PROGRESS)
            .and_then(Progress::parse)
            .unwrap_or_default()
    }

    /// As [`Change::ListPlace`](super::Change::ListPlace) gave it.
    pub fn list_place(&self) -> &str {
        self.tab.text(LIST_PLACE).unwrap_or_default()
    }

    pub(super) fn set_list_place(&mut self, place: &str) {
        self.tab.set_text(LIST_PLACE, place);
    }

    pub(super) fn set_progress(&mut self, progress: &Progress) {
        if *progress != self.progress() {
            self.settings.set_text(PROGRESS, &progress.to_string());
        }
    }

    pub(super) fn set_prefs(&mut self, prefs: Prefs) {
        for ((key, old), (_, new)) in self.prefs.values().into_iter().zip(prefs.values()) {
            if new != old {
                self.settings.set_text(key, &new);
            }
        }
        self.prefs = prefs;
    }

    /// Takes the database's copy of a setting. Progress is merged, since ours may have begun again
    /// from nothing.
    pub(super) fn take_setting(&mut self, key: &str, saved: String) {
        let saved_progress = saved
            .strip_prefix(VERSION)
            .filter(|_| key == PROGRESS)
            .and_then(Progress::parse);
        self.settings.take_saved(key, saved);
        if let Some(saved_progress) = saved_progress {
            let mut progress = self.progress();
            progress.merge(&saved_progress);
            self.set_progress(&progress);
        }
        self.setting_changed(key);
    }

    /// Follows a value that has come from elsewhere.
    pub(super) fn setting_changed(&mut self, key: &str) {
        if Slot::is_key(key) {
            self.load_bookmarked();
        } else if League::from_key(key).is_some() {
            self.list_revision += 1;
        } else if let Some(text) = self.settings.text(key) {
            self.prefs = self.prefs.with_value(key, text).unwrap_or(self.prefs);
        }
    }
}
