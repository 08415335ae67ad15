//! The grid's listener. The decisions are made by pure machines, one for each kind of input.

mod keys;
mod mouse;
mod pointers;
mod touch;

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use minesweeper::{CellId, Intent};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use self::keys::Key;
use self::pointers::{Pointers, cell_at, cell_of};
use self::touch::{LONG_PRESS_MS, TouchEvent};
use super::cursor::Cursor;
use super::viewport::Viewport;
use super::{Facing, Gesture};
use crate::guard::{CLICK_MS, Point};
use crate::hooks::{key_name, use_window_event};
use crate::platform::clock;
use crate::store::Instant;

/// What lasts from one event to the next.
pub struct Input {
    viewport: Viewport,
    cursor: Rc<Cursor>,
    send: Callback<Gesture>,
    flag_mode: Cell<bool>,
    pointers: Cell<Pointers>,
    long_press: Cell<Option<Timeout>>,
    last_release: Cell<Option<Instant>>,
}

impl Input {
    /// What a release would do, and where.
    pub fn pressed(&self) -> Option<(Intent, CellId)> {
        self.pointers.get().pressed()
    }

    /// Where a finger rests after its long press.
    pub fn held(&self) -> Option<Point> {
        self.pointers.get().held()
    }

    /// Takes every kind of event that the grid listens to.
    pub fn listener(self: &Rc<Self>) -> Callback<Event> {
        let input = self.clone();
        Callback::from(move |event: Event| match event.type_().as_str() {
            "keydown" => input.key(event.unchecked_ref()),
            "focusin" => input.focus(&event),
            "click" => input.click(&event),
            "contextmenu" => event.prevent_default(),
            // The middle button would start scrolling.
            "mousedown" if event.unchecked_ref::<MouseEvent>().button() == 1 => event.prevent_default(),
            "mousedown" => {}
            "scroll" => {
                input.touch(TouchEvent::Cancel);
                input.viewport.read_scroll();
            }
            _ => input.pointer(event.unchecked_ref()),
        })
    }

    fn facing(&self) -> Facing {
        self.viewport.camera().facing
    }

    fn pointer(self: &Rc<Self>, event: &PointerEvent) {
        match (event.type_().as_str(), event.pointer_type() == "mouse") {
            ("pointerup", _) => self.last_release.set(Some(clock::now())),
            ("pointerdown" | "pointermove", true) => self.cursor.point(Some((event.client_x(), event.client_y()))),
            ("pointerleave", true) => {
                self.last_release.set(None);
                self.cursor.point(None);
            }
            ("pointerdown", false) => {
                let input = self.clone();
                self.long_press.set(Some(Timeout::new(LONG_PRESS_MS, move || input.touch(TouchEvent::Hold))));
            }
            _ => {}
        }
        let mut pointers = self.pointers.get();
        let act = pointers.handle(event, self.facing(), self.flag_mode.get());
        self.update(pointers, act);
    }

    fn touch(&self, event: TouchEvent) {
        let mut pointers = self.pointers.get();
        let act = pointers.touch(event, self.flag_mode.get());
        self.update(pointers, act);
    }

    fn update(&self, pointers: Pointers, act: Option<(Intent, CellId)>) {
        let before = self.pointers.replace(pointers);
        if (before.pressed(), before.held()) != (pointers.pressed(), pointers.held()) {
            self.viewport.redraw.force_update();
        }
        if let Some((intent, cell)) = act {
            self.send.emit(Gesture::Input(intent, cell));
        }
    }

    /// Screen readers and voice control click without a pointer. Any other click is dealt with.
    fn click(&self, event: &Event) {
        let is_echo = self.last_release.get().is_some_and(|released| clock::now() - released < CLICK_MS);
        if let Some(cell) =
            event.target_dyn_into().and_then(|target| cell_of(&target, self.facing())).filter(|_| !is_echo)
        {
            self.send.emit(Gesture::Input(if self.flag_mode.get() { Intent::MarkOrChord } else { Intent::Dig }, cell));
        }
    }

    fn focus(&self, event: &Event) {
        let target: Element = event.target_unchecked_into();
        let Some(cell) = cell_of(&target, self.facing()) else { return };
        self.cursor.choose(cell);
        if self.cursor.pointer().is_none() && target.matches(":focus-visible") == Ok(true) {
            self.cursor.reveal(cell);
        }
    }

    /// Keys act on the cell that is visibly chosen: the one under the mouse, or else the cursor.
    fn key(&self, event: &KeyboardEvent) {
        let pointed = self.cursor.pointer().and_then(|point| cell_at(point, self.facing()));
        let chosen = pointed.unwrap_or(self.cursor.cell());
        let key = keys::read(&key_name(event), event.ctrl_key(), self.facing(), chosen);
        let Some(key) = key.filter(|_| !event.alt_key() && !event.meta_key()) else { return };
        event.prevent_default();
        match key {
            Key::MoveTo(cell) => {
                self.cursor.point(None);
                self.cursor.move_to(cell);
                self.cursor.reveal(cell);
            }
            Key::Act(_) if event.repeat() => {}
            Key::Act(_) if pointed.is_none() && !self.cursor.is_in_view() => self.cursor.reveal(chosen),
            Key::Act(intent) => {
                self.cursor.move_to(chosen);
                self.send.emit(Gesture::Input(intent, chosen));
            }
        }
    }
}

#[hook]
pub fn use_input(viewport: &Viewport, cursor: &Rc<Cursor>, flag_mode: bool, send: &Callback<Gesture>) -> Rc<Input> {
    let input = use_memo((), |()| Input {
        viewport: viewport.clone(),
        cursor: cursor.clone(),
        send: send.clone(),
        flag_mode: Cell::default(),
        pointers: Cell::default(),
        long_press: Cell::default(),
        last_release: Cell::default(),
    });
    input.flag_mode.set(flag_mode);

    let abandon = Callback::from({
        let input = input.clone();
        move |_| input.update(Pointers::default(), None)
    });
    use_window_event("visibilitychange", abandon.clone());
    // Any press ends the one before it: a second finger, anywhere, starts a pinch.
    use_window_event("pointerdown", abandon);
    // The timer holds the input that holds the timer.
    use_effect_with((), {
        let input = input.clone();
        move |()| move || input.long_press.set(None)
    });
    input
}
