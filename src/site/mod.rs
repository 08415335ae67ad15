//! The header and the settings, which surround every page.

pub mod state;
mod view;

pub use view::Site;
