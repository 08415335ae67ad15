//! The grid's listeners. The decisions are made by pure machines, one for each kind of input.

mod double_tap;
mod keys;
mod mouse;
mod pointers;
mod touch;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use minesweeper::{Board, CellId, Intent};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use self::double_tap::Tap;
use self::keys::Key;
use self::mouse::Mouse;
use self::pointers::{button_change, cell_at, cell_of, cell_under, is_mouse, point};
use self::touch::{Finger, LONG_PRESS_MS, Touch};
use super::Facing;
use super::cursor::Cursor;
use super::field::Props;
use super::overlay::is_open;
use super::viewport::Viewport;
use crate::guard::{CLICK_MS, Point};
use crate::hooks::{key_name, use_window_event};
use crate::platform::clock;
use crate::store::Instant;

/// What lasts from one event to the next.
pub struct Input {
    viewport: Viewport,
    cursor: Rc<Cursor>,
    on_input: Callback<(Intent, CellId)>,
    state: RefCell<State>,
    long_press: Cell<Option<Timeout>>,
}

struct State {
    board: Rc<Board>,
    flag_mode: bool,
    mouse: Mouse,
    /// The cell under the mouse, while a button is down.
    under_mouse: Option<CellId>,
    touch: Touch,
    last_press: Instant,
    last_release: Option<Instant>,
    last_tap: Option<Tap>,
}

impl Input {
    /// What a release of the mouse would do, and where.
    pub fn pressed(&self) -> Option<(Intent, CellId)> {
        let state = self.state.borrow();
        state.mouse.armed.zip(state.under_mouse)
    }

    /// Where a finger rests after its long press.
    pub fn held(&self) -> Option<Point> {
        self.state.borrow().touch.held()
    }

