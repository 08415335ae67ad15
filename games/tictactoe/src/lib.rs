//! Tic-tac-toe as pure functions: no browser, clock or entropy.
//!
//! A [`Game`] changes only through [`Game::reduce`]. Its [`History`] is a tree, so a move made from
//! an earlier position starts a branch and erases nothing. The same types serve the classic game
//! and [`ultimate`].
//!
//! ```
//! use tictactoe::{Action, Game, History, Mark, Move, Players, Status};
//!
//! let game = Game::new(Players::TwoPeople, History::from_moves("03142")?);
//! assert_eq!(game.history().position().status(), Status::Won(Mark::X));
//!
//! // O goes back and blocks the top row. The game that X won is still there.
//! let game = game.reduce(Action::GoToMove(3)).unwrap();
//! let game = game.reduce(Action::Play(Move::from_index(2).unwrap())).unwrap();
//! assert_eq!(game.history().position().status(), Status::Turn(Mark::X));
//! assert_eq!(game.history().endings(), 1);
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
pub use game::{Action, Game, Players};
pub use grid::{Grid, Line};
pub use history::{History, NodeId};
pub use moves::{Move, MoveError};
pub use notation::{MovesError, TextError};
pub use opponent::Level;
pub use position::{Position, Variant};
pub use reason::{Fork, Reason};
