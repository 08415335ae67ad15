//! The minesweeper page.

mod effects;
pub mod state;
mod view;

pub use view::{INFO, Page};
