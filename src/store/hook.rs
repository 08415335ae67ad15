//! Puts a [`State`] in a `use_reducer`.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;
use yew_router::prelude::*;

use super::edge::{AnyStore, use_edge};
use super::{Effect, Env, Event, Instant, Query, State};
use crate::platform::{clock, entropy, library, page};

/// A state, and what it has asked for that is still to be done.
struct Store<S> {
    state: Rc<S>,
    effects: RefCell<Vec<Effect>>,
}

impl<S: State> Reducible for Store<S> {
    type Action = S::Msg;

    fn reduce(self: Rc<Self>, msg: S::Msg) -> Rc<Self> {
        let mut next = S::clone(&self.state);
        let ((), effects) = with_env(|env| next.update(msg, env));
        self.effects.borrow_mut().extend(effects);
        if next == *self.state {
            // The same `Rc` renders nothing.
            return self;
        }
        Rc::new(Self { state: Rc::new(next), effects: RefCell::new(self.effects.take()) })
    }
}

fn with_env<T>(run: impl FnOnce(&mut Env) -> T) -> (T, Vec<Effect>) {
    library::read(|library| {
        let mut env = Env::new(library, clock::now(), clock::date(), clock::zone(), entropy::seed(), &page::query());
        let result = run(&mut env);
        (result, env.into_effects())
    })
}

/// Yew reduces at once, and a handle then reads the new state. It also holds on to every state
/// that was read through it, so each read is through a clone.
impl<S: State> AnyStore for UseReducerHandle<Store<S>> {
    fn hear(&self, event: Event) {
        self.dispatch(event.into());
    }

    fn deadline(&self) -> Option<Instant> {
        self.clone().state.deadline()
    }

    fn take_effects(&self) -> Vec<Effect> {
        self.clone().effects.take()
    }
}

/// A page's state, and a callback that sends it messages and never changes.
#[hook]
pub fn use_store<S: State>() -> (Rc<S>, Callback<S::Msg>) {
    let query = use_query();
    let store = use_reducer(|| {
        let (state, effects) = with_env(|env| S::open(query, env));
        Store { state: Rc::new(state), effects: RefCell::new(effects) }
    });
    let edge = use_edge(Box::new(store.clone()));
    let dispatcher = store.dispatcher();
    let send = use_memo((), |()| {
        Callback::from(move |msg| {
            dispatcher.dispatch(msg);
            edge.settle();
        })
    });
    (store.state.clone(), Callback::clone(&send))
}

#[hook]
pub fn use_query() -> Query {
    use_location().map(|location| Query::parse(location.query_str())).unwrap_or_default()
}

pub trait Dispatch<Msg> {
    /// A callback for a button, which always sends the same message.
    fn on(&self, msg: impl Into<Msg>) -> Callback<()>;
}

impl<Msg: Clone + 'static> Dispatch<Msg> for Callback<Msg> {
    fn on(&self, msg: impl Into<Msg>) -> Callback<()> {
        always(self, msg.into())
    }
}

fn always<Msg: Clone + 'static>(send: &Callback<Msg>, msg: Msg) -> Callback<()> {
    send.reform(move |()| msg.clone())
}

/// The callback that the page has put in context.
#[hook]
pub fn use_send<Msg: 'static>() -> Callback<Msg> {
    use_context().unwrap_or_default()
}
