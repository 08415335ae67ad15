//! Small hooks that know no game.

mod events;

pub use events::{key_name, use_latest, use_shortcuts, use_window_event};
use yew::prelude::*;

use crate::language::Language;
use crate::platform::page;

#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or_default()
}

/// Focuses `node` whenever `requests` grows, unless the visitor is busy outside an iframe.
#[hook]
pub fn use_focus_requests(node: &NodeRef, requests: u32) {
    let node = node.clone();
    use_effect_with(requests, move |&requests| {
        if requests > 0 && page::has_focus() {
            page::focus_node(&node);
        }
    });
}
