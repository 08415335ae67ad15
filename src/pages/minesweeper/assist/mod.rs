//! Everything the page asks of the solver: hints, odds, reviews and no-guess boards.

mod advice;
mod deal;
mod drawing;
pub mod explain;
mod findings;
mod solver;

pub use advice::advice;
pub use deal::use_deal;
pub use drawing::{use_marks, use_overlay};
pub use findings::use_findings;
pub use solver::{Solving, use_solver};
