//! The tic-tac-toe page.

pub mod state;
mod view;

pub use view::{Game, INFO};
