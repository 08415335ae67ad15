//! Small hooks that know no game.

mod events;
mod given;
mod worker;

pub use events::{key_name, sending, use_media, use_shortcuts, use_window_event};
pub use given::use_given_file;
use language::Language;
pub use worker::use_worker;
use yew::prelude::*;

use crate::platform::page;

/// What the site tells every page about its surroundings, and what a page tells it in return.
#[derive(Clone, Default, PartialEq)]
pub struct Frame {
    pub lang: Language,
    pub is_upright: bool,
    pub has_touch: bool,
    pub is_embedded: bool,
    /// The visitor has not asked for less motion.
    pub allows_motion: bool,
    /// The site has a dialog of its own open.
    pub has_dialog: bool,
    /// Takes the focus from a button that vanishes.
    pub main: NodeRef,
    /// A game's page binds these to its board, and to the board's first tab stop.
    pub board: NodeRef,
    pub cursor: NodeRef,
}

#[hook]
pub fn use_frame() -> Frame {
    use_context().unwrap_or_default()
}

#[hook]
pub fn use_language() -> Language {
    use_frame().lang
}

/// Focuses `node` whenever `requests` grows.
#[hook]
pub fn use_focus_requests(node: &NodeRef, requests: u32) {
    let node = node.clone();
    use_effect_with(requests, move |&requests| {
        if requests > 0 {
            page::focus_node(&node);
        }
    });
}
