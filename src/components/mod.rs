//! What both games use. Nothing here knows a game.
//!
//! Pieces without state are plain functions: every Yew component adds to the download.

mod button;
mod controls;
mod copy_link;
mod dialog;
mod header;
mod help;
pub mod notice;
mod result_modal;
pub mod text;
mod timeline;

pub use button::{Button, send};
pub use controls::{announcement, facts, field_row, file_button, icon, segmented, switch};
pub use copy_link::CopyLink;
pub use dialog::Dialog;
pub use header::Header;
pub use help::help;
pub use notice::StorageWarning;
pub use result_modal::{ResultModal, Tone};
pub use timeline::{Playhead, Timeline, TimelineMark, timeline_keys};
