//! Choosing which game to play.

use calendar::Day;
use minesweeper::{Action, Config, ConfigError, Game, Mode};

use super::link::{self, Link, MOVE};
use super::{Problem, Screen, State};
use crate::library::{Change, GameId, Keepable, Prefs};
use crate::pages::games;
use crate::store::{Arrival, Env, GAME, Kept, KeptError, Query, Session};

/// What the form offers until a size has been chosen in it.
const FIRST_VALUES: [usize; 3] = [10, 10, 20];

#[derive(Clone, Debug)]
pub enum SetupMsg {
    Start(Config),
    /// Another game of the same size.
    NewGame,
    Daily(Day),
    BeginDaily,
    Restore,
    ToggleNoGuess,
    ToggleForm,
    /// Gives up on a no-guess board, and opens the form at its mines.
    UseFewerMines,
    Submit {
        width: String,
        height: String,
        mines: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    Mines,
}

impl Field {
    pub const ALL: [Self; 3] = [Self::Width, Self::Height, Self::Mines];

    pub fn of(error: ConfigError) -> Self {
        match error {
            ConfigError::Width => Self::Width,
            ConfigError::Height => Self::Height,
            ConfigError::Mines { .. } => Self::Mines,
        }
    }
}

/// The form for a board of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// The width, height and mines that it opens with.
    pub values: [usize; 3],
    pub errors: Vec<ConfigError>,
    pub focus: Option<Field>,
    /// So that the same mistake, made again, takes the focus again.
    pub attempts: u32,
}

impl Form {
    fn new(config: Option<Config>, focus: Option<Field>) -> Self {
        let values = |config: Config| [config.size().width(), config.size().height(), config.mines()];
        Self { values: config.map_or(FIRST_VALUES, values), errors: Vec::new(), focus, attempts: 0 }
    }
}

pub fn mode(prefs: Prefs) -> Mode {
    if prefs.no_guess { Mode::NoGuess } else { Mode::Classic }
}

/// A new game of the same size, in the mode of the last random board.
pub fn renew(last: Game, env: &Env) -> Game {
    Game::new(last.config(), mode(env.library.prefs()), env.seed)
}

impl State {
    pub(super) fn setup(&mut self, msg: SetupMsg, env: &mut Env) {
        let config = self.game().config();
        match msg {
            SetupMsg::Start(config) => self.start(config, env),
            SetupMsg::NewGame => self.start(config, env),
            SetupMsg::Daily(day) => self.follow_link(&link::of_day(day, env), Arrival::Fresh, env),
            SetupMsg::BeginDaily => {
                self.begin_daily(env);
                env.focus_board();
            }
            SetupMsg::Restore => {
                if let Some(id) = self.session.restorable() {
                    self.open_kept(id, None, env);
                    env.focus_board();
                }
            }
            SetupMsg::ToggleNoGuess => {
                env.change_library(Change::Prefs(Prefs { no_guess: !self.prefs.no_guess, ..self.prefs }))
            }
            SetupMsg::ToggleForm if self.form.is_some() => {
                self.form = None;
                env.focus_board();
            }
            SetupMsg::ToggleForm => {
                self.dialog = None;
                let was_typed = config.preset().is_none() && self.game().mode() != Mode::Known;
                self.form = Some(Form::new(was_typed.then_some(config).or(self.prefs.custom), None));
            }
            SetupMsg::UseFewerMines => {
                self.clear_screen(env);
                self.form = Some(Form::new(Some(config), Some(Field::Mines)));
            }
            SetupMsg::Submit { width, height, mines } => match Config::parse(&width, &height, &mines) {
                Ok(config) => {
                    env.change_library(Change::Prefs(Prefs { custom: Some(config), ..self.prefs }));
                    self.start(config, env);
                    env.focus_board();
                }
                Err(errors) => {
                    if let Some(form) = &mut self.form {
                        form.focus = errors.first().copied().map(Field::of);
                        form.errors = errors;
                        form.attempts += 1;
                    }
                }
            },
        }
    }

    pub(super) fn load(&mut self, game: Game, env: &mut Env) {
        self.dispatch(Action::LoadGame(Box::new(game)), env);
    }

