//! The daily board.

use calendar::Day;
use minesweeper::{Action, Game, Phase};

use super::State;
use crate::library::{DayResult, Days, GameId};
use crate::store::Env;

impl State {
    /// Begins a day's first attempt, continues it, or shows its result.
    pub(super) fn open_daily(&mut self, day: Day, env: &mut Env) {
        if self.return_to(GameId::daily(day), env).is_ok() {
            return;
        }
        let board = Game::daily(day);
        let game = if env.library.get(GameId::daily(day)).is_some() {
            // The attempt has been made, but its moves are not kept.
            board.retry()
        } else if env.library.days().get(day).is_some() {
            // The attempt was deleted, but the player has seen some of the board.
            board.reduce(Action::MarkAssisted)
        } else {
            None
        };
        self.load(game.unwrap_or(board), env);
    }

    /// The day of a daily board that is waiting for its first dig.
    pub fn invitation(&self) -> Option<Day> {
        self.game()
            .day()
            .filter(|_| self.is_playable() && self.game().phase() == Phase::Ready)
    }

    /// Everyone's first dig is the same cell, even if the player has put a flag on it.
    pub(super) fn begin_daily(&mut self, env: &mut Env) {
        let Some(cell) = self
            .game()
            .promised_start()
            .filter(|_| self.invitation().is_some())
        else {
            return;
        };
        self.dispatch(Action::NormalizeCell { cell, now: env.now }, env);
        self.dispatch(Action::OpenCell { cell, now: env.now }, env);
    }
}

/// The streak that `game` made on its day. Zero unless it is the very attempt that won that day.
pub fn streak_of(game: &Game, days: &Days) -> u32 {
    let result = DayResult::Won {
        millis: game.elapsed(),
        had_help: game.had_help(),
    };
    let won_day = game.day().filter(|&day| days.get(day) == Some(result));
    won_day.map_or(0, |day| days.streak_on(day))
}
