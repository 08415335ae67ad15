//! Opening the page, a link or a kept game: minesweeper's part in the life cycle of a page.

use minesweeper::{Game, Preset};

use super::link::{self, Link};
use super::{Clock, Dialog, Help, Problem, Screen, State, clock, setup};
use crate::library::{GameId, Keepable, Kind};
use crate::pages::games;
use crate::store::{Arrival, Env, GamePage, Kept, KeptError, LifeCycle, Query, Session, Task};

impl GamePage for State {
    type Game = Game;

    fn first_game(env: &Env) -> Game {
        Game::new(
            Preset::Beginner.config(),
            setup::mode(env.library.prefs()),
            env.seed,
        )
    }

    /// It has the same size, and the mode of the last random board.
    fn next_game(last: Game, env: &Env) -> Game {
        Game::new(last.config(), setup::mode(env.library.prefs()), env.seed)
    }

    fn opening_link(link: Query, env: &Env) -> Query {
        link::with_frames_day(link, env)
    }

    fn new(session: Session<Game>, life_cycle: LifeCycle, env: &Env) -> Self {
        Self {
            session,
            life_cycle,
            prefs: env.library.prefs(),
            screen: Screen::Play,
            clock: Clock::default(),
            help: Help::default(),
            file: Task::default(),
            form: None,
            dialog: None,
            problem: None,
            last_move: None,
            board_serial: 0,
            day_streak: 0,
            is_first_visit: !env.library.has_played(Kind::Minesweeper),
        }
    }

    fn session_mut(&mut self) -> &mut Session<Game> {
        &mut self.session
    }

    fn life_cycle_mut(&mut self) -> &mut LifeCycle {
        &mut self.life_cycle
    }

    fn load_games(&self, query: &Query, env: &mut Env) -> bool {
        let link = Link::parse(query, self.game().config(), env).ok();
        link.is_none_or(|link| link.load_games(env))
    }

    fn follow_link(&mut self, query: &Query, arrival: Arrival, env: &mut Env) {
        match Link::parse(query, self.game().config(), env) {
            Ok(Link::Play(_) | Link::Challenge(_) | Link::Foreign)
                if arrival == Arrival::LinkFollowed => {}
            Ok(Link::Daily(_))
                if arrival == Arrival::LinkFollowed && self.has_moved_on_today(env) => {}
            Ok(Link::Daily(day)) => self.open_daily(day, env),
            Ok(Link::Play(game) | Link::Carried(None, game)) => {
                self.remember_mode(&game, env);
                self.load(game, env);
            }
            Ok(Link::Challenge(game)) => self.open_challenge(game, env),
            Ok(Link::RaceKept(id)) => self.race_kept(id, env),
            Ok(Link::Carried(Some(id), game)) => {
                self.switch_game(env, |session, env| session.adopt(id, game, env));
                self.show_result();
            }
            Ok(Link::Replay(game, step)) => {
                self.show_past(&game, link::without_move(query), step, env)
            }
            Ok(Link::Records) => {
                // A link that is held keeps this page from writing its own address, until the other
                // has opened.
                self.life_cycle.hold_link(query.clone(), arrival);
                env.redirect(games::state::PATH, link::records(self.game(), self.prefs));
            }
            Ok(Link::Kept(id, step)) => self.open_kept(id, step, env),
            Ok(Link::Result { id, shows_modal }) => match self.return_to(id, env) {
                Ok(()) if shows_modal => {}
                Ok(()) => self.dialog = None,
                Err(error) => self.report(error),
            },
            Ok(Link::Foreign) => self.read_file(query.to_string().into_bytes()),
            Ok(Link::None) if self.game().is_over() || self.session.is_visiting() => {
                self.switch_game(env, |session, env| {
                    *session =
                        Session::resume(query, session.game().sequel(), Self::next_game, env).0;
                });
            }
            // The Back button, out of a linked replay.
            Ok(Link::None) => self.close_past(env),
            Err(error) => self.problem = Some(Problem::Link(error)),
        }
    }

    fn report(&mut self, error: KeptError) {
        self.dialog = None;
        self.problem = Some(Problem::Kept(error));
    }

    fn library_changed(&mut self, before: Option<Game>, env: &mut Env) {
        if let Some(before) = before {
            // Ticks are not saved, so the other tab may not know of all the time spent in this one.
            clock::advance_to(&mut self.session, before.elapsed());
            if self.past().is_none() && self.game().moves() != before.moves() {
                self.screen = Screen::of(self.game());
                self.last_move = None;
                self.help.put_hint_away();
                self.dialog.take_if(|dialog| *dialog == Dialog::Result);
            }
        }
        self.take_prefs(env.library.prefs(), env);
    }

    fn result_is_due(&mut self) {
        if self.dialog.is_none() {
            self.show_result();
        }
    }

    fn pass_time(&mut self, env: &mut Env) {
        if let Screen::Past(past) = &mut self.screen {
            past.advance(env.now);
        }
    }
}

impl State {
    /// Writes whatever brings this screen back after a reload or the Back button.
    pub(super) fn write_address(&mut self, env: &mut Env) {
        let shows_modal = self.dialog == Some(Dialog::Result) || self.life_cycle.is_in_finale();
        let Some(address) = self.life_cycle.writable_address() else {
            return;
        };
        match (&self.screen, self.session.id(), self.session.game().day()) {
            (Screen::Past(past), ..) => address.write_paced(past.address(), env),
            (Screen::Over(_), Some(id), _) => address.write(link::result(id, shows_modal), env),
            (_, None, Some(day)) => address.write(link::of_day(day, env), env),
            // The plain address opens the game in progress.
            _ => address.write(Query::default(), env),
        }
    }

    /// Whether the player is in the middle of another game than a daily one, and has played it
    /// today. A frame that is loaded with the daily board's link goes back to that board otherwise.
    fn has_moved_on_today(&self, env: &Env) -> bool {
        let is_from_today = self
            .session
            .entry()
            .is_some_and(|entry| env.day_of(entry.played_at) == env.today());
        is_from_today && self.game().day().is_none()
    }

    /// Continues a game from the library, or shows its past if it is over.
    pub(super) fn open_kept(&mut self, id: GameId, step: Option<usize>, env: &mut Env) {
        match Kept::<Game>::read(id, env.library, env.seed) {
            // What matters about a race is who won it.
            Ok(kept) if kept.game.finish().is_some() && step.is_none() => {
                _ = self.return_to(id, env)
            }
            Ok(kept) if kept.game.is_over() => {
                // After a reload, closing the past has to lead to the same result as it did before.
                if self.session.was_playing(id, env.library) {
                    _ = self.return_to(id, env);
                }
                self.show_past(&kept.game, Query::kept_game(id), step, env);
            }
            Ok(kept) => {
                self.remember_mode(&kept.game, env);
                self.switch_game(env, |session, env| session.open(kept, env));
            }
            Err(error) => self.report(error),
        }
    }

    /// Continues a game from the library, or shows its result if it is over.
    pub(super) fn return_to(&mut self, id: GameId, env: &mut Env) -> Result<(), KeptError> {
        let kept = Kept::<Game>::read(id, env.library, env.seed)?;
        self.switch_game(env, |session, env| session.open(kept, env));
        self.show_result();
        Ok(())
    }

    fn race_kept(&mut self, id: GameId, env: &mut Env) {
        let kept = Kept::<Game>::read(id, env.library, env.seed);
        match kept.and_then(|kept| kept.game.challenge(true).ok_or(KeptError::NoMoves)) {
            Ok(game) => self.load(game, env),
            Err(error) => self.report(error),
        }
    }
}
