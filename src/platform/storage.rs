//! Versioned values in `localStorage`, which may be blocked, full or shared with other tabs.
//! See docs/formats.md.

use std::cell::RefCell;

use web_sys::Storage;
use web_sys::js_sys::{Map, Object};
use yew::Callback;

use super::clock;

/// Other sites on the same origin share the storage.
const KEY_PREFIX: &str = "game-world:";
const VERSION_PREFIX: &str = "1:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    CannotSave,
    SetAside,
}

#[derive(Default)]
struct Reports {
    problems: Vec<Problem>,
    listener: Callback<Problem>,
}

thread_local! {
    /// Values that could not be saved, and the games of this tab.
    static MEMORY: Map = Map::new();
    static REPORTS: RefCell<Reports> = RefCell::default();
}

/// Tells `listener` of each kind of problem once, including those that came before it.
pub fn on_problem(listener: Callback<Problem>) {
    for problem in REPORTS.with_borrow(|reports| reports.problems.clone()) {
        listener.emit(problem);
    }
    REPORTS.with_borrow_mut(|reports| reports.listener = listener);
}

/// The value under `key`. One that `parse` refuses, or that a newer version wrote, is set aside.
pub fn read<T>(key: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    let mut value = None;
    read_with(key, &mut |text| {
        value = parse(text);
        value.is_some()
    });
    value
}

pub fn write(key: &str, text: &str) {
    let saved = save(key, text).is_some();
    remember(key, (!saved).then_some(text));
}

/// Writes a value that this tab goes on reading, whatever other tabs write later.
pub fn hold(key: &str, text: &str) {
    save(key, text);
    remember(key, Some(text));
}

/// Like [`hold`], for a change too slight to displace what another tab has saved since.
pub fn hold_politely(key: &str, text: &str) {
    if rival(key).is_none() {
        save(key, text);
    }
    remember(key, Some(text));
}

/// What another tab has saved in place of the value that this one holds.
pub fn rival(key: &str) -> Option<String> {
    // After a failed write, what is stored may be this tab's own older value.
    if REPORTS.with_borrow(|reports| reports.problems.contains(&Problem::CannotSave)) {
        return None;
    }
    let (ours, stored) = (held(key)?, load(key)?);
    stored.strip_prefix(VERSION_PREFIX).filter(|&theirs| theirs != ours).map(String::from)
}

pub fn held(key: &str) -> Option<String> {
    MEMORY.with(|memory| memory.get(&full(key).into()).as_string())
}

pub fn remove(key: &str) {
    remember(key, None);
    if let Some(storage) = local_storage() {
        _ = storage.remove_item(&full(key));
    }
}

/// The keys that begin with `prefix`, in order.
pub fn keys(prefix: &str) -> Vec<String> {
    let all = local_storage().map(|storage| Object::keys(&storage)).unwrap_or_default();
    MEMORY.with(|memory| memory.for_each(&mut |_, key| _ = all.push(&key)));
    let ours = all.sort().into_iter().filter_map(|key| Some(key.as_string()?.strip_prefix(KEY_PREFIX)?.to_owned()));
    let mut keys: Vec<String> = ours.filter(|key| key.starts_with(prefix)).collect();
    keys.dedup();
    keys
}

fn read_with(key: &str, accept: &mut dyn FnMut(&str) -> bool) {
    if let Some(text) = held(key) {
        accept(&text);
    } else if let Some(stored) = load(key)
        && !stored.strip_prefix(VERSION_PREFIX).is_some_and(accept)
    {
        set_aside(key, &stored);
    }
}

fn save(key: &str, text: &str) -> Option<()> {
    let attempt = || {
        // A tab with a newer version may have written since this one last read.
        if let Some(foreign) = load(key).filter(|stored| !stored.starts_with(VERSION_PREFIX)) {
            set_aside(key, &foreign)?;
        }
        store(key, &[VERSION_PREFIX, text].concat())
    };
    attempt().or_else(|| {
        report(Problem::CannotSave);
        None
    })
}

/// With no room for a copy, the value stays where it is, marked so that no write replaces it.
fn set_aside(key: &str, stored: &str) -> Option<()> {
    report(Problem::SetAside);
    let copied = store(&format!("aside:{}:{key}", clock::calendar_now()), stored);
    match (copied, stored.strip_prefix(VERSION_PREFIX)) {
        (Some(()), _) => _ = local_storage()?.remove_item(&full(key)),
        (None, Some(text)) => _ = store(key, &["?:", text].concat()),
        (None, None) => {}
    }
    copied
}

fn load(key: &str) -> Option<String> {
    local_storage()?.get_item(&full(key)).ok()?
}

fn store(key: &str, value: &str) -> Option<()> {
    local_storage()?.set_item(&full(key), value).ok()
}

fn full(key: &str) -> String {
    [KEY_PREFIX, key].concat()
}

fn local_storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

fn remember(key: &str, text: Option<&str>) {
    MEMORY.with(|memory| match text {
        Some(text) => _ = memory.set(&full(key).into(), &text.into()),
        None => _ = memory.delete(&full(key).into()),
    });
}

fn report(problem: Problem) {
    let listener = REPORTS.with_borrow_mut(|reports| {
        (!reports.problems.contains(&problem)).then(|| {
            reports.problems.push(problem);
            reports.listener.clone()
        })
    });
    if let Some(listener) = listener {
        listener.emit(problem);
    }
}
