//! Tic-tac-toe as pure functions: no browser, clock or entropy.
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
mod history;
mod notation;
mod opponent;

pub use analysis::{Blunder, Forecast, Outcome};
pub use board::{Board, IllegalMove, Mark, Square, Status};
pub use game::{Action, Game, Players};
pub use history::{History, NodeId};
pub use notation::MovesError;
pub use opponent::Level;
