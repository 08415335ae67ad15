//! What every page uses. Nothing here knows a game.

mod button;
mod copy_link;
mod dialog;
mod facts;
mod file_button;
mod icon;
mod notice;
mod pace;
mod page_link;
mod restore;
mod result_modal;
mod segmented;
mod switch;
mod text;
mod timeline;
mod tone;

pub use button::{Button, Look};
pub use copy_link::CopyLink;
pub use dialog::Dialog;
pub use facts::Facts;
pub use file_button::FileButton;
pub use icon::Icon;
pub use notice::{Alert, Caption, Notice};
pub use pace::Pace;
pub use page_link::PageLink;
pub use restore::Restore;
pub use result_modal::ResultModal;
pub use segmented::Segmented;
pub use switch::Switch;
pub use text::{Announcement, Text};
pub use timeline::{Timeline, timeline_keys};
pub use tone::Tone;
