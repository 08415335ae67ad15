//! A minesweeper board on screen, and the input that lands on it. The game and the lessons both use
//! it.
//!
//! The cover is one drawn shape. Over it lie plain, transparent cells, which hold the numbers and
//! flags, take the input and speak to screen readers. So an empty cell costs the browser nothing to
//! paint.
//!
//! Input goes from `listeners` to `controls`, a pure reducer, and comes out of `on_input` as an
//! `Intent` on a cell. A large board draws only the cells in view, so that no move costs more than
//! it does on a board the size of the window.

mod beat;
mod camera;
mod cell;
mod controls;
mod cover;
mod drawing;
mod explanation;
mod facing;
mod field;
mod follow;
mod input;
mod label;
mod listeners;
mod overlay;
mod row;
mod use_controls;
mod words;
mod zoom;

pub use beat::ShownBeat;
pub use cover::LastMove;
pub use explanation::Explanation;
pub use facing::Facing;
pub use field::Minefield;
pub use follow::Scene;
pub use overlay::{Accent, Overlay, risk_elsewhere};
pub use words::{HINT, SOLVER_FAILED, mine_counter, place, tip};
