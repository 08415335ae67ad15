//! Puts a [`State`] in a `use_reducer`, and connects it to the browser.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use yew::prelude::*;
use yew_router::prelude::*;

use super::{Effect, Env, Event, Query, State, effects};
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
        let mut env = Env::new(library, clock::now(), clock::date(), entropy::seed(), page::is_embedded());
        let result = run(&mut env);
        (result, env.into_effects())
    })
}

/// Sends messages to a store, and does at once what they ask: a closing page gets no more renders.
struct Sender<S: State> {
    store: UseReducerHandle<Store<S>>,
    timer: Cell<Option<Timeout>>,
}

impl<S: State> Sender<S> {
    fn send(self: &Rc<Self>, msg: impl Into<S::Msg>) {
        self.store.dispatch(msg.into());
        self.settle();
    }

    fn settle(self: &Rc<Self>) {
        // A handle holds on to every state that was read through it, so each read gets its own.
        let store = self.store.clone();
        let sender = Rc::downgrade(self);
        self.timer.set(store.state.deadline().map(|deadline| {
            let wait = deadline.saturating_sub(clock::now()).min(i32::MAX as u64);
            Timeout::new(wait as u32, move || {
                if let Some(sender) = sender.upgrade() {
                    sender.send(Event::Time);
                }
            })
        }));
        effects::perform(store.effects.take());
    }
}

/// A page's state, and a callback that sends it messages and never changes.
#[hook]
pub fn use_store<S: State>() -> (Rc<S>, Callback<S::Msg>) {
    let query = use_query();

    let store = use_reducer(|| {
        let (state, effects) = with_env(|env| S::open(query.clone(), env));
        Store { state: Rc::new(state), effects: RefCell::new(effects) }
    });
    let sender = use_memo((), |()| Sender { store: store.clone(), timer: Cell::new(None) });
    let send = use_callback((), {
        let sender = sender.clone();
        move |msg: S::Msg, ()| sender.send(msg)
    });

    use_effect_with((), {
        let sender = sender.clone();
        move |()| {
            let subscription = library::subscribe(Callback::from({
                let sender = sender.clone();
                move |()| sender.send(Event::Library)
            }));
            let listeners = watch_visibility(&sender);
            // What `open` asked for comes first, and then whatever the page before has left behind.
            sender.settle();
            sender.send(Event::Library);
            sender.send(Event::Visible(page::is_visible()));
            move || {
                drop((subscription, listeners));
                sender.send(Event::Visible(false));
                sender.timer.take();
            }
        }
    });

    let is_first_address = use_mut_ref(|| true);
    use_effect_with(query, move |query| {
        if !is_first_address.replace(false) {
            sender.send(Event::Address(query.clone()));
        }
    });

    (store.state.clone(), send)
}

fn watch_visibility<S: State>(sender: &Rc<Sender<S>>) -> [EventListener; 3] {
    let tell = |is_visible: fn() -> bool| {
        let sender = sender.clone();
        move |_: &web_sys::Event| sender.send(Event::Visible(is_visible()))
    };
    [
        EventListener::new(&document(), "visibilitychange", tell(page::is_visible)),
        EventListener::new(&window(), "pageshow", tell(page::is_visible)),
        EventListener::new(&window(), "pagehide", tell(|| false)),
    ]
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
