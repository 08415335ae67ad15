//! What each command does.

use std::rc::Rc;

use minesweeper::formats::write_game;
use minesweeper::{Action, CellId, Config, Game, Intent, Mode, Replay};
use yew::prelude::*;

use super::field::focus_cursor;
use super::records::book;
use super::settings::Settings;
use super::store::{self, Store};
use super::view::{Command, Deal, Panel, Review, View};
use super::{link, problems};
use crate::components::Playhead;
use crate::hooks::{Address, Shelf};
use crate::language::Language;
use crate::platform::{clock, entropy};

pub struct Controller {
    pub lang: Language,
    pub store: UseReducerHandle<Store>,
    pub view: UseStateHandle<View>,
    pub settings: Settings,
    pub shelf: Shelf,
    pub address: Address,
}

impl Controller {
    pub fn run(&self, command: Command) {
        let mut view = (*self.view).clone();
        self.apply(command, &mut view);
        if (view.hint || view.odds) && view.review.is_none() {
            self.store.dispatch(Action::MarkAssisted);
        }
        if view.review.is_none() {
            self.address.remove(&[link::REPLAY]);
        }
        self.view.set(view);
    }

    fn apply(&self, command: Command, view: &mut View) -> Option<()> {
        let game = &self.store.0;
        match command {
            Command::Act(intent, cell) => self.act(intent, cell, view)?,
            Command::Deal(layout) => {
                let Deal { cell, .. } = view.deal.take()?;
                self.store.dispatch(Action::LayMines { layout, cell, now: clock::now() });
            }
            Command::Finish(finished) => {
                *view = View { dialog: Some(Panel::Result), is_best: book::add(&finished), ..View::default() }
            }
            Command::Start(config) => self.start(config, view),
            // The game behind a replay is out of sight, so it is not the one being given up.
            Command::Restart if view.review.is_some() => {
                self.load(Game::new(game.config(), self.settings.mode(), entropy::seed()), view)
            }
            Command::Restart => self.start(game.config(), view),
            Command::ToggleNoGuess => {
                let mode = if game.mode() == Mode::NoGuess { Mode::Classic } else { Mode::NoGuess };
                let form = view.form;
                self.load(Game::new(game.config(), mode, entropy::seed()), view);
                view.form = form;
            }
            Command::Load(other) => self.load(Rc::unwrap_or_clone(other), view),
            Command::Follow(address) => match link::read(self.lang, &address, game.config()) {
                Ok(linked) => self.load(linked, view),
                Err(message) => view.alert = Some(message),
            },
            Command::Restore => self.replace(store::parse(&self.shelf.take(self.unfinished())?)?, view),
            Command::Watch(other) => {
                let Some(replay) = Replay::new(other.as_deref().unwrap_or(game)).map(Rc::new) else {
                    (view.dialog, view.alert) = (None, Some(self.lang.say(problems::EMPTY_REPLAY).into()));
                    return None;
                };
                *view = View {
                    review: Some(Review { replay, playhead: Playhead::at(0) }),
                    is_best: view.is_best,
                    ..View::default()
                };
            }
            Command::Seek(playhead) => (view.review.as_mut()?.playhead, view.hint) = (playhead, false),
            Command::TakeOver => {
                let Review { replay, playhead } = view.review.take()?;
                self.load(replay.take_over(playhead.step), view);
            }
            Command::Retry => self.load(view.shown_game(game).retry()?, view),
            Command::ClearView => *view = View { is_best: view.is_best, alert: view.alert.take(), ..View::default() },
            Command::ShowForm(shown) => (view.form, view.deal) = (shown, None),
            Command::ToggleHint => view.hint = !view.hint && (view.review.is_some() || !game.is_paused()),
            Command::ToggleOdds => view.odds = !view.odds,
            Command::CancelSolving => {
                (view.hint, view.odds, view.deal) = (false, false, None);
                focus_cursor();
            }
            Command::Show(dialog) => view.dialog = dialog,
            Command::Alert(message) => view.alert = message,
        }
        Some(())
    }

    fn act(&self, intent: Intent, cell: CellId, view: &mut View) -> Option<()> {
        let game = &self.store.0;
        if view.review.is_some() || view.deal.is_some() {
            return None;
        }
        match game.action_for(intent, cell, self.settings.question_marks.is_on(), clock::now())? {
            Action::WasteClick => self.store.dispatch(Action::WasteClick),
            action => {
                (view.hint, view.form) = (false, false);
                if game.needs_layout() && matches!(action, Action::OpenCell { .. }) {
                    view.deal = Some(Deal { cell, seed: entropy::seed() });
                } else {
                    self.store.dispatch(action);
                }
            }
        }
        Some(())
    }

    fn start(&self, config: Config, view: &mut View) {
        let mode = self.settings.mode();
        *view = View::default();
        self.store.dispatch(Action::StartGame { config, mode, seed: entropy::seed() });
    }

    fn load(&self, game: Game, view: &mut View) {
        if let Some(displaced) = self.unfinished() {
            self.shelf.put(displaced);
        }
        self.replace(game, view);
    }

    fn replace(&self, game: Game, view: &mut View) {
        if game.mode() != Mode::Known {
            self.settings.no_guess.choose.emit((game.mode() == Mode::NoGuess).into());
        }
        *view = View::default();
        self.store.dispatch(Action::LoadGame(Box::new(game)));
    }

    fn unfinished(&self) -> Option<String> {
        let game = &self.store.0;
        let stopped = game.reduce(Action::StopTimer { now: clock::now() });
        game.is_in_progress().then(|| write_game(stopped.as_ref().unwrap_or(game)))
    }
}
