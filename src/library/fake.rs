//! Storage and a database for tests. Clones share their contents, as tabs do.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::future::Future;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::database::{Access, Database, Row, Transaction};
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
    /// The key of every change so far, for other tabs to hear of.
    news: Vec<String>,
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

    /// The keys that have changed since a tab had heard `heard` of them.
    pub fn news(&self, heard: &mut usize) -> Vec<String> {
        let news = self.0.borrow().news[*heard..].to_vec();
        *heard += news.len();
        news
    }

    /// As another site on the origin might.
    pub fn clear(&self) {
        self.0.borrow_mut().values.clear();
    }

    pub fn size(&self) -> usize {
        self.0
            .borrow()
            .values
            .iter()
            .map(|(key, value)| size_of(key, value))
            .sum()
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
        let is_full =
            quota.is_some_and(|quota| self.size() - replaced + size_of(key, value) > quota);
        if is_full || !self.allows_change() {
            return Err(Refused);
        }
        let mut contents = self.0.borrow_mut();
        contents.values.insert(key.to_owned(), value.to_owned());
        contents.news.push(key.to_owned());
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

/// It answers at once. A test makes it slow by choosing when to run each job.
#[derive(Clone, Default)]
pub struct FakeDatabase(Rc<RefCell<Rows>>);

#[derive(Default)]
struct Rows {
    texts: BTreeMap<String, String>,
    is_full: bool,
    is_blocked: bool,
    news: Vec<String>,
    /// The key of every row that has been asked for.
    reads: Vec<String>,
}

impl FakeDatabase {
    pub fn with(texts: BTreeMap<String, String>) -> Self {
        Self(Rc::new(RefCell::new(Rows {
            texts,
            ..Rows::default()
        })))
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    pub fn news(&self, heard: &mut usize) -> Vec<String> {
        let news = self.0.borrow().news[*heard..].to_vec();
        *heard += news.len();
        news
    }

    pub fn take_reads(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().reads)
    }

    /// It can still be read.
    pub fn fill(&self) {
        self.0.borrow_mut().is_full = true;
    }

    pub fn block(&self) {
        self.0.borrow_mut().is_blocked = true;
    }

    pub fn mend(&self) {
        let mut rows = self.0.borrow_mut();
        rows.is_full = false;
        rows.is_blocked = false;
    }
}

impl Database for FakeDatabase {
    type Transaction = Self;

    async fn begin(&self, _: Access) -> Result<Self, Refused> {
        if self.0.borrow().is_blocked {
            Err(Refused)
        } else {
            Ok(self.clone())
        }
    }
}

impl Transaction for FakeDatabase {
    async fn get(&self, keys: &[String]) -> Result<Vec<Row>, Refused> {
        let mut rows = self.0.borrow_mut();
        rows.reads.extend_from_slice(keys);
        Ok(keys
            .iter()
            .map(|key| (key.clone(), rows.texts.get(key).cloned()))
            .collect())
    }

    async fn scan(&self, prefix: &str, after: &str, limit: usize) -> Result<Vec<Row>, Refused> {
        let is_wanted = |key: &&String| key.starts_with(prefix) && key.as_str() > after;
        let keys: Vec<String> = self
            .0
            .borrow()
            .texts
            .keys()
            .filter(is_wanted)
            .take(limit)
            .cloned()
            .collect();
        self.get(&keys).await
    }

    async fn commit(self, changes: &[Row]) -> Result<(), Refused> {
        let mut rows = self.0.borrow_mut();
        if rows.is_full {
            return Err(Refused);
        }
        for (key, text) in changes {
            match text {
                Some(text) => rows.texts.insert(key.clone(), text.clone()),
                None => rows.texts.remove(key),
            };
            rows.news.push(key.clone());
        }
        Ok(())
    }
}

/// The result of work on a [`FakeDatabase`], which never has to wait.
pub fn run<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("the fake database made something wait"),
    }
}
