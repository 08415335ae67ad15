//! The move that the computer owes, and when it makes it.

use tictactoe::{Game, Move};
use workers::ChooseMove;

use crate::store::{Env, Instant, Task};

/// Long enough to see one's own mark drawn first.
pub const THINKING_MS: u64 = 450;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Computer {
    /// Only Ultimate needs one.
    pub search: Task<ChooseMove>,
    /// The earliest moment for the move.
    reply_at: Option<Instant>,
    /// Another tab made the last change, so the computer replies there.
    is_following: bool,
}

impl Computer {
    pub(super) fn following() -> Self {
        Self {
            is_following: true,
            ..Self::default()
        }
    }

    /// Starts on the move that `game` is waiting for, or drops the one that it no longer is.
    pub(super) fn think(&mut self, game: &Game, may_move: bool, env: &Env) {
        let Some(level) = game
            .players()
            .level()
            .filter(|_| may_move && game.awaits_computer())
        else {
            self.reply_at = None;
            self.search = Task::default();
            return;
        };
        // If the other tab has gone before its reply, this one steps in.
        let wait = if self.is_following {
            4 * THINKING_MS
        } else {
            THINKING_MS
        };
        self.reply_at.get_or_insert(env.now + wait);

        if self.search.job().is_none() && game.ready_reply(env.seed).is_none() {
            let moves = game.history().path_to(game.history().current());
            self.search = Task::new(ChooseMove {
                moves,
                level: level.into(),
                seed: env.seed,
            });
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.reply_at
            .filter(|_| self.search.job().is_none() || self.found().is_some())
    }

    /// The move, once it is both known and due.
    pub(super) fn reply(&self, game: &Game, env: &Env) -> Option<Move> {
        let is_due = self.deadline().is_some_and(|deadline| deadline <= env.now);
        if is_due {
            self.found().or_else(|| game.ready_reply(env.seed))
        } else {
            None
        }
    }

    fn found(&self) -> Option<Move> {
        *self.search.output()?
    }
}
