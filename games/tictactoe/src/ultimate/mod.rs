//! Ultimate tic-tac-toe: nine small boards in a large one. See docs/ultimate.md.
//!
//! ```
//! use tictactoe::ultimate::{Board, Destination, Move};
//! use tictactoe::Square;
//!
//! let centre = Square::new(4).unwrap();
//! let corner = Square::new(0).unwrap();
//! let opening = Move { board: centre, square: corner };
//!
//! assert_eq!(Board::default().destination(opening), Some(Destination::Board(corner)));
//! assert!(Board::default().play(opening)?.legal_moves().all(|reply| reply.board == corner));
//! # Ok::<(), tictactoe::MoveError>(())
//! ```

mod board;
mod concession;
mod level;
mod review;
pub mod search;
mod swing;

pub use self::board::{Board, Destination};
pub use self::concession::Concession;
pub use self::level::Level;
pub use self::review::{Assessment, Verdict, review};
pub use self::swing::{Swing, swings};
pub use crate::Move;
