//! Tells a page what happens to it without anybody touching it.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::Runtime;
use crate::hooks::use_query;
use crate::platform::{library, page};
use crate::store::Event;

#[hook]
pub fn use_events(runtime: Rc<Runtime>) {
    use_effect_with((), {
        let runtime = runtime.clone();
        move |()| {
            let subscription = library::subscribe(Callback::from({
                let runtime = runtime.clone();
                move |()| runtime.send(Event::Library)
            }));
            let listeners = watch_visibility(&runtime);
            runtime.empty_outbox();
            // The page before this one may have saved its game since this one opened.
            runtime.send(Event::Library);
            runtime.send(Event::Visible(page::is_visible()));
            move || {
                drop((subscription, listeners));
                runtime.send(Event::Visible(false));
                runtime.timer.set(None);
            }
        }
    });

    let is_first_address = use_mut_ref(|| true);
    let query = use_query();
    use_effect_with(query, move |_| {
        if !is_first_address.replace(false) {
            // The page may have written the address again since this render.
            runtime.send(Event::Address(page::query()));
        }
    });
}

fn watch_visibility(runtime: &Rc<Runtime>) -> [EventListener; 3] {
    let report = |is_visible: fn() -> bool| {
        let runtime = runtime.clone();
        move |_: &web_sys::Event| runtime.send(Event::Visible(is_visible()))
    };
    [
        EventListener::new(&document(), "visibilitychange", report(page::is_visible)),
        EventListener::new(&window(), "pageshow", report(page::is_visible)),
        EventListener::new(&window(), "pagehide", report(|| false)),
    ]
}
