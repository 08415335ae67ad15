//! A browser for tests: tabs that run any page's state over shared fake storage and a fake clock.

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use super::{Effect, Env, Event, Query, State};
use crate::library::Library;
use crate::library::fake::FakeStorage;

/// Noon on 2026-12-25, in UTC.
const FIRST_DATE: u64 = 1_798_200_000_000;

#[derive(Clone, Default)]
pub struct Browser {
    pub storage: FakeStorage,
    /// Hours ahead of UTC.
    pub zone: Rc<Cell<i64>>,
    now: Rc<Cell<u64>>,
    seed: Rc<Cell<u64>>,
}

impl Browser {
    pub fn with(storage: FakeStorage) -> Self {
        Self { storage, ..Self::default() }
    }

    pub fn tab<S: State>(&self, query: &str) -> Tab<S> {
        self.load(FakeStorage::default(), Query::parse(query))
    }

    /// The library as a new tab would find it.
    pub fn library(&self) -> Library {
        self.library_of(FakeStorage::default())
    }

    fn library_of(&self, session: FakeStorage) -> Library {
        Library::open(Box::new(self.storage.clone()), Box::new(session), FIRST_DATE + self.now.get())
    }

    fn load<S: State>(&self, session: FakeStorage, address: Query) -> Tab<S> {
        Tab::mount(self.clone(), self.library_of(session.clone()), session, address.with_frame_name())
    }

    fn env<'a>(&self, library: &'a Library, address: &Query) -> Env<'a> {
        self.seed.set(self.seed.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
        let (now, zone) = (self.now.get(), self.zone.get() * 3_600_000);
        Env::new(library, now, FIRST_DATE + now, zone, self.seed.get(), address)
    }
}

pub struct Tab<S> {
    pub browser: Browser,
    pub library: Library,
    pub address: Query,
    /// The sounds and downloads so far.
    pub output: Vec<Effect>,
    state: S,
    session: FakeStorage,
}

impl<S> Deref for Tab<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}

impl<S: State> Tab<S> {
    /// The only tab of a new browser.
    pub fn open(query: &str) -> Self {
        Browser::default().tab(query)
    }

    fn mount(browser: Browser, library: Library, session: FakeStorage, address: Query) -> Self {
        let mut env = browser.env(&library, &address);
        let state = S::open(address.clone(), &mut env);
        let effects = env.into_effects();
        let mut tab = Self { browser, library, address, output: Vec::new(), state, session };
        tab.perform(effects);
        tab.send(Event::Library);
        tab.send(Event::Visible(true));
        tab
    }

    pub fn send(&mut self, msg: impl Into<S::Msg>) {
        let mut env = self.browser.env(&self.library, &self.address);
        self.state.update(msg.into(), &mut env);
        let effects = env.into_effects();
        self.perform(effects);
    }

    /// Follows a link to the same page.
    pub fn go(&mut self, query: &str) {
        self.address = Query::parse(query);
        self.send(Event::Address(self.address.clone()));
    }

    /// Follows a link to any page, without a reload.
    pub fn visit<T: State>(mut self, query: &str) -> Tab<T> {
        self.send(Event::Visible(false));
        let address = Query::parse(query).join(self.address.lasting());
        Tab::mount(self.browser, self.library, self.session, address)
    }

    pub fn reload(&mut self) {
        self.reload_at(&self.address.to_string());
    }

    pub fn reload_at(&mut self, query: &str) {
        self.send(Event::Visible(false));
        *self = self.browser.load(self.session.clone(), Query::parse(query));
    }

    pub fn close(mut self) {
        self.send(Event::Visible(false));
    }

    /// Lets time pass, and wakes this tab at each of its deadlines.
    pub fn wait(&mut self, millis: u64) {
        let now = self.browser.now.clone();
        let end = now.get() + millis;
        while let Some(deadline) = self.state.deadline().filter(|&deadline| deadline <= end) {
            now.set(deadline.max(now.get()));
            self.send(Event::Time);
        }
        now.set(end);
    }

    /// Delivers the news of what other tabs have stored.
    pub fn hear_other_tabs(&mut self) {
        self.library.refresh_all();
        self.library.retry();
        self.send(Event::Library);
    }

    pub fn last_download(&self) -> Vec<u8> {
        match self.output.last() {
            Some(Effect::Download { bytes, .. }) => bytes.clone(),
            other => panic!("expected a download, found {other:?}"),
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let address = self.address.clone();
        let mut has_changed = false;
        for effect in effects {
            match effect {
                Effect::Keep(change) => {
                    self.library.apply(change);
                    has_changed = true;
                }
                Effect::SetQuery(query) => self.address = query.join(self.address.lasting()),
                Effect::DropParameter(name) => self.address = self.address.without(name),
                Effect::Sound(_) | Effect::Download { .. } => self.output.push(effect),
            }
        }
        if has_changed {
            self.send(Event::Library);
        }
        if self.address != address {
            self.send(Event::Address(self.address.clone()));
        }
    }
}
