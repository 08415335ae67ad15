//! Boards and games as bytes and text. See docs/formats.md.
//!
//! Every reader takes any input, and allocates no more than a small multiple of its length.

mod bits;
mod board;
mod file;
mod game;
mod occasion;
mod pasted;
mod replays;
mod words;

pub use board::{read_base32, read_grid, read_mbf, read_mbf_hex, write_grid, write_mbf};
pub use file::{
    MAX_FILE_BYTES, Opened, backup_version, decode_text, read_file, tidy_text, write_replay_file,
};
pub use game::{read_game, write_game, write_game_within};

use crate::ConfigError;

/// Why input could not be read. Lines, rows, columns and moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("there is nothing to read")]
    Empty,
    #[error("the input is larger than {} MB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("this is neither a board nor a replay")]
    Unrecognised,
    #[error("{0:?} is not a hex digit")]
    NotHex(char),
    #[error("the data is cut off")]
    CutOff,
    #[error("more data follows the last mine")]
    TooLong,
    /// The checksum does not match, or a field has a value that is never written.
    #[error("the data is damaged")]
    Damaged,
    #[error("this was written by a newer version")]
    NewerVersion,
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("the mine at row {row}, column {column} is outside the board")]
    MineOutside { column: usize, row: usize },
    #[error("the mine at row {row}, column {column} is listed twice")]
    MineTwice { column: usize, row: usize },
    #[error("line {line} is not as long as the first row")]
    UnevenRow { line: usize },
    #[error("line {line} has {found:?}, which is neither '*' nor '.'")]
    NotACell { line: usize, found: char },
    #[error("move {number} is illegal")]
    IllegalMove { number: usize },
    #[error("line {line} may not belong to the board: it could be a title or a second board")]
    DoubtfulLine { line: usize },
    #[error("a number on line {line} does not match the mines around it")]
    WrongNumber { line: usize },
    #[error("this version of the replay's format is not supported")]
    OtherVersion,
    #[error("the replay does not play out by the classic rules")]
    OtherRules,
    #[error("the replay was played in a mode with other rules")]
    OtherMode,
    #[error("the replay does not match its own 3BV or time, so it is damaged")]
    Inconsistent,
    #[error("replays in the {0} format do not open here")]
    OtherFormat(&'static str),
    #[error("this is a backup of many games")]
    Backup,
}
