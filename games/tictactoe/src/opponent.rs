//! The computer's choice of move.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{Board, Square, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Plays anywhere.
    Easy,
    /// Takes a win and blocks a line, but does not see a fork coming.
    Medium,
    /// Never loses, and wins as fast as it can.
    Perfect,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    /// The name in links and saved games.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Perfect => "perfect",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key().eq_ignore_ascii_case(key))
    }

    /// The moves that this level holds to be equally good. Empty once the game is over.
    pub fn candidates(self, board: &Board) -> Vec<Square> {
        let merit = |square| self.merit(board, square);
        let best = Square::all().filter_map(merit).max();
        Square::all().filter(|&square| best.is_some() && merit(square) == best).collect()
    }

    pub(crate) fn choose(self, board: &Board, seed: u64) -> Option<Square> {
        let candidates = self.candidates(board);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        candidates.choose(&mut rng).copied()
    }

    fn merit(self, board: &Board, square: Square) -> Option<i16> {
        let (Status::Turn(me), None) = (board.status(), board.mark(square)) else {
            return None;
        };
        Some(match self {
            Self::Easy => 0,
            Self::Medium if board.completes_line(square, me) => 2,
            Self::Medium => board.completes_line(square, me.other()).into(),
            Self::Perfect => board.forecast(square)?.rank(),
        })
    }
}
