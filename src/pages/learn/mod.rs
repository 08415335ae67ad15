//! Minesweeper's lessons and practice.

mod state;
mod view;

pub use view::Page;
