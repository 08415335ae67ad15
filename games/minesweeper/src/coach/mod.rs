//! Reasons in words and marks, and lessons, practice and a player's own mistakes. See
//! docs/coach.md.
//!
//! A page only plays a [`Puzzle`] and shows each [`Beat`]. Whatever makes them runs in a worker.
//!
//! ```
//! use language::Language;
//! use minesweeper::coach::{Topic, explain};
//! use minesweeper::solver::Position;
//!
//! let position = Position::parse([".....", "11111"], 2)?;
//! let beats = explain(&position, &[], Topic::NextMove { near: None })?;
//! assert_eq!(beats[1].words.text(Language::English), "That fills this [1], so its other cell is safe.");
//! # Ok::<(), minesweeper::solver::PositionError>(())
//! ```

mod beat;
mod correction;
mod exercise;
mod lesson;
mod mistakes;
mod practice;
mod progress;
mod puzzle;
mod reason;
mod script;
mod telling;

pub use beat::{Beat, Group, Mark};
pub use correction::explain_puzzle;
pub use exercise::Exercise;
pub use lesson::Lesson;
pub use mistakes::{OwnMistake, mistakes};
pub use practice::{Grade, practice};
pub use progress::Progress;
pub use puzzle::{Goal, Puzzle, Response, Slip};
pub use reason::{Topic, explain};
