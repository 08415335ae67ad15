//! Proofs in words, and lessons, practice and a player's own mistakes. See docs/coach.md.
//!
//! A page only plays a [`Puzzle`] and shows each [`Slide`]. Whatever makes them, with its words and
//! the solver, is reached through [`Question`](crate::solver::Question), and so stays in the worker.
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

mod exercise;
mod lesson;
mod mistakes;
mod practice;
mod progress;
mod puzzle;
mod slide;
mod telling;

pub use exercise::Exercise;
pub use lesson::Lesson;
pub use mistakes::mistakes;
pub use practice::{Grade, practice};
pub use progress::Progress;
pub use puzzle::{Goal, Outcome, Puzzle};
pub use slide::{Light, Slide, hint_slides, puzzle_slides, why_slides};
