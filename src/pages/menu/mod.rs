//! The menu.

pub mod state;
mod view;

pub use view::Page;
