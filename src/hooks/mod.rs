//! Hooks that both games use. They know no game.

mod address;
mod events;
mod setting;
mod shelf;

pub use address::{Address, share_url, use_address, use_link};
pub use events::{key_name, use_latest, use_shortcuts, use_window_event};
pub use setting::{Choice, Setting, use_setting};
pub use shelf::{Shelf, use_shelf};
