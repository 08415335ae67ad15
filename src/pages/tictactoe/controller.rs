//! What each control on the page does.

use tictactoe::{Action, Game, History, NodeId, Players, Square};
use yew::prelude::*;

use super::link;
use super::store::Store;
use crate::components::Playhead;
use crate::hooks::{Address, Shelf};
use crate::language::Language;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Result,
    Help,
}

/// What the page shows besides the game.
#[derive(Clone, Default, PartialEq)]
pub struct View {
    pub dialog: Option<Dialog>,
    pub alert: Option<String>,
    pub replaying: bool,
}

#[derive(Clone)]
pub enum Command {
    Restart,
    /// Starts a game between these players, unless they are playing already.
    Choose(Players),
    Play(Square),
    Jump(NodeId),
    Seek(Playhead),
    Follow(Address),
    Restore,
    Show(Dialog),
    /// Closes whatever dialog or alert is showing.
    Close,
}

pub struct Controller {
    pub lang: Language,
    pub store: UseReducerHandle<Store>,
    pub view: UseStateHandle<View>,
    pub shelf: Shelf,
}

impl Controller {
    pub fn run(&self, command: Command) {
        let game = &self.store.0;
        let unfinished = || game.is_in_progress().then(|| game.encode());
        let start = |players| self.store.dispatch(Action::Start(Game::new(players, History::default())));
        // Any command stops a replay and clears the way, unless it says otherwise.
        let mut view = View::default();
        match command {
            Command::Restart => start(game.players()),
            Command::Choose(players) if players != game.players() => start(players),
            Command::Play(square) => self.store.dispatch(Action::Play(square)),
            Command::Jump(node) => self.store.dispatch(Action::GoTo(node)),
            Command::Seek(playhead) => {
                view.replaying = playhead.playing;
                self.store.dispatch(Action::GoToMove(playhead.step));
            }
            Command::Follow(address) => match link::read(self.lang, &address) {
                Ok(linked) => {
                    if let Some(displaced) = unfinished().filter(|displaced| *displaced != linked.encode()) {
                        self.shelf.put(displaced);
                    }
                    self.store.dispatch(Action::Start(linked));
                }
                Err(message) => view.alert = Some(message),
            },
            Command::Restore => {
                if let Some(restored) = self.shelf.take(unfinished()).and_then(|text| Game::decode(&text)) {
                    self.store.dispatch(Action::Start(restored));
                }
            }
            Command::Show(dialog) => view.dialog = Some(dialog),
            Command::Choose(_) | Command::Close => {}
        }
        self.view.set(view);
    }
}
