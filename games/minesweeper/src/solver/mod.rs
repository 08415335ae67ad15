//! What can be known about a position, and boards that need no guess. See docs/solver.md.
//!
//! The solver is given a [`Position`], which holds only what a player can see.
//!
//! ```
//! use minesweeper::solver::{Chance, Position, analyse};
//!
//! let position = Position::parse(["1..", "..."], 2)?;
//! let chance = analyse(&position)?.chance(position.size().nearest(2, 0));
//! assert_eq!(chance, Chance::Unsure(0.5));
//! # Ok::<(), minesweeper::solver::PositionError>(())
//! ```

mod advise;
mod deduce;
mod explain;
mod generate;
mod grid;
mod odds;
mod position;
mod probability;

pub use advise::{Guess, Judgement, Risk, Verdict, best_guess, review};
pub(crate) use explain::decided_by_counting;
pub use explain::{Chain, Clue, Forced, Pattern, Rule, Step, Supposition, prove, prove_next_move};
pub use generate::no_guess_layout;
pub use odds::Odds;
pub use position::{Position, PositionError};
pub use probability::{Analysis, Chance, analyse};
