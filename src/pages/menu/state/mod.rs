//! What the menu knows of the visitor's games.

use calendar::Day;

use crate::library::{DayResult, GameId, Kind, Slot};
use crate::pages::tictactoe::state::link::latest_of_each_level;
use crate::store::{self, Env, Event, Instant, Query};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The kinds whose page would open on a game in progress.
    pub in_progress: Vec<Kind>,
    /// How the daily board that the menu leads to stands.
    pub daily: Option<DayResult>,
    /// That board is yesterday's while it is under way, unless today's has been begun.
    pub unfinished_yesterday: Option<Day>,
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
    fn read(env: &mut Env) -> Self {
        let (library, frame) = (env.library, env.iframe);
        let is_in_progress = |&kind: &Kind| {
            let id = library
                .bookmark(&Slot::new(kind, frame))
                .and_then(|bookmark| bookmark.id);
            let code = id.and_then(|id| library.get(id)?.game_code.as_ref());
            code.is_some_and(|code| kind.can_continue(code))
        };
        let today = env.today();
        let days = library.days();
        let unfinished_yesterday = days
            .unfinished_yesterday(today)
            .filter(|_| days.get(today).is_none());
        let day = unfinished_yesterday.unwrap_or(today);
        // The games that the cards may lead to are loaded now, so that a tap opens them at once.
        env.load(
            latest_of_each_level(library)
                .into_iter()
                .chain([GameId::daily(day)]),
        );
        Self {
            in_progress: Kind::ALL.into_iter().filter(is_in_progress).collect(),
            daily: days.get(day),
            unfinished_yesterday,
            streak: days.streak(today),
            midnight: env.next_midnight(),
        }
    }
}
