//! Minesweeper as pure functions: no browser, clock or entropy.
//!
//! A [`Game`] is a layout and a list of moves. Saved games, replays, links and reviews are all
//! views of that list.
//!
//! ```
//! use minesweeper::{Action, Face, Game, Mode, Preset};
//!
//! let game = Game::new(Preset::Beginner.config(), Mode::Classic, 7);
//! let cell = game.config().size().nearest(4, 4);
//!
//! let game = game.reduce(Action::OpenCell { cell, now: 0 }).unwrap();
//! assert_eq!(game.board().face(cell), Face::Open(0));
//! assert_eq!(game.reduce(Action::FlagCell { cell, now: 5 }), None);
//! ```

mod action;
mod board;
mod clock;
pub mod coach;
mod code;
mod config;
mod daily;
pub mod formats;
mod game;
mod layout;
mod outline;
mod pauses;
mod race;
mod reduce;
mod replay;
mod size;
pub mod solver;
mod stats;

pub use action::{Action, Intent};
pub use board::{Board, Move, MoveKind, Phase};
pub use clock::Instant;
pub use code::{Code, Face};
pub use config::{Config, ConfigError, Preset};
pub use game::{Game, Mode, Occasion, Report};
pub use layout::Layout;
pub use outline::Outline;
pub use pauses::Pause;
pub use race::{Finish, Rival};
pub use replay::Replay;
pub use size::{CellId, MAX_SIDE, Size};
pub use stats::{Clicks, Difficulty, Stats};
