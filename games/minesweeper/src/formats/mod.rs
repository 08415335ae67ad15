//! Boards and games as bytes and text. See docs/formats.md.
//!
//! Every reader takes any input, and allocates no more than a small multiple of its length.

mod bits;
mod board;
mod file;
mod game;

pub use board::{read_grid, read_mbf, read_mbf_hex, write_grid, write_mbf};
pub use file::{MAX_FILE_BYTES, Opened, decode_text, read_file, write_replay_file};
pub use game::{read_game, write_game, write_game_within};

use crate::ConfigError;

/// Why input could not be read. Lines, rows, columns and moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatError {
    Empty,
    TooLarge,
    /// Neither a board nor a replay.
    Unrecognised,
    NotHex(char),
    CutOff,
    /// More data follows the last mine.
    TooLong,
    /// The checksum does not match, or a field has a value that is never written.
    Damaged,
    NewerVersion,
    Config(ConfigError),
    MineOutside {
        column: usize,
        row: usize,
    },
    MineTwice {
        column: usize,
        row: usize,
    },
    UnevenRow {
        line: usize,
    },
    NotACell {
        line: usize,
        found: char,
    },
    IllegalMove {
        number: usize,
    },
}

impl From<ConfigError> for FormatError {
    fn from(error: ConfigError) -> Self {
        Self::Config(error)
    }
}
