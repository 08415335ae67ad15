//! This tab's one [`Library`], kept in step with the browser's database and with the other tabs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::js_sys::Array;
use web_sys::{Blob, BroadcastChannel, MessageEvent, PageTransitionEvent, StorageEvent};
use yew::Callback;
use yew::platform::spawn_local;

use super::database::IndexedDb;
use super::storage::{self, WebStorage};
use super::{clock, entropy, files};
use crate::library::backup::{self, BackupError};
use crate::library::{Change, KEY_PREFIX, Library};

/// Firefox asks the visitor before it promises to keep a site's data, so we ask only once there is
/// something to lose.
const GAMES_WORTH_PERSISTING: usize = 20;

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::new(open());
    static DATABASE: IndexedDb = IndexedDb::default();
    /// Carries the keys of the rows that a tab has written, a key on each line.
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("game-world").ok();
    static SUBSCRIBERS: RefCell<Vec<Callback<()>>> = RefCell::default();
    static IS_WORKING: Cell<bool> = const { Cell::new(false) };
    static IS_EXPORTING: Cell<bool> = const { Cell::new(false) };
}

/// Tells its subscriber of every change, until it is dropped.
pub struct Subscription(Callback<()>);

impl Drop for Subscription {
    fn drop(&mut self) {
        SUBSCRIBERS
            .with_borrow_mut(|subscribers| subscribers.retain(|subscriber| *subscriber != self.0));
    }
}

pub fn subscribe(subscriber: Callback<()>) -> Subscription {
    SUBSCRIBERS.with_borrow_mut(|subscribers| subscribers.push(subscriber.clone()));
    Subscription(subscriber)
}

/// Loads what the first page needs.
pub async fn start() {
    IS_WORKING.set(true);
    while !read(Library::is_ready) && do_next_job().await {}
    IS_WORKING.set(false);
    work();
}

pub fn read<T>(reader: impl FnOnce(&Library) -> T) -> T {
    LIBRARY.with_borrow(reader)
}

pub fn change(changes: Vec<Change>) {
    let is_news = changes.iter().any(Change::is_news);
    LIBRARY.with_borrow_mut(|library| {
        for change in changes {
            library.apply(change);
        }
    });
    if is_news {
        notify();
    }
    work();
}

/// It goes on if the visitor leaves for another page of the site. A second file has to wait until
/// it has ended.
pub fn import(file: Blob) {
    if read(Library::is_importing) {
        return;
    }
    write(Library::begin_import);
    spawn_local(async move {
        let is_too_large = file.size() as u64 > backup::MOST_BYTES;
        let pieces = if is_too_large {
            Err(BackupError::TooLarge)
        } else {
            files::read_in_pieces(&file).await
        };
        write(|library| library.import(pieces));
    });
}

pub fn export() {
    if IS_EXPORTING.replace(true) {
        return;
    }
    let export = read(Library::export);
    spawn_local(async move {
        // The browser holds the pieces, so that a large file is never in the wasm's memory.
        let pieces = Array::new();
        let result = export
            .write(&DATABASE.with(Clone::clone), &mut |text| {
                _ = pieces.push(&text.into())
            })
            .await;
        files::download_text(backup::FILE_NAME, &pieces);
        IS_EXPORTING.set(false);
        if result.is_err() {
            // If that fails too, the page says that games may be missing.
            write(Library::reread);
        }
    });
}

fn write(writer: impl FnOnce(&mut Library)) {
    LIBRARY.with_borrow_mut(writer);
    notify();
    work();
}

fn notify() {
    for subscriber in SUBSCRIBERS.with_borrow(Vec::clone) {
        subscriber.emit(());
    }
}

/// Does the library's jobs in the background, unless that is going on already.
fn work() {
    if !IS_WORKING.replace(true) {
        spawn_local(async {
            while do_next_job().await {}
            IS_WORKING.set(false);
        });
    }
}

/// Says whether there was one.
async fn do_next_job() -> bool {
    let Some(job) = LIBRARY.with_borrow_mut(Library::next_job) else {
        return false;
    };
    let done = job.run(&DATABASE.with(Clone::clone)).await;
    let keys = done.changed_keys().join("\n");
    if LIBRARY.with_borrow_mut(|library| library.finish(done)) {
        notify();
    }
    if !keys.is_empty() {
        CHANNEL.with(|channel| {
            channel
                .as_ref()
                .map(|channel| channel.post_message(&keys.into()))
        });
        if read(Library::saved_count) >= GAMES_WORTH_PERSISTING {
            storage::ask_to_persist();
        }
    }
    true
}

fn open() -> Library {
    EventListener::new(&window(), "storage", |event| {
        let Some(key) = event.dyn_ref().and_then(StorageEvent::key) else {
            return write(Library::storage_cleared);
        };
        if let Some(key) = key.strip_prefix(KEY_PREFIX) {
            write(|library| library.storage_changed(key));
        }
    })
    .forget();
    if let Some(channel) = CHANNEL.with(Clone::clone) {
        EventListener::new(&channel, "message", |event| {
            let keys = event
                .dyn_ref()
                .and_then(|event: &MessageEvent| event.data().as_string())
                .unwrap_or_default();
            write(|library| library.database_changed(keys.lines()));
        })
        .forget();
    }
    // A page that the browser kept for its Back button has heard nothing meanwhile.
    EventListener::new(&window(), "pageshow", |event| {
        if event.dyn_ref().is_some_and(PageTransitionEvent::persisted) {
            write(Library::reread);
        }
    })
    .forget();
    EventListener::new(&window(), "focus", |_| write(Library::refocus)).forget();
    Library::open(
        Rc::new(WebStorage::local()),
        Rc::new(WebStorage::session()),
        clock::date(),
        entropy::seed(),
    )
}
