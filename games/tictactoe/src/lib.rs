//! Tic-tac-toe as pure functions: no browser, clock or entropy.
//!
//! One [`History`] and one [`Game`] serve both the classic game and [`ultimate`]. Code for either
//! [`Variant`] speaks of a [`Position`], a [`Move`] and a [`Step`]. Code for the classic game alone
//! can use a [`Board`], a [`Square`] and an [`Action`].
//!
//! ```
//! use tictactoe::{History, Mark, Status};
//!
//! let mut history = History::from_moves("03142")?;
//! assert_eq!(history.board().status(), Status::Won(Mark::X));
//!
//! history.go_to_move(2);
//! assert_eq!(history.board().status(), Status::Turn(Mark::X));
//! # Ok::<(), tictactoe::MovesError>(())
//! ```

mod analysis;
mod board;
mod game;
mod grid;
mod history;
mod moves;
mod notation;
mod opponent;
mod position;
mod reason;
mod squares;
pub mod ultimate;

pub use analysis::{Forecast, Outcome};
pub use board::{Board, IllegalMove, Mark, Square, Status};
pub use game::{Action, Game, Players, Step};
pub use grid::{Grid, Line};
pub use history::{History, NodeId};
pub use moves::{Move, MoveError};
pub use notation::{MovesError, TextError};
pub use opponent::Level;
pub use position::{Position, Variant};
pub use reason::{Fork, Reason};
