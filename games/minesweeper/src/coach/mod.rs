//! Lessons, practice and a player's own mistakes, all played as a [`Puzzle`]. See docs/solver.md.
//!
//! Only [`practice`] and [`mistakes`] call the solver, so a page can play puzzles without it.
//!
//! ```
//! use minesweeper::Intent;
//! use minesweeper::coach::{Lesson, Outcome};
//!
//! let mut puzzle = Lesson::OneOne.puzzle();
//! let corner = puzzle.size().nearest(0, 0);
//! assert_eq!(puzzle.play(Intent::Dig, corner), Outcome::Wrong(corner));
//! assert_eq!(puzzle.play(Intent::Dig, puzzle.size().nearest(2, 0)), Outcome::Solved);
//! ```

mod lesson;
mod mistakes;
mod practice;
mod progress;
mod puzzle;

pub use lesson::Lesson;
pub use mistakes::mistakes;
pub use practice::{Grade, practice};
pub use progress::Progress;
pub use puzzle::{Goal, Outcome, Puzzle};
