//! The game's reducer, and the effects that save it and let the computer move.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use tictactoe::{Action, Game};
use yew::prelude::*;

use crate::hooks::Shelf;
use crate::platform::{entropy, storage};

const KEY: &str = "tic-tac-toe.game";
/// Long enough to see one's own mark drawn first.
const THINKING_MS: u32 = 450;

#[derive(PartialEq)]
pub struct Store(pub Game);

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        self.0.reduce(action).map_or(self, |game| Rc::new(Self(game)))
    }
}

pub fn load() -> Game {
    storage::read(KEY, Game::decode).unwrap_or_default()
}

#[hook]
pub fn use_store(replaying: bool, shelf: Shelf) -> UseReducerHandle<Store> {
    let store = use_reducer(|| Store(load()));
    let is_first_render = use_mut_ref(|| true);
    let dispatcher = store.dispatcher();
    use_effect_with((store.0.clone(), replaying), move |(game, replaying)| {
        if is_first_render.replace(false) {
            storage::hold_politely(KEY, &game.encode());
        } else {
            let would_be_lost = |text: &str| Game::decode(text).is_some_and(|rival| rival.is_in_progress());
            shelf.save_over_rival(KEY, &game.encode(), &would_be_lost);
        }

        let reply = move || dispatcher.dispatch(Action::PlayComputer { seed: entropy::seed() });
        let pending = (game.awaits_computer() && !replaying).then(|| Timeout::new(THINKING_MS, reply));
        move || drop(pending)
    });
    store
}
