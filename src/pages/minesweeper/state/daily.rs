//! The daily board.

use minesweeper::{Action, Day, Game, Phase};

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

    /// The day of a daily board that is waiting for its first dig.
    pub fn invitation(&self) -> Option<Day> {
        self.game().day().filter(|_| self.is_playable() && self.game().phase() == Phase::Ready)
    }

    /// Everyone's first dig is the same cell, even if the player has put a flag on it.
    pub(super) fn begin_daily(&mut self, env: &mut Env) {
        let Some(cell) = self.game().promised_start().filter(|_| self.invitation().is_some()) else { return };
        self.dispatch(Action::NormalizeCell { cell, now: env.now }, env);
        self.dispatch(Action::OpenCell { cell, now: env.now }, env);
    }

    /// `None` unless the player's game is a daily one that was begun on its own day.
    pub(super) fn streak(&self, env: &Env) -> Option<u32> {
        let counts = self.game().day().is_some() && self.session.entry()?.summary.scoring != Scoring::Unscored;
        counts.then(|| env.library.daily_streak(env.today()))
    }
}
