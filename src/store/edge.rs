//! Connects a store to the browser: events go in, and effects come out.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::{Effect, Event, Instant, effects, use_query};
use crate::platform::{clock, library, page};

/// A store, whichever page it belongs to.
pub trait AnyStore {
    fn hear(&self, event: Event);
    fn deadline(&self) -> Option<Instant>;
    fn take_effects(&self) -> Vec<Effect>;
}

pub struct Edge {
    store: Box<dyn AnyStore>,
    timer: Cell<Option<Timeout>>,
}

impl Edge {
    /// Does what the store has asked for, and at once: a closing page gets no more renders.
    pub fn settle(self: &Rc<Self>) {
        let edge = Rc::downgrade(self);
        self.timer.set(self.store.deadline().map(|deadline| {
            let wait = deadline.saturating_sub(clock::now()).min(i32::MAX as u64);
            Timeout::new(wait as u32, move || {
                if let Some(edge) = edge.upgrade() {
                    edge.tell(Event::Time);
                }
            })
        }));
        effects::perform(self.store.take_effects());
    }

    fn tell(self: &Rc<Self>, event: Event) {
        self.store.hear(event);
        self.settle();
    }
}

#[hook]
pub fn use_edge(store: Box<dyn AnyStore>) -> Rc<Edge> {
    let edge = use_memo((), |()| Edge { store, timer: Cell::new(None) });
    use_effect_with((), {
        let edge = edge.clone();
        move |()| {
            let subscription = library::subscribe(Callback::from({
                let edge = edge.clone();
                move |()| edge.tell(Event::Library)
            }));
            let listeners = watch_visibility(&edge);
            // What `open` asked for comes first, and then whatever the page before has left behind.
            edge.settle();
            edge.tell(Event::Library);
            edge.tell(Event::Visible(page::is_visible()));
            move || {
                drop((subscription, listeners));
                edge.tell(Event::Visible(false));
                edge.timer.take();
            }
        }
    });

    let query = use_query();
    let is_first_address = use_mut_ref(|| true);
    use_effect_with(query, {
        let edge = edge.clone();
        move |_| {
            if !is_first_address.replace(false) {
                // The page may have written the address again since this render.
                edge.tell(Event::Address(page::query()));
            }
        }
    });
    edge
}

fn watch_visibility(edge: &Rc<Edge>) -> [EventListener; 3] {
    let tell = |is_visible: fn() -> bool| {
        let edge = edge.clone();
        move |_: &web_sys::Event| edge.tell(Event::Visible(is_visible()))
    };
    [
        EventListener::new(&document(), "visibilitychange", tell(page::is_visible)),
        EventListener::new(&window(), "pageshow", tell(page::is_visible)),
        EventListener::new(&window(), "pagehide", tell(|| false)),
    ]
}
