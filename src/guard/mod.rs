//! Stops the input that nobody meant, before any page hears of it. `rule.rs` says which that is.

mod rule;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent, UiEvent};
use yew::TargetCast;

pub use self::rule::{CLICK_MS, Point, distance};
use self::rule::{Guard, Pointer, Target};
use crate::platform::clock;

/// What a gesture can act on. A board is one thing, so that quick play is never held up.
const TARGETS: &str = "[data-board], a, button, input, label, select, summary, textarea";

impl Target for Element {
    fn is_toggle(&self) -> bool {
        self.matches(".toggle") == Ok(true)
    }
}

pub fn install() {
    let guard = Rc::new(RefCell::new(Guard::default()));
    for name in [
        "pointerdown",
        "mousedown",
        "pointerup",
        "click",
        "pointercancel",
        "scroll",
    ] {
        let guard = guard.clone();
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
            if !is_meant(&mut guard.borrow_mut(), name, event) {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
        })
        .forget();
    }
}

/// Goes by our own clock, because WebKit has stamped touches and clicks by different ones.
fn is_meant(guard: &mut Guard<Element>, name: &str, event: &Event) -> bool {
    let now = clock::now();
    let clicks = event.dyn_ref().map_or(0, UiEvent::detail);
    match (name, event.dyn_ref::<PointerEvent>()) {
        ("pointerdown", Some(press)) => {
            let pointer = if press.pointer_type() == "mouse" {
                Pointer::Mouse
            } else {
                Pointer::Finger
            };
            guard.press(
                target(event),
                (press.client_x(), press.client_y()),
                pointer,
                now,
            )
        }
        ("mousedown", _) => guard.count_clicks(clicks),
        ("pointerup", _) => guard.release(&target(event), now),
        ("click", _) => clicks == 0 || guard.click(&target(event), now),
        ("pointercancel", _) => {
            guard.pan();
            true
        }
        _ => {
            guard.scroll(now);
            true
        }
    }
}

fn target(event: &Event) -> Option<Element> {
    let element: Element = event.target_dyn_into()?;
    // A dialog is hit itself only on its backdrop.
    if element.tag_name() == "DIALOG" {
        Some(element)
    } else {
        element.closest(TARGETS).ok()?
    }
}
