//! The messages between a page and a search that runs apart from it.

use serde::{Deserialize, Serialize};

use super::{Board, Level, Verdict, review};
use crate::Move;

/// Leaves room within a second for the worker to start and to answer.
const THINKING_MILLIS: u64 = 700;

/// `moves` lead from the empty board, as [`History::path_to`](crate::History::path_to) gives them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Move {
        moves: Vec<Move>,
        level: Level,
        seed: u64,
    },
    /// The first `known` positions have their verdicts already.
    Review {
        moves: Vec<Move>,
        known: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Move(Move),
    /// One for each position that was not known, in order.
    Review(Vec<Verdict>),
    /// There is no move to make, or the question made no sense.
    Nothing,
}

impl Question {
    /// `clock` is in milliseconds, from any origin.
    pub fn answer(&self, clock: &mut dyn FnMut() -> u64, progress: &mut dyn FnMut(u8)) -> Answer {
        let answer = match self {
            Self::Move { moves, level, seed } => choose(moves, *level, *seed, clock).map(Answer::Move),
            Self::Review { moves, known } => review(moves, *known, clock, progress).ok().map(Answer::Review),
        };
        answer.unwrap_or(Answer::Nothing)
    }
}

fn choose(moves: &[Move], level: Level, seed: u64, clock: &mut dyn FnMut() -> u64) -> Option<Move> {
    let start = clock();
    let board = moves.iter().try_fold(Board::default(), |board, &mv| board.play(mv)).ok()?;
    // A clock that is set back must not leave the search running.
    level.choose(&board, seed, &mut || clock().abs_diff(start) >= THINKING_MILLIS)
}
