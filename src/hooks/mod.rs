//! Small hooks that know no game.

mod dropped_file;
mod events;
mod send;
mod worker;

pub use dropped_file::use_dropped_file;
pub use events::{key_name, sending, use_media, use_shortcuts, use_window_event};
use language::Language;
pub use send::{SendExt, use_send};
pub use worker::{use_task, use_worker};
use yew::prelude::*;

use yew_router::prelude::use_location;

use crate::platform::page;
use crate::store::Query;

/// The context that the site gives every page: the language, the kind of screen, and references to
/// a few elements.
#[derive(Clone, Default, PartialEq)]
pub struct SiteContext {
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
    /// A game's page binds these to its board, and to the cell or square that takes the focus.
    pub board: NodeRef,
    pub cursor: NodeRef,
}

#[hook]
pub fn use_site_context() -> SiteContext {
    use_context().unwrap_or_default()
}

#[hook]
pub fn use_language() -> Language {
    use_site_context().lang
}

/// The parameters in the address.
#[hook]
pub fn use_query() -> Query {
    use_location()
        .map(|location| Query::parse(location.query_str()))
        .unwrap_or_default()
}

/// A reference whose element takes the focus as it appears.
#[hook]
pub fn use_autofocus(is_wanted: bool) -> NodeRef {
    let node = use_node_ref();
    use_effect_with((node.clone(), is_wanted), |(node, is_wanted)| {
        if *is_wanted {
            page::focus_node(node);
        }
    });
    node
}
