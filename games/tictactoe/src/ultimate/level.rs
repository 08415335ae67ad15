//! The computer's choice of move in Ultimate.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::Board;
use super::search::{MAX_DEPTH, Noise, Search, TUNED};
use crate::{Move, Status};

const MEDIUM_DEPTH: u8 = 2;
const MEDIUM_NOISE: u16 = 250;
/// Enough to choose among moves that are about equal.
const STRONG_NOISE: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Takes a win, notices half its chances to take a small board, and otherwise plays anywhere.
    Easy,
    /// Looks at its move and the reply, and misjudges what it sees.
    Medium,
    /// Searches until it is told to stop.
    Strong,
}

impl From<crate::Level> for Level {
    fn from(level: crate::Level) -> Self {
        match level {
            crate::Level::Easy => Self::Easy,
            crate::Level::Medium => Self::Medium,
            crate::Level::Perfect => Self::Strong,
        }
    }
}

impl Level {
    /// `None` once the game is over.
    pub fn choose(
        self,
        board: &Board,
        seed: u64,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<Move> {
        let (depth, points) = match self {
            Self::Easy => return choose_carelessly(board, seed),
            _ if board.legal_moves().count() <= 1 => return board.legal_moves().next(),
            Self::Medium => (MEDIUM_DEPTH, MEDIUM_NOISE),
            Self::Strong => (MAX_DEPTH, STRONG_NOISE),
        };
        let finding = Search::new(TUNED, Noise { points, seed }).run(board, depth, should_stop)?;
        Some(finding.best)
    }
}

fn choose_carelessly(board: &Board, seed: u64) -> Option<Move> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let is_alert: bool = rng.random();
    let merit = |mv| match board.play(mv) {
        Ok(next) if matches!(next.status(), Status::Won(_)) => 2,
        Ok(next) if is_alert && next.large() != board.large() => 1,
        _ => 0,
    };
    let best = board.legal_moves().map(merit).max()?;
    let candidates: Vec<_> = board
        .legal_moves()
        .filter(|&mv| merit(mv) == best)
        .collect();
    candidates.choose(&mut rng).copied()
}