    /// A listener that calls one of the methods below.
    pub fn on<E: 'static>(self: &Rc<Self>, handle: fn(&Rc<Self>, &E)) -> Callback<E> {
        let input = self.clone();
        Callback::from(move |event| handle(&input, &event))
    }

    pub fn pointer_down(self: &Rc<Self>, event: &PointerEvent) {
        self.state.borrow_mut().last_press = clock::now();
        if is_mouse(event) {
            // Only the first button makes this event, so an earlier press has ended somewhere else.
            self.abandon();
            return self.mouse(event);
        }
        let Some(cell) = cell_under(event, self.facing()) else { return };
        // A pen's barrel button, or its eraser.
        if event.buttons() > 1 {
            return self.tap(Some((Intent::Mark, cell)), None);
        }
        self.change(|state| {
            let (id, since) = (event.pointer_id(), event.time_stamp() as Instant);
            let finger = Finger { id, cell, is_on_number: is_open(&state.board, cell), point: point(event), since };
            state.touch.down(finger, event.is_primary());
        });
        let input = self.clone();
        self.long_press.set(Some(Timeout::new(LONG_PRESS_MS, move || {
            let act = input.change(|state| state.touch.hold(state.flag_mode));
            input.tap(act, None);
        })));
    }

    pub fn pointer_move(self: &Rc<Self>, event: &PointerEvent) {
        if is_mouse(event) {
            self.mouse(event);
        } else {
            self.change(|state| state.touch.moved(event.pointer_id(), point(event)));
        }
    }

    pub fn pointer_up(self: &Rc<Self>, event: &PointerEvent) {
        self.state.borrow_mut().last_release = Some(clock::now());
        if is_mouse(event) {
            return self.mouse(event);
        }
        let act = self.change(|state| state.touch.up(event.pointer_id(), point(event), state.flag_mode));
        self.tap(act, Some(point(event)));
    }

    pub fn pointer_cancel(self: &Rc<Self>, _: &PointerEvent) {
        self.abandon();
    }

    pub fn pointer_leave(self: &Rc<Self>, event: &PointerEvent) {
        if is_mouse(event) {
            self.cursor.point(None);
            self.change(|state| (state.under_mouse, state.last_release) = (None, None));
        }
    }

    pub fn mouse_down(self: &Rc<Self>, event: &MouseEvent) {
        // The middle button would start scrolling.
        if event.button() == 1 {
            event.prevent_default();
        }
    }

    pub fn scroll(self: &Rc<Self>, _: &Event) {
        self.change(|state| state.touch.cancel());
        self.viewport.read_scroll();
    }

    /// Screen readers and voice control click without a pointer. Any other click is dealt with.
    pub fn click(self: &Rc<Self>, event: &MouseEvent) {
        let State { last_release, flag_mode, .. } = *self.state.borrow();
        let is_echo = last_release.is_some_and(|released| clock::now() - released < CLICK_MS);
        let cell = event.target_dyn_into().and_then(|target| cell_of(&target, self.facing()));
        if let Some(cell) = cell.filter(|_| !is_echo) {
            self.on_input.emit((if flag_mode { Intent::MarkOrChord } else { Intent::Dig }, cell));
        }
    }

    pub fn focus(self: &Rc<Self>, event: &FocusEvent) {
        let target: Element = event.target_unchecked_into();
        let Some(cell) = cell_of(&target, self.facing()) else { return };
        self.cursor.choose(cell);
        if self.cursor.pointer().is_none() && target.matches(":focus-visible") == Ok(true) {
            self.cursor.reveal(cell);
        }
    }

    /// Keys act on the cell that is visibly chosen: the one under the mouse, or else the cursor.
    pub fn key(self: &Rc<Self>, event: &KeyboardEvent) {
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
                self.state.borrow_mut().last_tap = None;
                self.cursor.move_to(chosen);
                self.on_input.emit((intent, chosen));
            }
        }
    }

    /// An arrow that nothing else has a use for, as after a reload or a click on a button, goes to the board.
    fn stray_key(self: &Rc<Self>, event: &Event) {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        if event.key().starts_with("Arrow")
            && !is_within(event, "[role=grid], input, textarea, select, dialog, .timeline")
        {
            self.cursor.take_focus();
            self.key(event);
        }
    }

    fn facing(&self) -> Facing {
        self.viewport.camera().facing
    }

    /// Flag mode is for fingers: a mouse has a button for that.
    fn mouse(&self, event: &PointerEvent) {
        self.cursor.point(Some(point(event)));
        let act = self.change(|state| {
            let intent = button_change(event).and_then(|change| state.mouse.handle(change));
            let needs_cell = intent.is_some() || state.mouse.armed.is_some();
            let cell = if needs_cell { cell_under(event, self.facing()) } else { None };
            state.under_mouse = state.mouse.armed.and(cell);
            intent.zip(cell)
        });
        self.tap(act, None);
    }

    /// Passes on what a pointer asks for, unless that is the second half of a double tap.
    fn tap(&self, act: Option<(Intent, CellId)>, finger: Option<Point>) {
        let Some((intent, cell)) = act else { return };
        let State { last_press, last_tap, .. } = *self.state.borrow();
        let tap = Tap { intent, cell, finger, pressed: last_press, released: clock::now() };
        if !last_tap.is_some_and(|before| tap.repeats(before)) {
            self.state.borrow_mut().last_tap = Some(tap);
            self.on_input.emit((intent, cell));
        }
    }

    fn abandon(&self) {
        self.change(|state| {
            state.mouse = Mouse::default();
            state.touch.cancel();
        });
    }

    /// Draws the board again if the change shows.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let before = (self.pressed(), self.held());
        let result = change(&mut self.state.borrow_mut());
        if before != (self.pressed(), self.held()) {
            self.viewport.redraw.force_update();
        }
        result
    }
}

fn is_within(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

#[hook]
pub fn use_input(viewport: &Viewport, cursor: &Rc<Cursor>, props: &Props) -> Rc<Input> {
    let input = use_memo((), |()| Input {
        viewport: viewport.clone(),
        cursor: cursor.clone(),
        on_input: props.on_input.clone(),
        state: RefCell::new(State {
            board: props.board.clone(),
            flag_mode: props.flag_mode,
            mouse: Mouse::default(),
            under_mouse: None,
            touch: Touch::default(),
            last_press: 0,
            last_release: None,
            last_tap: None,
        }),
        long_press: Cell::default(),
    });
    input.change(|state| (state.board, state.flag_mode) = (props.board.clone(), props.flag_mode));

    use_window_event("keydown", input.on(Input::stray_key));
    use_window_event("visibilitychange", input.on(|input, _| input.abandon()));
    // A press elsewhere ends this one: it may be the second finger of a pinch.
    use_window_event(
        "pointerdown",
        input.on(|input, event| {
            if !is_within(event, "[role=grid]") {
                input.abandon();
            }
        }),
    );
    use_effect_with(props.scene.number, {
        let input = input.clone();
        move |_| {
            input.abandon();
            input.state.borrow_mut().last_tap = None;
            // The timer holds the input that holds the timer.
            move || input.long_press.set(None)
        }
    });
    input
}
