//! This tab's one [`Library`], kept in step with the other tabs.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{PageTransitionEvent, StorageEvent};
use yew::Callback;

use super::clock;
use super::storage::{self, WebStorage};
use crate::library::{Change, Entry, KEY_PREFIX, Library};

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::new(open());
    static SUBSCRIBERS: RefCell<Vec<Callback<()>>> = RefCell::default();
}

/// Tells its subscriber of every change, until it is dropped.
pub struct Subscription(Callback<()>);

impl Drop for Subscription {
    fn drop(&mut self) {
        SUBSCRIBERS.with_borrow_mut(|subscribers| subscribers.retain(|subscriber| *subscriber != self.0));
    }
}

pub fn subscribe(subscriber: Callback<()>) -> Subscription {
    SUBSCRIBERS.with_borrow_mut(|subscribers| subscribers.push(subscriber.clone()));
    Subscription(subscriber)
}

pub fn read<T>(reader: impl FnOnce(&Library) -> T) -> T {
    LIBRARY.with_borrow(reader)
}

pub fn change(changes: Vec<Change>) {
    let keeps_result = |change: &Change| matches!(change, Change::Put(games) if games.iter().any(Entry::is_finished));
    if changes.iter().any(keeps_result) {
        storage::ask_to_persist();
    }
    write(|library| {
        for change in changes {
            library.apply(change);
        }
    });
}

fn write(writer: impl FnOnce(&mut Library)) {
    LIBRARY.with_borrow_mut(|library| {
        writer(library);
        // Another tab may have made room.
        library.retry();
    });
    for subscriber in SUBSCRIBERS.with_borrow(Vec::clone) {
        subscriber.emit(());
    }
}

fn open() -> Library {
    EventListener::new(&window(), "storage", |event| {
        match event.dyn_ref().and_then(StorageEvent::key) {
            Some(key) => {
                if let Some(key) = key.strip_prefix(KEY_PREFIX) {
                    write(|library| library.refresh(key));
                }
            }
            // The whole storage was cleared.
            None => write(Library::refresh_all),
        }
    })
    .forget();
    // A page that the browser kept for its Back button has heard nothing meanwhile.
    EventListener::new(&window(), "pageshow", |event| {
        if event.dyn_ref().is_some_and(PageTransitionEvent::persisted) {
            write(Library::refresh_all);
        }
    })
    .forget();
    EventListener::new(&window(), "pagehide", |_| LIBRARY.with_borrow_mut(Library::retry)).forget();
    Library::open(Box::new(WebStorage::local()), Box::new(WebStorage::session()), clock::date())
}
