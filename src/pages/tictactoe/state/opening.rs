//! Opening the page, a link or a kept game: tic-tac-toe's part in the life cycle of a page.

use tictactoe::{Action, Game, Variant};

use super::link::{self, Link};
use super::{Computer, CountedScore, Deletions, Dialog, Problem, Review, State};
use crate::library::{GameId, Keepable};
use crate::store::{Arrival, Env, GamePage, Kept, KeptError, LifeCycle, Playback, Query, Session};

impl GamePage for State {
    type Game = Game;

    fn first_game(_: &Env) -> Game {
        Game::default()
    }

    /// A blank game needs no new seed, because nothing in it is hidden.
    fn next_game(last: Game, _: &Env) -> Game {
        last
    }

    fn new(session: Session<Game>, life_cycle: LifeCycle, env: &Env) -> Self {
        Self {
            session,
            life_cycle,
            prefs: env.library.prefs(),
            playback: Playback::default(),
            computer: Computer::default(),
            review: Review::default(),
            deletions: Deletions::default(),
            score: CountedScore::default(),
            dialog: None,
            problem: None,
            wrong_taps: 0,
        }
    }

    fn session_mut(&mut self) -> &mut Session<Game> {
        &mut self.session
    }

    fn life_cycle_mut(&mut self) -> &mut LifeCycle {
        &mut self.life_cycle
    }

    fn load_games(&self, query: &Query, env: &mut Env) -> bool {
        Link::load_games(query, env)
    }

    fn follow_link(&mut self, query: &Query, arrival: Arrival, env: &mut Env) {
        match Link::parse(query, env) {
            Ok(Link::Play(_)) if arrival == Arrival::LinkFollowed => {}
            Ok(Link::Play(game)) => self.dispatch(Action::Start(game), env),
            Ok(Link::Carried(id, game)) => {
                self.switch_game(env, |session, env| session.adopt(id, game, env));
            }
            Ok(Link::Kept(id)) => self.open_kept(id, env),
            Ok(Link::FromMenu) if self.session.id().is_some() && !self.game().is_over() => {}
            Ok(Link::FromMenu) => {
                self.start(Variant::Classic, link::against_computer(env.library), env)
            }
            Ok(Link::None) if self.game().has_ended() => {
                self.switch_game(env, |session, env| {
                    *session =
                        Session::resume(query, Self::first_game(env), Self::next_game, env).0;
                });
            }
            Ok(Link::None) => {}
            Err(error) => self.problem = Some(Problem::Link(error)),
        }
    }

    fn report(&mut self, error: KeptError) {
        self.problem = Some(Problem::Kept(error));
    }

    fn library_changed(&mut self, before: Option<Game>, env: &mut Env) {
        self.prefs = env.library.prefs();
        if before.is_some() {
            self.interrupt();
            self.computer = Computer::following();
        }
    }

    fn result_is_due(&mut self) {
        self.dialog = Some(Dialog::Result);
    }

    fn pass_time(&mut self, env: &mut Env) {
        self.advance_playback(env);
        if let Some(reply) = self.computer.reply(self.game(), env) {
            self.dispatch(Action::PlayComputer(reply), env);
        }
    }
}

impl State {
    /// The plain address leads away from a game that has ended, so a reload needs that game's id.
    pub(super) fn write_address(&mut self, env: &mut Env) {
        let link = if self.game().has_ended() {
            self.session.query()
        } else {
            Query::default()
        };
        if let Some(address) = self.life_cycle.writable_address() {
            address.write(link, env);
        }
    }

    pub(super) fn open_kept(&mut self, id: GameId, env: &mut Env) {
        match Kept::read(id, env.library, env.seed) {
            Ok(kept) => self.switch_game(env, |session, env| session.open(kept, env)),
            Err(error) => self.report(error),
        }
    }
}
