//! The minesweeper page.

pub mod state;
pub mod view;

pub use view::{INFO, Page};
