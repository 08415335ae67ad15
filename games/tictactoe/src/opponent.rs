//! The computer's choice of move.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{Board, Square, Status, Variant};

/// How well the computer plays. For what each means in Ultimate, see [`crate::ultimate::Level`].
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

    /// The name in links and saved games of the classic variant.
    pub fn key(self) -> &'static str {
        self.key_in(Variant::Classic)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::from_key_in(Variant::Classic, key)
    }

    /// The name in links and saved games. The best Ultimate player is not perfect, only strong.
    pub fn key_in(self, variant: Variant) -> &'static str {
        match (self, variant) {
            (Self::Easy, _) => "easy",
            (Self::Medium, _) => "medium",
            (Self::Perfect, Variant::Classic) => "perfect",
            (Self::Perfect, Variant::Ultimate) => "strong",
        }
    }

    pub fn from_key_in(variant: Variant, key: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|level| level.key_in(variant).eq_ignore_ascii_case(key))
    }

    /// The moves that this level holds to be equally good. Empty once the game is over.
    pub fn candidates(self, board: &Board) -> Vec<Square> {
        let merit = |square| self.merit(board, square);
        let best = Square::all().filter_map(merit).max();
        Square::all()
            .filter(|&square| best.is_some() && merit(square) == best)
            .collect()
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
