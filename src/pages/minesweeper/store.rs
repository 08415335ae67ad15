//! The game's reducer, and the effects that save it and drive its clock.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use minesweeper::formats::{read_game, write_game};
use minesweeper::{Action, Game, Mode, Preset};
use yew::prelude::*;

use crate::hooks::{Shelf, use_latest, use_window_event};
use crate::platform::{clock, entropy, page, storage};

const KEY: &str = "minesweeper.game";

pub type Dispatcher = UseReducerDispatcher<Store>;

#[derive(PartialEq)]
pub struct Store(pub Game);

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        self.0.reduce(action).map_or(self, |game| Rc::new(Self(game)))
    }
}

pub fn toggle_pause(is_paused: bool) -> Action {
    let now = clock::now();
    if is_paused { Action::Resume { now } } else { Action::Pause { now } }
}

pub fn parse(text: &str) -> Option<Game> {
    read_game(text, entropy::seed()).ok()
}

pub fn load() -> Option<Game> {
    storage::read(KEY, parse)
}

/// `away` holds the clock while the page shows something other than this game.
#[hook]
pub fn use_store(mode: Mode, away: bool, shelf: Shelf) -> UseReducerHandle<Store> {
    let store = use_reducer(|| {
        // A finished game is still there after a look at another page, but not on a new visit.
        let is_wanted = |game: &Game| {
            let is_chosen = game.is_in_progress() || game.mode() == Mode::Known;
            is_chosen && !game.phase().is_over() || storage::held(KEY).is_some()
        };
        Store(match load() {
            Some(game) if is_wanted(&game) => game,
            last => Game::new(last.map_or(Preset::Beginner.config(), |game| game.config()), mode, entropy::seed()),
        })
    });
    use_saving(&store.0, shelf);
    use_clock(&store, away);
    store
}

#[hook]
fn use_saving(game: &Game, shelf: Shelf) {
    let last_board = use_mut_ref(|| game.board().clone());
    use_effect_with(game.clone(), move |game| {
        if Rc::ptr_eq(&last_board.replace(game.board().clone()), game.board()) {
            storage::hold_politely(KEY, &write_game(game));
        } else {
            let is_behind_ours =
                |rival: &Game| rival.layout() == game.layout() && game.moves().starts_with(rival.moves());
            let would_be_lost =
                |text: &str| parse(text).is_some_and(|rival| rival.is_in_progress() && !is_behind_ours(&rival));
            shelf.save_over_rival(KEY, &write_game(game), &would_be_lost);
        }
    });
}

#[hook]
fn use_clock(store: &UseReducerHandle<Store>, away: bool) {
    let game = &store.0;
    let visible = use_state_eq(page::is_visible);
    let latest = use_latest(game.clone());
    // Saves at once, because a closing page gets no further render.
    let save_stopped = Callback::from(move |now| {
        if let Some(stopped) = latest.borrow().reduce(Action::StopTimer { now }) {
            storage::hold_politely(KEY, &write_game(&stopped));
        }
    });
    let on_visibility = {
        let (dispatcher, visible, save_stopped) = (store.dispatcher(), visible.setter(), save_stopped.clone());
        Callback::from(move |event: Event| {
            let (now, is_visible) = (clock::now(), page::is_visible() && event.type_() != "pagehide");
            visible.set(is_visible);
            if !is_visible {
                save_stopped.emit(now);
                dispatcher.dispatch(Action::StopTimer { now });
            }
        })
    };
    use_window_event("visibilitychange", on_visibility.clone());
    use_window_event("pagehide", on_visibility.clone());
    use_window_event("pageshow", on_visibility);
    use_effect_with((), move |()| move || save_stopped.emit(clock::now()));

    let dispatcher = store.dispatcher();
    let state = (*visible && !away, game.is_clock_running(), game.phase(), game.elapsed());
    use_effect_with(state, move |&(present, running, _, elapsed)| {
        let now = clock::now();
        if present != running {
            dispatcher.dispatch(if present { Action::StartTimer { now } } else { Action::StopTimer { now } });
        }
        let tick = move || dispatcher.dispatch(Action::IncrementTimer { now: clock::now() });
        let next_second = running.then(|| Interval::new(1_000 - elapsed % 1_000, tick));
        move || drop(next_second)
    });
}
