//! The moment between a game's last move and its result, in which the board shows the end.

use super::{Env, Instant};

pub const FINALE_MS: u64 = 700;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finale {
    until: Option<Instant>,
}

impl Finale {
    pub fn start(env: &Env) -> Self {
        Self { until: Some(env.now + FINALE_MS) }
    }

    pub fn deadline(self) -> Option<Instant> {
        self.until
    }

    pub fn is_playing(self) -> bool {
        self.until.is_some()
    }

    /// Whether it has just ended and the result modal is due.
    pub fn pass_time(&mut self, env: &Env) -> bool {
        self.until.take_if(|until| *until <= env.now).is_some() && !env.library.prefs().result_line
    }
}
