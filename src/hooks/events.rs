//! Listening outside the component tree.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// The newest `value`, for listeners and timers that outlive the render that made them.
#[hook]
fn use_latest<T: Clone + 'static>(value: T) -> Rc<RefCell<T>> {
    let latest = use_mut_ref(|| value.clone());
    latest.replace(value);
    latest
}

#[hook]
pub fn use_window_event(name: &'static str, handler: Callback<Event>) {
    let handler = use_latest(handler);
    use_effect_with(name, move |&name| {
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        let listener =
            EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
                let handler = handler.borrow().clone();
                handler.emit(event.clone());
            });
        move || drop(listener)
    });
}

/// Offers each plain key press to `handler`, which says whether it was a shortcut. Typing in a
/// field is left alone, and so are every dialog but the result, and a control's own keys.
#[hook]
pub fn use_shortcuts(handler: Callback<String, bool>) {
    let on_key = move |event: Event| {
        let (Some(event), Some(target)) = (
            event.dyn_ref::<KeyboardEvent>(),
            event.target_dyn_into::<Element>(),
        ) else {
            return;
        };
        let key = key_name(event);
        let is_in = |selector| matches!(target.closest(selector), Ok(Some(_)));
        let is_busy = is_in("dialog:not(.result)")
            || key != "escape" && is_in("input:not([type=range]), textarea, select");
        let presses_control =
            (key == " " || key == "enter") && is_in("a, button, summary") && !is_in("[data-board]");
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
        if is_plain && !is_busy && !presses_control && handler.emit(key) {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    use_window_event("keydown", on_key.into());
}

/// A handler for [`use_shortcuts`] that sends whatever message `shortcut` has for a key.
pub fn sending<Msg: 'static>(
    send: &Callback<Msg>,
    shortcut: impl Fn(&str) -> Option<Msg> + 'static,
) -> Callback<String, bool> {
    let send = send.clone();
    Callback::from(move |key: String| {
        let Some(msg) = shortcut(&key) else {
            return false;
        };
        send.emit(msg);
        true
    })
}

/// Whether a media query matches.
#[hook]
pub fn use_media(query: &'static str) -> bool {
    let redraw = use_force_update();
    let watch = use_memo((), |()| {
        let list = gloo::utils::window().match_media(query).ok()??;
        let listener = EventListener::new(&list, "change", move |_| redraw.force_update());
        Some((list, listener))
    });
    watch
        .as_ref()
        .as_ref()
        .is_some_and(|(list, _)| list.matches())
}

/// The key in lower case. On a Hangul or other non-Latin layout, the Latin letter in its place.
pub fn key_name(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    match code.strip_prefix("Key") {
        Some(letter) if !key.is_ascii() || key == "Process" => letter.to_ascii_lowercase(),
        _ => key.to_ascii_lowercase(),
    }
}
