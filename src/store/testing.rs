//! A browser for tests: tabs that run any page's state over a fake storage, database and clock.

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use workers::{Job, Monitor};

use super::{Effect, Env, Event, Query, Reply, State, Status};
use crate::library::fake::{self, FakeDatabase, FakeStorage};
use crate::library::{Change, DatabaseJob, Done, Library};

/// Noon on 2026-12-25, in UTC.
const FIRST_DATE: u64 = 1_798_200_000_000;

#[derive(Clone, Default)]
pub struct Browser {
    pub storage: FakeStorage,
    pub database: FakeDatabase,
    /// While this is set, the database's work goes on only with [`Tab::step_database`].
    pub is_slow: Rc<Cell<bool>>,
    /// Hours ahead of UTC.
    pub zone: Rc<Cell<i64>>,
    pub now: Rc<Cell<u64>>,
    pub seed: Rc<Cell<u64>>,
}

impl Browser {
    pub fn with(storage: FakeStorage) -> Self {
        Self {
            storage,
            ..Self::default()
        }
    }

    pub fn tab<S: State>(&self, query: &str) -> Tab<S> {
        self.load(FakeStorage::default(), Query::parse(query))
    }

    /// The library as a new tab would find it, with every game loaded.
    pub fn library(&self) -> Library {
        let mut library = self.unopened_library();
        library.catch_up(&self.database);
        library.apply(Change::Load(
            library.summaries().map(|entry| entry.id).collect(),
        ));
        library.catch_up(&self.database);
        library
    }

    /// One that has yet to hear from the database.
    pub fn unopened_library(&self) -> Library {
        self.library_of(FakeStorage::default())
    }

    fn library_of(&self, session: FakeStorage) -> Library {
        Library::open(
            Rc::new(self.storage.clone()),
            Rc::new(session),
            FIRST_DATE + self.now.get(),
            self.next_seed(),
        )
    }

    fn load<S: State>(&self, session: FakeStorage, address: Query) -> Tab<S> {
        let mut window = Window {
            library: self.library_of(session.clone()),
            session,
            work: None,
            heard: [0; 2],
        };
        self.storage.news(&mut window.heard[0]);
        self.database.news(&mut window.heard[1]);
        while !window.library.is_ready() {
            let job = window
                .library
                .next_job()
                .expect("a library that is not ready has work to do");
            window.library.finish(fake::run(job.run(&self.database)));
        }
        Tab::mount(self.clone(), window, address.with_frame_name())
    }

    fn next_seed(&self) -> u64 {
        self.seed
            .set(self.seed.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
        self.seed.get()
    }

    fn env<'a>(&self, library: &'a Library, address: &Query) -> Env<'a> {
        let (now, zone) = (self.now.get(), self.zone.get() * 3_600_000);
        Env::new(
            library,
            now,
            FIRST_DATE + now,
            zone,
            self.next_seed(),
            address.clone(),
        )
    }
}

/// What a tab keeps as it goes from page to page.
struct Window {
    library: Library,
    session: FakeStorage,
    work: Option<Work>,
    /// How much of the storage's news and of the database's it has heard.
    heard: [usize; 2],
}

/// A job on its way to the database, or its result on the way back.
enum Work {
    Sent(DatabaseJob),
    Answered(Done),
}

pub struct Tab<S> {
    pub browser: Browser,
    pub library: Library,
    pub address: Query,
    /// The sounds, downloads and links to other pages so far.
    pub output: Vec<Effect>,
    pub focus_requests: u32,
    state: S,
    session: FakeStorage,
    work: Option<Work>,
    heard: [usize; 2],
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

    fn mount(
        browser: Browser,
        Window {
            library,
            session,
            work,
            heard,
        }: Window,
        address: Query,
    ) -> Self {
        let mut env = browser.env(&library, &address);
        let state = S::open(address.clone(), &mut env);
        let effects = env.into_effects();
        let mut tab = Self {
            browser,
            library,
            address,
            output: Vec::new(),
            focus_requests: 0,
            state,
            session,
            work,
            heard,
        };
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
        let address = Query::parse(query).join(self.address.site_parameters());
        let Self {
            browser,
            library,
            session,
            work,
            heard,
            ..
        } = self;
        Tab::mount(
            browser,
            Window {
                library,
                session,
                work,
                heard,
            },
            address,
        )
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
        for key in self.browser.storage.news(&mut self.heard[0]) {
            self.library.storage_changed(&key);
        }
        self.library.database_changed(
            self.browser
                .database
                .news(&mut self.heard[1])
                .iter()
                .map(String::as_str),
        );
        self.library.refocus();
        self.send(Event::Library);
    }

    /// Sends the next job, runs it, or delivers its result. Says whether there was anything to do.
    pub fn step_database(&mut self) -> bool {
        match self.work.take() {
            None => self.work = self.library.next_job().map(Work::Sent),
            Some(Work::Sent(job)) => {
                self.work = Some(Work::Answered(fake::run(job.run(&self.browser.database))))
            }
            Some(Work::Answered(done)) => {
                if self.library.finish(done) {
                    self.send(Event::Library);
                }
                return true;
            }
        }
        self.work.is_some()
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
                Effect::ChangeLibrary(change) => {
                    has_changed |= change.is_news();
                    self.library.apply(change);
                }
                Effect::SetQuery(query) => self.address = query,
                Effect::FocusBoard => self.focus_requests += 1,
                _ => self.output.push(effect),
            }
        }
        if has_changed {
            self.send(Event::Library);
        }
        if self.address != address {
            self.send(Event::Address(self.address.clone()));
        }
        while !self.browser.is_slow.get() && self.step_database() {}
    }
}

/// What a worker on a very slow device replies to `job`.
pub fn finished<J: Job>(job: Rc<J>) -> Reply<J> {
    let mut now = 0;
    let mut clock = || {
        now += 100;
        now
    };
    let output = job.run(&mut Monitor {
        report: &mut |_| {},
        clock: &mut clock,
    });
    Reply {
        job,
        status: Status::Done(Rc::new(output)),
    }
}

pub fn failed<J: Job>(job: Rc<J>) -> Reply<J> {
    Reply {
        job,
        status: Status::Failed,
    }
}
