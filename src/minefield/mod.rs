//! A minesweeper board on screen, and the input that lands on it. The game and the lessons both use it.
//!
//! The cover is one drawn shape. Over it lie plain, transparent cells, which hold the numbers and flags, take the
//! input and speak to screen readers. So an empty cell costs the browser nothing to paint.

mod beat;
mod camera;
mod cell;
mod cover;
mod cursor;
mod drawing;
mod explanation;
mod facing;
mod field;
mod input;
mod label;
mod overlay;
mod row;
mod viewport;
mod words;
mod zoom;

pub use beat::ShownBeat;
pub use cover::LastMove;
pub use cursor::Scene;
pub use explanation::Explanation;
pub use facing::Facing;
pub use field::Minefield;
pub use overlay::{Accent, Overlay, risk_elsewhere};
pub use words::{HINT, SOLVER_FAILED, mine_counter, place, tip};
