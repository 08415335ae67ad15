//! Games as text. See docs/formats.md and docs/ultimate.md.

mod line;
mod saved;
mod tree;

use crate::{History, IllegalMove, MoveError};

/// Why the text of a line or a tree cannot be read. Moves count from 1 along their line, and so do
/// the lines of a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("move {number} has {found:?}, not a digit from 0 to 8")]
    NotASquare { number: usize, found: char },
    #[error("move {number} names a small board but no square")]
    HalfAMove { number: usize },
    #[error("move {number} is illegal: {cause}")]
    Illegal { number: usize, cause: MoveError },
    #[error("line {line} does not branch from the line before it")]
    BadBranch { line: usize },
    #[error("the position to show is not in the tree")]
    BadPlace,
    #[error("the text is longer than {} characters", History::MAX_TREE_TEXT)]
    TooLong,
}

/// Why a list of classic moves cannot be played. Moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    #[error("move {number} is {found:?}, not a square from 0 to 8")]
    NotASquare { number: usize, found: char },
    #[error("move {number} is illegal: {cause}")]
    Illegal { number: usize, cause: IllegalMove },
}
