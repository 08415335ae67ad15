//! What the menu knows of the visitor's games.

use std::rc::Rc;

use crate::library::{Entry, Kind, Slot};
use crate::store::{self, Env, Event, Instant, Query};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The kinds whose page would open on a game in progress.
    pub in_progress: Vec<Kind>,
    /// The first attempt at today's board.
    pub daily: Option<Rc<Entry>>,
    pub streak: u32,
    midnight: Instant,
}

impl store::State for State {
    type Msg = Event;

    fn open(_: Query, env: &mut Env) -> Self {
        Self::read(env)
    }

    fn update(&mut self, _: Event, env: &mut Env) {
        *self = Self::read(env);
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.midnight)
    }
}

impl State {
    fn read(env: &Env) -> Self {
        let library = env.library;
        let is_in_progress = |&kind: &Kind| {
            let id = library.bookmark(&Slot::new(kind, env.frame)).and_then(|bookmark| bookmark.id);
            let code = id.and_then(|id| library.get(id)?.code.as_ref());
            code.is_some_and(|code| kind.can_continue(code))
        };
        Self {
            in_progress: Kind::ALL.into_iter().filter(is_in_progress).collect(),
            daily: library.daily(env.today()).cloned(),
            streak: library.daily_streak(env.today()),
            midnight: env.next_midnight(),
        }
    }
}
