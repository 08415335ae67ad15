//! Starting a new game, and choosing what kind it is.

use calendar::Day;
use minesweeper::{Action, Config, Game, Mode};

use super::{Form, FormField, Screen, State, link};
use crate::library::{Change, Keepable, Prefs};
use crate::store::{Arrival, Env, GamePage, life_cycle};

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

pub fn mode(prefs: Prefs) -> Mode {
    if prefs.no_guess {
        Mode::NoGuess
    } else {
        Mode::Classic
    }
}

impl State {
    pub(super) fn setup(&mut self, msg: SetupMsg, env: &mut Env) {
        let config = self.game().config();
        match msg {
            SetupMsg::Start(config) => self.start(config, env),
            SetupMsg::NewGame => self.start(config, env),
            SetupMsg::Daily(day) => {
                life_cycle::open_link(self, link::of_day(day, env), Arrival::Fresh, env)
            }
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
            SetupMsg::ToggleNoGuess => env.change_library(Change::Prefs(Prefs {
                no_guess: !self.prefs.no_guess,
                ..self.prefs
            })),
            SetupMsg::ToggleForm if self.form.is_some() => {
                self.form = None;
                env.focus_board();
            }
            SetupMsg::ToggleForm => {
                self.dialog = None;
                let was_typed = config.preset().is_none() && self.game().mode() != Mode::Known;
                self.form = Some(Form::new(
                    was_typed.then_some(config).or(self.prefs.custom),
                    None,
                ));
            }
            SetupMsg::UseFewerMines => {
                self.show(Screen::Play, env);
                self.form = Some(Form::new(Some(config), Some(FormField::Mines)));
            }
            SetupMsg::Submit {
                width,
                height,
                mines,
            } => match Config::parse(&width, &height, &mines) {
                Ok(config) => {
                    env.change_library(Change::Prefs(Prefs {
                        custom: Some(config),
                        ..self.prefs
                    }));
                    self.start(config, env);
                    env.focus_board();
                }
                Err(errors) => {
                    if let Some(form) = &mut self.form {
                        form.refuse(errors);
                    }
                }
            },
        }
    }

    pub(super) fn load(&mut self, game: Game, env: &mut Env) {
        self.dispatch(Action::LoadGame(Box::new(game)), env);
    }

    /// A change of mode reaches the board on show only while nothing has been done on it.
    pub(super) fn take_prefs(&mut self, prefs: Prefs, env: &mut Env) {
        let is_new_mode = prefs.no_guess != self.prefs.no_guess;
        self.prefs = prefs;
        let game = self.game();
        if is_new_mode && !game.is_begun() && game.mode() != Mode::Known {
            self.session
                .save_change(Self::next_game(game.clone(), env), env);
            if self.screen.dealing().is_some() {
                self.screen = Screen::Play;
            }
        }
    }

    /// The next game is like this one, unless this one is on a board that was known beforehand.
    pub(super) fn remember_mode(&mut self, game: &Game, env: &mut Env) {
        let no_guess = game.mode() == Mode::NoGuess;
        if game.mode() != Mode::Known && no_guess != self.prefs.no_guess {
            self.prefs.no_guess = no_guess;
            env.change_library(Change::Prefs(self.prefs));
        }
    }

    fn start(&mut self, config: Config, env: &mut Env) {
        self.dispatch(
            Action::StartGame {
                config,
                mode: mode(self.prefs),
                seed: env.seed,
            },
            env,
        );
    }
}
