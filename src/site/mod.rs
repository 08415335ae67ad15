//! The frame around every page.

pub mod state;
mod view;

pub use view::Site;
