//! What the page of every game does alike: opening, following links and other tabs, and showing a
//! result a moment after the last move.
//!
//! A link may name a game whose moves are still in the database. The link is then held, and is
//! tried again each time that the library changes. Meanwhile the address is left as it is, so that
//! a reload loses nothing.

use super::{Address, Arrival, Env, Event, Instant, KeptError, Query, Session};
use crate::library::Keepable;

/// How long the board shows the end of a game before its result comes.
pub const FINALE_MS: u64 = 700;

/// The state of a game's page, as the functions of this module see it.
pub trait GamePage: Sized {
    type Game: Keepable;

    /// The game for someone who has never played.
    fn first_game(env: &Env) -> Self::Game;

    /// A blank game to follow `last`.
    fn next_game(last: Self::Game, env: &Env) -> Self::Game;

    /// The link to follow on opening the page at `link`.
    fn opening_link(link: Query, _: &Env) -> Query {
        link
    }

    fn new(session: Session<Self::Game>, life_cycle: LifeCycle, env: &Env) -> Self;

    fn session_mut(&mut self) -> &mut Session<Self::Game>;

    fn life_cycle_mut(&mut self) -> &mut LifeCycle;

    /// Says whether the games that `link` needs are in memory, and asks for those that are not.
    fn load_games(&self, link: &Query, env: &mut Env) -> bool;

    /// Its games are in memory by now.
    fn follow_link(&mut self, link: &Query, arrival: Arrival, env: &mut Env);

    fn report(&mut self, error: KeptError);

    /// If another tab has changed the game on show, `before` is that game as it was.
    fn library_changed(&mut self, before: Option<Self::Game>, env: &mut Env);

    /// The finale is over, and the player has not turned the result modal off.
    fn result_is_due(&mut self);

    /// A deadline has come, which may be one of the page's own.
    fn pass_time(&mut self, env: &mut Env);
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LifeCycle {
    pub is_visible: bool,
    address: Address,
    has_written_address: bool,
    held_link: Option<(Query, Arrival)>,
    finale_ends_at: Option<Instant>,
}

impl LifeCycle {
    /// Whether the page is waiting for the game that it was opened for, and has nothing to show.
    pub fn is_opening(&self) -> bool {
        self.held_link.is_some() && !self.has_written_address
    }

    pub fn hold_link(&mut self, link: Query, arrival: Arrival) {
        self.held_link = Some((link, arrival));
    }

    /// The address to write to, unless that has to stay because a link is held.
    pub fn writable_address(&mut self) -> Option<&mut Address> {
        if self.held_link.is_some() {
            return None;
        }
        self.has_written_address = true;
        Some(&mut self.address)
    }

    pub fn start_finale(&mut self, env: &Env) {
        self.finale_ends_at = Some(env.now + FINALE_MS);
    }

    pub fn cancel_finale(&mut self) {
        self.finale_ends_at = None;
    }

    pub fn is_in_finale(&self) -> bool {
        self.finale_ends_at.is_some()
    }

    pub fn deadline(&self) -> Option<Instant> {
        let address = self.address.deadline().filter(|_| self.held_link.is_none());
        self.finale_ends_at.into_iter().chain(address).min()
    }
}

/// The page with the game that was last on show, and then with whatever `query` asks for.
pub fn open<P: GamePage>(query: &Query, env: &mut Env) -> P {
    let mut life_cycle = LifeCycle::default();
    let link = P::opening_link(life_cycle.address.read(query).unwrap_or_default(), env);
    let (session, arrival) = Session::resume(&link, P::first_game(env), P::next_game, env);
    let mut page = P::new(session, life_cycle, env);
    open_link(&mut page, link, arrival, env);
    if arrival == Arrival::Damaged {
        page.report(KeptError::Damaged);
    }
    page
}

pub fn open_link<P: GamePage>(page: &mut P, link: Query, arrival: Arrival, env: &mut Env) {
    let has_named_game = Session::<P::Game>::load_linked(&link, env);
    if has_named_game && page.load_games(&link, env) {
        page.life_cycle_mut().held_link = None;
        page.follow_link(&link, arrival, env);
    } else {
        page.life_cycle_mut().hold_link(link, arrival);
    }
}

pub fn handle<P: GamePage>(page: &mut P, event: Event, env: &mut Env) {
    match event {
        Event::Address(query) => {
            if let Some(link) = page.life_cycle_mut().address.read(&query) {
                open_link(page, link, Arrival::Fresh, env);
            }
        }
        Event::Library => {
            let before = page.session_mut().reload(env);
            page.library_changed(before, env);
            if let Some((link, arrival)) = page.life_cycle_mut().held_link.take() {
                open_link(page, link, arrival, env);
            }
        }
        Event::Visible(is_visible) => page.life_cycle_mut().is_visible = is_visible,
        Event::Time => {
            page.session_mut().pass_time(env);
            let finale = &mut page.life_cycle_mut().finale_ends_at;
            let has_ended = finale.take_if(|end| *end <= env.now).is_some();
            if has_ended && !env.library.prefs().result_line {
                page.result_is_due();
            }
            page.pass_time(env);
        }
    }
}
