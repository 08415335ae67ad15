//! The daily board.

use minesweeper::{Day, Game};

use super::State;
use crate::library::{GameId, Scoring};
use crate::store::Env;

impl State {
    /// Begins a day's first attempt, continues it, or shows its result.
    pub(super) fn open_daily(&mut self, day: Day, env: &mut Env) {
        if self.return_to(GameId::daily(day), env).is_ok() {
            return;
        }
        let first_attempt = Game::daily(day);
        // If only its summary is left, the attempt has still been made.
        let practice = first_attempt.retry().filter(|_| env.library.daily(day).is_some());
        self.load(practice.unwrap_or(first_attempt), env);
    }

    /// `None` unless the player's game is a daily one that was begun on its own day.
    pub(super) fn streak(&self, env: &Env) -> Option<u32> {
        let counts = self.game().day().is_some() && self.session.entry()?.summary.scoring != Scoring::Unscored;
        counts.then(|| env.library.daily_streak(env.today()))
    }
}
