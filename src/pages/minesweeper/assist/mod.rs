//! Everything the page asks of the solver: hints, odds, reviews and no-guess boards.

mod advice;
mod deal;
pub mod explain;
mod solver;

pub use advice::use_assist;
pub use deal::use_deal;
pub use solver::{Solving, use_solver};
