//! Listening outside the component tree.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// The newest `value`, for listeners and timers that outlive the render that made them.
#[hook]
pub fn use_latest<T: Clone + 'static>(value: T) -> Rc<RefCell<T>> {
    let latest = use_mut_ref(|| value.clone());
    latest.replace(value);
    latest
}

#[hook]
pub fn use_window_event(name: &'static str, handler: Callback<Event>) {
    let handler = use_latest(handler);
    use_effect_with(name, move |&name| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
            let handler = handler.borrow().clone();
            handler.emit(event.clone());
        });
        move || drop(listener)
    });
}

/// Sends the message that `shortcut` gives for a plain key press. Typing in a field is left
/// alone, and so is every dialog but the result.
#[hook]
pub fn use_shortcuts<Msg: 'static>(shortcut: fn(&str) -> Option<Msg>, send: &Callback<Msg>) {
    let send = send.clone();
    let on_key = move |event: Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let busy = "input:not([type=range]), textarea, select, dialog:not(.result)";
        let target = event.target_dyn_into::<Element>();
        let is_busy = target.is_some_and(|target| matches!(target.closest(busy), Ok(Some(_))));
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
        if let Some(msg) = shortcut(&key_name(event)).filter(|_| is_plain && !is_busy) {
            event.prevent_default();
            send.emit(msg);
        }
    };
    use_window_event("keydown", on_key.into());
}

/// The key in lower case. On a Hangul or other non-Latin layout, the Latin letter in its place.
pub fn key_name(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    match code.strip_prefix("Key") {
        Some(letter) if !key.is_ascii() || key == "Process" => letter.to_ascii_lowercase(),
        _ => key.to_ascii_lowercase(),
    }
}
