//! The board on screen: a [`Table`] of rows of cells, and the input that lands on it.

mod cell;
mod cursor;
mod input;
mod row;
mod table;
mod tile;
mod viewport;

pub use cursor::focus_cursor;
pub use table::Table;
pub use tile::{Accent, Overlay};
