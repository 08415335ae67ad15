//! The best play from just before a mistake. It is drawn dotted, and is no part of the game
//! until a move is made on it.

use tictactoe::{History, Mark, Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BetterLine {
    /// From the empty board to the end of the game.
    pub moves: Vec<Move>,
    /// How many of them were made before the mistake.
    pub fork: usize,
    /// How many of them are on the board, while it shows this line in place of the game's. More
    /// than `fork`.
    pub watched: Option<usize>,
}

impl BetterLine {
    /// From the position after `fork` moves of the line being followed. `None` in Ultimate, where
    /// the best play is not known.
    pub(super) fn new(history: &History, fork: usize) -> Option<Self> {
        let node = history.line().nth(fork)?;
        let Position::Classic(board) = history.position_at(node) else {
            return None;
        };
        let mut moves = history.path_to(node);
        moves.extend(board.best_line().into_iter().map(Move::from));
        Some(Self {
            moves,
            fork,
            watched: None,
        })
    }

    /// Who could have done better.
    pub fn player(&self) -> Mark {
        Mark::after(self.fork)
    }

    /// The line that is left after the last move of `history`. It ends if its player moves
    /// elsewhere. If the other side does so, it is worked out again from there.
    pub(super) fn after_move(self, history: &History) -> Option<Self> {
        let played = history.path_to(history.current());
        let was_on_it =
            played.len() > self.fork && self.moves.starts_with(&played[..played.len() - 1]);
        if self.moves.starts_with(&played) {
            Some(self)
        } else if was_on_it && Mark::after(played.len()) == self.player() {
            Self::new(history, played.len())
        } else {
            None
        }
    }

    /// `history` with the first `length` moves of this line played in it. Its own positions keep
    /// their ids.
    pub(super) fn played_in(&self, history: &History, length: usize) -> History {
        let mut history = history.clone();
        history.go_to_move(0);
        for &mv in self.moves.iter().take(length) {
            if history.play(mv).is_err() {
                break;
            }
        }
        history
    }
}
