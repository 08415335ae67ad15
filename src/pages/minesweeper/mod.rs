//! The minesweeper page.

pub mod state;
mod view;

pub use view::{INFO, Page};
