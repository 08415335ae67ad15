//! Storage for tests. Its clones share their contents, as tabs do.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::storage::{KEY_PREFIX, Refused, Storage};

#[derive(Clone, Default)]
pub struct FakeStorage(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    values: BTreeMap<String, String>,
    /// The most characters that fit.
    quota: Option<usize>,
    /// How many more changes take effect, as if the page were then closed.
    changes_left: Option<usize>,
}

impl FakeStorage {
    pub fn with(values: &[(&str, &str)]) -> Self {
        let storage = Self::default();
        for (key, value) in values {
            storage.set(key, value).unwrap();
        }
        storage
    }

    pub fn values(&self) -> BTreeMap<String, String> {
        self.0.borrow().values.clone()
    }

    pub fn size(&self) -> usize {
        self.0.borrow().values.iter().map(|(key, value)| size_of(key, value)).sum()
    }

    /// Makes the storage full but for `room` characters.
    pub fn leave_room(&self, room: usize) {
        let quota = self.size() + room;
        self.0.borrow_mut().quota = Some(quota);
    }

    pub fn block(&self) {
        self.stop_after(0);
    }

    pub fn stop_after(&self, changes: usize) {
        self.0.borrow_mut().changes_left = Some(changes);
    }

    pub fn mend(&self) {
        let mut contents = self.0.borrow_mut();
        contents.quota = None;
        contents.changes_left = None;
    }

    fn allows_change(&self) -> bool {
        match &mut self.0.borrow_mut().changes_left {
            Some(0) => false,
            Some(left) => {
                *left -= 1;
                true
            }
            None => true,
        }
    }
}

impl Storage for FakeStorage {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().values.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().values.get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        let replaced = self.get(key).map_or(0, |old| size_of(key, &old));
        let quota = self.0.borrow().quota;
        let is_full = quota.is_some_and(|quota| self.size() - replaced + size_of(key, value) > quota);
        if is_full || !self.allows_change() {
            return Err(Refused);
        }
        self.0.borrow_mut().values.insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.allows_change() {
            self.0.borrow_mut().values.remove(key);
        }
    }
}

fn size_of(key: &str, value: &str) -> usize {
    KEY_PREFIX.len() + key.len() + value.len()
}
