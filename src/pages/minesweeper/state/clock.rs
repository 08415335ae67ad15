//! The time on a game's clock, which two windows on the same game have to agree on.
//!
//! Ticks are not saved with the game. Each window publishes its reading once a second instead, and
//! takes another window's if that is further on. Otherwise a second window could set a false time.

use minesweeper::Game;

use crate::library::{Change, ClockReading, GameId};
use crate::store::{Env, Instant, Session};

/// Two windows' clocks differ by rounding. If each always took the higher reading, they would push
/// each other ahead.
const TOLERANCE_MS: u32 = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clock {
    next_second: Option<Instant>,
    /// The game and the second that other windows were last told of, while the clock runs.
    published: Option<(GameId, u32)>,
}

impl Clock {
    pub fn deadline(&self) -> Option<Instant> {
        self.next_second
    }

    /// Publishes the time once a second while the clock runs, and once when it stops.
    pub fn refresh(&mut self, session: &Session<Game>, env: &mut Env) {
        let (millis, is_running) = (session.game().elapsed(), session.game().is_clock_running());
        self.next_second = is_running.then(|| env.now + u64::from(1_000 - millis % 1_000));
        let Some(game) = session.id() else { return };
        let second = is_running.then_some((game, millis / 1_000));
        if second != self.published {
            self.published = second;
            let running_at = is_running.then_some(env.date);
            env.change_library(Change::Clock(ClockReading {
                game,
                millis,
                running_at,
            }));
        }
    }
}

/// Takes the time that another window has published, if that is further on.
pub fn catch_up(session: &mut Session<Game>, env: &Env) {
    let theirs = session
        .id()
        .and_then(|id| env.library.clock_elsewhere(id, env.date));
    let ours = session.game().elapsed().saturating_add(TOLERANCE_MS);
    if let Some(millis) = theirs.filter(|&theirs| theirs > ours) {
        advance_to(session, millis);
    }
}

/// Never sets the clock back, or moves that of a paused game.
pub fn advance_to(session: &mut Session<Game>, millis: u32) {
    if !session.game().is_paused() {
        session.set_unsaved(session.game().clone().with_clock_at_least(millis));
    }
}