    pub(super) fn follow_link(&mut self, query: &Query, arrival: Arrival, env: &mut Env) {
        self.address.take_held_link();
        let link = Link::parse(query, self.game().config(), env);
        if !Session::<Game>::load_linked(query, env) || link.as_ref().is_ok_and(|link| !link.load_games(env)) {
            return self.address.hold(query.clone(), arrival);
        }
        match link {
            Ok(Link::Play(_) | Link::Challenge(_) | Link::Foreign) if arrival == Arrival::LinkFollowed => {}
            Ok(Link::Daily(_)) if arrival == Arrival::LinkFollowed && self.has_moved_on_today(env) => {}
            Ok(Link::Daily(day)) => self.open_daily(day, env),
            Ok(Link::Play(game) | Link::Carried(None, game)) => {
                self.remember_mode(&game, env);
                self.load(game, env);
            }
            Ok(Link::Challenge(game)) => self.open_challenge(game, env),
            Ok(Link::RaceKept(id)) => self.race_kept(id, env),
            Ok(Link::Carried(Some(id), game)) => {
                self.leave_game(env);
                self.session.adopt(id, game, env);
                self.show_result();
            }
            Ok(Link::Replay(game, step)) => self.show_past(&game, query.without(MOVE), step, env),
            Ok(Link::Records) => {
                // A link that is held keeps this page from writing its own address, until the other has opened.
                self.address.hold(query.clone(), arrival);
                env.redirect(games::state::PATH, self.records_query());
            }
            Ok(Link::Kept(id, step)) => self.open_kept(id, step, env),
            Ok(Link::Result { id, shows_modal }) => match self.return_to(id, env) {
                Ok(()) if shows_modal => {}
                Ok(()) => self.dialog = None,
                Err(error) => self.refuse_kept(error),
            },
            Ok(Link::Foreign) => self.read_file(query.to_string().into_bytes()),
            Ok(Link::None) if self.game().is_over() || self.session.is_visiting() => {
                self.leave_game(env);
                self.session = Session::resume(query, self.game().sequel(), renew, env).0;
            }
            // The Back button, out of a linked replay.
            Ok(Link::None) if self.past().is_some() => self.clear_screen(env),
            Ok(Link::None) => {}
            Err(error) => self.problem = Some(Problem::Link(error)),
        }
    }

    /// Whether the player is in the middle of another game than a daily one, and has played it today. A frame that
    /// is loaded with the daily board's link goes back to that board otherwise.
    fn has_moved_on_today(&self, env: &Env) -> bool {
        let is_from_today = self.session.entry().is_some_and(|entry| env.day_of(entry.played_at) == env.today());
        is_from_today && self.game().day().is_none()
    }

    /// Continues a game from the library, or shows its past if it is over.
    pub(super) fn open_kept(&mut self, id: GameId, step: Option<usize>, env: &mut Env) {
        match Kept::<Game>::read(id, env.library, env.seed) {
            // What matters about a race is who won it.
            Ok(kept) if kept.game.finish().is_some() && step.is_none() => _ = self.return_to(id, env),
            Ok(kept) if kept.game.is_over() => {
                // After a reload, closing the past has to lead to the same result as it did before.
                if self.session.was_playing(id, env.library) {
                    _ = self.return_to(id, env);
                }
                self.show_past(&kept.game, Query::default().with(GAME, id), step, env);
            }
            Ok(kept) => {
                self.remember_mode(&kept.game, env);
                self.leave_game(env);
                self.session.open(kept, env);
            }
            Err(error) => self.refuse_kept(error),
        }
    }

    /// Continues a game from the library, or shows its result if it is over.
    pub(super) fn return_to(&mut self, id: GameId, env: &mut Env) -> Result<(), KeptError> {
        let kept = Kept::<Game>::read(id, env.library, env.seed)?;
        self.leave_game(env);
        self.session.open(kept, env);
        self.show_result();
        Ok(())
    }

    fn race_kept(&mut self, id: GameId, env: &mut Env) {
        let kept = Kept::<Game>::read(id, env.library, env.seed);
        match kept.and_then(|kept| kept.game.challenge(true).ok_or(KeptError::NoMoves)) {
            Ok(game) => self.load(game, env),
            Err(error) => self.refuse_kept(error),
        }
    }

    fn refuse_kept(&mut self, error: KeptError) {
        self.dialog = None;
        self.problem = Some(Problem::Kept(error));
    }

    /// A change of mode reaches the board on show only while nothing has been done on it.
    pub(super) fn take_prefs(&mut self, prefs: Prefs, env: &mut Env) {
        let is_new_mode = prefs.no_guess != self.prefs.no_guess;
        self.prefs = prefs;
        let game = self.game();
        if is_new_mode && !game.is_begun() && game.mode() != Mode::Known {
            self.session.amend(renew(game.clone(), env), env);
            if matches!(self.screen, Screen::Dealing { .. }) {
                self.screen = Screen::Play;
            }
        }
    }

    /// The next game is like this one, unless this one is on a board that was known beforehand.
    fn remember_mode(&mut self, game: &Game, env: &mut Env) {
        let no_guess = game.mode() == Mode::NoGuess;
        if game.mode() != Mode::Known && no_guess != self.prefs.no_guess {
            self.prefs.no_guess = no_guess;
            env.change_library(Change::Prefs(self.prefs));
        }
    }

    fn start(&mut self, config: Config, env: &mut Env) {
        self.dispatch(Action::StartGame { config, mode: mode(self.prefs), seed: env.seed }, env);
    }
}
