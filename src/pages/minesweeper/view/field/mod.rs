//! The board on screen: a [`Table`] of rows of cells, and the input that lands on it.

mod camera;
mod cell;
mod cursor;
mod facing;
mod input;
mod row;
mod table;
mod viewport;
mod zoom;

pub use cursor::Scene;
pub use facing::Facing;
pub use table::{Gesture, PAUSED, Table};
