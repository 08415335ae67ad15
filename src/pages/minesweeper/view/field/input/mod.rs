//! The grid's listeners. The decisions are made by pure machines, one for each kind of input.

mod keys;
mod mouse;
mod pointers;
mod touch;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use minesweeper::{CellId, Intent, Size};
use web_sys::Element;
use yew::prelude::*;

use self::keys::Key;
use self::pointers::{Pointers, cell_of};
use self::touch::{LONG_PRESS_MS, Point, TouchEvent};
use crate::hooks::{key_name, use_latest, use_window_event};

/// A click this soon after a pointer's release is that pointer's own, and has been dealt with.
const ECHO_MS: f64 = 700.0;

pub struct Input {
    pub pressed: Option<(Intent, CellId)>,
    pub held: Option<Point>,
    pub on_pointer: Callback<PointerEvent>,
    pub on_mouse: Callback<MouseEvent>,
    pub on_key: Callback<KeyboardEvent>,
    pub on_focus: Callback<FocusEvent>,
    /// Abandons a touch, because the board is moving under it.
    pub interrupt: Callback<()>,
}

/// What lasts from one event to the next.
#[derive(Default)]
struct Memory {
    pointers: Pointers,
    long_press: Option<Timeout>,
    last_release: Option<f64>,
}

#[derive(Clone)]
struct Handler {
    memory: Rc<RefCell<Memory>>,
    on_act: Rc<RefCell<Callback<(Intent, CellId)>>>,
    redraw: UseForceUpdateHandle,
    size: Size,
    flag_mode: bool,
}

impl Handler {
    fn update(&self, change: &dyn Fn(&mut Pointers) -> Option<(Intent, CellId)>) {
        let before = self.memory.borrow().pointers;
        let mut after = before;
        let act = change(&mut after);
        self.memory.borrow_mut().pointers = after;
        if (before.pressed(), before.held()) != (after.pressed(), after.held()) {
            self.redraw.force_update();
        }
        if let Some(act) = act {
            self.act(act);
        }
    }

    fn abandon(&self) {
        self.update(&|pointers| {
            *pointers = Pointers::default();
            None
        });
    }

    fn act(&self, act: (Intent, CellId)) {
        let on_act = self.on_act.borrow().clone();
        on_act.emit(act);
    }

    fn pointer(&self, event: &PointerEvent) {
        let kind = event.type_();
        match (kind.as_str(), event.pointer_type() == "mouse") {
            ("pointerup", _) => self.memory.borrow_mut().last_release = Some(event.time_stamp()),
            ("pointerleave", true) => self.memory.borrow_mut().last_release = None,
            ("pointerdown", false) => {
                let handler = self.clone();
                let hold = move || handler.update(&|pointers| pointers.touch(TouchEvent::Hold, handler.flag_mode));
                self.memory.borrow_mut().long_press = Some(Timeout::new(LONG_PRESS_MS, hold));
            }
            _ => {}
        }
        self.update(&|pointers| pointers.handle(event, self.size, self.flag_mode));
    }

    fn mouse(&self, event: &MouseEvent) {
        let is_echo = self.memory.borrow().last_release.is_some_and(|time| event.time_stamp() - time < ECHO_MS);
        match (event.type_().as_str(), cell_of(event, self.size)) {
            // Screen readers and voice control click without a pointer.
            ("click", Some(cell)) if !is_echo => {
                self.act((if self.flag_mode { Intent::MarkOrChord } else { Intent::Dig }, cell))
            }
            ("contextmenu", _) => event.prevent_default(),
            // The second half of a double click that began elsewhere, such as on "Play again".
            ("mousedown", _) if event.detail() > 1 && !is_echo => self.abandon(),
            // The middle button would start scrolling.
            ("mousedown", _) if event.button() == 1 => event.prevent_default(),
            _ => {}
        }
    }

    fn key(&self, event: &KeyboardEvent, cursor: CellId, move_cursor: &Callback<(CellId, bool)>) {
        let key = keys::read(&key_name(event), event.ctrl_key(), self.size, cursor);
        let Some(key) = key.filter(|_| !event.alt_key() && !event.meta_key()) else { return };
        event.prevent_default();
        match key {
            Key::MoveTo(cell) => move_cursor.emit((cell, true)),
            Key::Act(intent) if !event.repeat() => self.act((intent, cursor)),
            Key::Act(_) => {}
        }
    }
}

#[hook]
pub fn use_input(
    size: Size,
    cursor: CellId,
    flag_mode: bool,
    on_act: &Callback<(Intent, CellId)>,
    move_cursor: &Callback<(CellId, bool)>,
) -> Input {
    let memory = use_mut_ref(Memory::default);
    let pointers = memory.borrow().pointers;
    let handler =
        Rc::new(Handler { memory, on_act: use_latest(on_act.clone()), redraw: use_force_update(), size, flag_mode });
    let [for_pointer, for_mouse, for_key, for_interrupt, for_leaving] = [(); 5].map(|()| handler.clone());

    use_window_event("visibilitychange", Callback::from(move |_| for_leaving.abandon()));
    let interrupt =
        Callback::from(move |()| for_interrupt.update(&|pointers| pointers.touch(TouchEvent::Cancel, false)));
    // Any finger that lands ends the press before it: a second one, anywhere, starts a pinch.
    use_window_event("pointerdown", interrupt.reform(|_| ()));
    // The timer holds the memory that holds the timer.
    use_effect_with((), move |()| move || handler.memory.borrow_mut().long_press = None);

    let (move_by_key, move_by_focus) = (move_cursor.clone(), move_cursor.clone());
    Input {
        pressed: pointers.pressed(),
        held: pointers.held(),
        on_pointer: Callback::from(move |event| for_pointer.pointer(&event)),
        on_mouse: Callback::from(move |event| for_mouse.mouse(&event)),
        on_key: Callback::from(move |event| for_key.key(&event, cursor, &move_by_key)),
        on_focus: Callback::from(move |event: FocusEvent| {
            let by_keyboard = event.target_unchecked_into::<Element>().matches(":focus-visible") == Ok(true);
            cell_of(&event, size).inspect(|&cell| move_by_focus.emit((cell, by_keyboard)));
        }),
        interrupt,
    }
}
