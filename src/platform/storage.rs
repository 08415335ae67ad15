//! The browser's two storages. gloo-storage would throw where they are blocked.

use std::cell::Cell;

use gloo::utils::window;
use web_sys::js_sys::Object;

use super::page;
use crate::library::{KEY_PREFIX, Refused, Storage};

/// Empty if the browser denies it.
pub struct WebStorage(Option<web_sys::Storage>);

impl WebStorage {
    pub fn local() -> Self {
        Self(window().local_storage().unwrap_or_default())
    }

    pub fn session() -> Self {
        Self(window().session_storage().unwrap_or_default())
    }
}

/// Asks the browser not to erase the games when it is short of room. Once a visit, and never in
/// someone else's page, because Firefox passes the question on to the visitor.
pub fn ask_to_persist() {
    thread_local! {
        static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
    }
    // Pages served without TLS have no such thing.
    let manager = window().navigator().storage();
    if !page::is_framed() && !manager.is_undefined() && !HAS_ASKED.replace(true) {
        _ = manager.persist();
    }
}

impl Storage for WebStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        let keys = Object::keys(storage).into_iter();
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(KEY_PREFIX)?.to_owned()))
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0
            .as_ref()?
            .get_item(&[KEY_PREFIX, key].concat())
            .ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.0
            .as_ref()
            .ok_or(Refused)?
            .set_item(&[KEY_PREFIX, key].concat(), value)
            .map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            // Removing needs no room, so it fails only where nothing was stored.
            _ = storage.remove_item(&[KEY_PREFIX, key].concat());
        }
    }
}
