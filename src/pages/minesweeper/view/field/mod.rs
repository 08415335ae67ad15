//! The board on screen: a [`Table`] of rows of cells, and the input that lands on it.

mod cell;
mod cursor;
mod input;
mod row;
mod table;
mod viewport;

pub use table::Table;
