//! Runs a page's pure [`State`] in the browser.
//!
//! A page keeps its state in Yew's `use_reducer`, and hands that to [`use_runtime`]:
//!
//! ```ignore
//! let store = use_reducer(Store::<State>::open);
//! let send = use_runtime(&store);
//! ```
//!
//! A state never touches the browser. While it handles a message it lists what it wants done, such
//! as saving a game, and names the time at which it wants to be woken. The reducer leaves both in
//! an [`Outbox`], and `send` empties that straight after each dispatch. It does not wait for a
//! render, because a tab that is closing gets no more renders and must still save its last move.

mod effects;
mod events;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::hooks::use_site_context;
use crate::platform::{clock, entropy, library, page};
use crate::store::{Effect, Env, Event, Instant, State};

/// What a page's `use_reducer` holds.
pub struct Store<S> {
    pub state: Rc<S>,
    /// What the state asked for as it opened, before there was an outbox.
    opening_effects: Vec<Effect>,
}

/// A message, and the place for what the state asks in return.
pub struct Envelope<Msg> {
    msg: Msg,
    outbox: Rc<Outbox>,
}

#[derive(Default)]
struct Outbox {
    effects: RefCell<Vec<Effect>>,
    deadline: Cell<Option<Instant>>,
}

impl<S: State> Store<S> {
    pub fn open() -> Self {
        let (state, opening_effects) = with_env(|env| S::open(page::query(), env));
        Self {
            state: Rc::new(state),
            opening_effects,
        }
    }
}

impl<S: State> Reducible for Store<S> {
    type Action = Envelope<S::Msg>;

    fn reduce(self: Rc<Self>, Envelope { msg, outbox }: Self::Action) -> Rc<Self> {
        let mut next = S::clone(&self.state);
        let ((), effects) = with_env(|env| next.update(msg, env));
        outbox.effects.borrow_mut().extend(effects);
        outbox.deadline.set(next.deadline());
        if next == *self.state {
            // Yew renders nothing when it gets the same `Rc` back.
            return self;
        }
        Rc::new(Self {
            state: Rc::new(next),
            opening_effects: Vec::new(),
        })
    }
}

/// Gives `run` the time, a seed and the library, and collects the effects that it asks for.
fn with_env<T>(run: impl FnOnce(&mut Env) -> T) -> (T, Vec<Effect>) {
    library::read(|library| {
        let (now, date, zone) = (clock::now(), clock::date(), clock::zone());
        let mut env = Env::new(library, now, date, zone, entropy::seed(), page::query());
        let result = run(&mut env);
        (result, env.into_effects())
    })
}

/// Connects a store to the browser. Returns the callback that sends it messages, which stays the
/// same from one render to the next.
#[hook]
pub fn use_runtime<S: State>(store: &UseReducerHandle<Store<S>>) -> Callback<S::Msg> {
    let focus_board = use_board_focus();
    let runtime = use_memo((), |()| {
        let effects = RefCell::new(store.opening_effects.clone());
        let outbox = Rc::new(Outbox {
            effects,
            ..Outbox::default()
        });
        let (dispatcher, outbox_for_events) = (store.dispatcher(), outbox.clone());
        let dispatch_event = Callback::from(move |event: Event| {
            dispatcher.dispatch(Envelope {
                msg: event.into(),
                outbox: outbox_for_events.clone(),
            });
        });
        Runtime {
            outbox,
            dispatch_event,
            focus_board,
            timer: Cell::default(),
        }
    });
    events::use_events(runtime.clone());

    use_callback(store.dispatcher(), move |msg, dispatcher| {
        dispatcher.dispatch(Envelope {
            msg,
            outbox: runtime.outbox.clone(),
        });
        runtime.empty_outbox();
    })
}

/// The part of a running page that is the same for every kind of state.
struct Runtime {
    outbox: Rc<Outbox>,
    dispatch_event: Callback<Event>,
    focus_board: Callback<()>,
    timer: Cell<Option<Timeout>>,
}

impl Runtime {
    fn send(self: &Rc<Self>, event: Event) {
        self.dispatch_event.emit(event);
        self.empty_outbox();
    }

    fn empty_outbox(self: &Rc<Self>) {
        let timer = self
            .outbox
            .deadline
            .get()
            .map(|deadline| self.wake_at(deadline));
        self.timer.set(timer);
        effects::perform(self.outbox.effects.take(), &self.focus_board);
    }

    fn wake_at(self: &Rc<Self>, deadline: Instant) -> Timeout {
        // A browser fires at once if a timeout does not fit in an `i32`.
        let wait = deadline.saturating_sub(clock::now()).min(i32::MAX as u64);
        let runtime = Rc::downgrade(self);
        Timeout::new(wait as u32, move || {
            if let Some(runtime) = runtime.upgrade() {
                runtime.send(Event::Time);
            }
        })
    }
}

/// A callback that focuses the board after the next render, which may draw a different board.
#[hook]
fn use_board_focus() -> Callback<()> {
    let is_wanted = use_mut_ref(|| false);
    let (cursor, render) = (use_site_context().cursor, use_force_update());
    use_effect({
        let is_wanted = is_wanted.clone();
        move || {
            if is_wanted.replace(false) {
                page::focus_node(&cursor);
            }
        }
    });
    Callback::from(move |()| {
        is_wanted.replace(true);
        render.force_update();
    })
}
