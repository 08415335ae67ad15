//! What each move leads to when both sides play perfectly.

use std::sync::OnceLock;

use crate::{Board, Square, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

/// The end of the game for the player who makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub outcome: Outcome,
    /// Moves by both sides until the game ends, this one included.
    pub moves: u8,
}

impl Forecast {
    /// Higher is better: win soon, lose late.
    pub(crate) fn rank(self) -> i16 {
        let haste = 10 - i16::from(self.moves);
        match self.outcome {
            Outcome::Win => haste,
            Outcome::Draw => 0,
            Outcome::Loss => -haste,
        }
    }

    /// The same ending as the other player sees it, one move earlier.
    fn one_move_earlier(self) -> Self {
        let outcome = match self.outcome {
            Outcome::Win => Outcome::Loss,
            Outcome::Draw => Outcome::Draw,
            Outcome::Loss => Outcome::Win,
        };
        Self {
            outcome,
            moves: self.moves + 1,
        }
    }
}

impl Board {
    /// Where playing `square` leads, or `None` if the move is illegal.
    pub fn forecast(&self, square: Square) -> Option<Forecast> {
        static TABLE: OnceLock<Vec<Option<Forecast>>> = OnceLock::new();
        let table = TABLE.get_or_init(|| {
            let mut table = vec![None; 3_usize.pow(9)];
            solve(Self::default(), &mut table);
            table
        });
        table[table_index(&self.play(square).ok()?)]
    }
}

/// The forecast of the move that made `board`.
fn solve(board: Board, table: &mut [Option<Forecast>]) -> Forecast {
    let index = table_index(&board);
    if let Some(known) = table[index] {
        return known;
    }
    let replies = board.successors().map(|(_, next)| solve(next, table));
    let forecast = match replies.max_by_key(|reply| reply.rank()) {
        Some(best_reply) => best_reply.one_move_earlier(),
        None if board.status() == Status::Draw => Forecast {
            outcome: Outcome::Draw,
            moves: 1,
        },
        None => Forecast {
            outcome: Outcome::Win,
            moves: 1,
        },
    };
    table[index] = Some(forecast);
    forecast
}

fn table_index(board: &Board) -> usize {
    let digit = |square| board.mark(square).map_or(0, |mark| mark as usize + 1);
    Square::all().fold(0, |index, square| index * 3 + digit(square))
}
