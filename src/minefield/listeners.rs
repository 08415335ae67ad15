//! Turns the browser's events into messages for the controls. Nothing is decided here.

use minesweeper::CellId;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::controls::{Msg, PointerPhase};
use super::input::{ButtonChange, Key};
use super::use_controls::Sender;
use crate::guard::Point;
use crate::hooks::{key_name, use_window_event};
use crate::platform::page;
use crate::store::Instant;

/// The bit in `buttons` for the left, middle and right `button`.
const BUTTON_BITS: [u16; 3] = [1, 4, 2];
const LEFT: i16 = 0;
const MIDDLE: i16 = 1;
const RIGHT: i16 = 2;

pub fn pointer_down(sender: &Sender, event: &PointerEvent) {
    if is_mouse(event) {
        return mouse(sender, event, PointerPhase::Down);
    }
    let Some(cell) = cell_under(sender, event) else {
        return;
    };
    if event.buttons() > 1 {
        sender.send(Msg::PenButton(cell));
    } else {
        let (id, is_first, since) = (
            event.pointer_id(),
            event.is_primary(),
            event.time_stamp() as Instant,
        );
        sender.send(Msg::FingerDown {
            id,
            is_first,
            since,
            point: point(event),
            cell,
        });
    }
}

pub fn pointer_move(sender: &Sender, event: &PointerEvent) {
    if is_mouse(event) {
        mouse(sender, event, PointerPhase::Move);
    } else {
        sender.send(Msg::FingerMoved(event.pointer_id(), point(event)));
    }
}

pub fn pointer_up(sender: &Sender, event: &PointerEvent) {
    if is_mouse(event) {
        mouse(sender, event, PointerPhase::Up);
    } else {
        sender.send(Msg::FingerUp(event.pointer_id(), point(event)));
    }
}

pub fn pointer_leave(sender: &Sender, event: &PointerEvent) {
    if is_mouse(event) {
        sender.send(Msg::MouseLeft);
    }
}

pub fn mouse_down(event: MouseEvent) {
    // The middle button would start scrolling.
    if event.button() == MIDDLE {
        event.prevent_default();
    }
}

pub fn click(sender: &Sender, event: &MouseEvent) {
    if let Some(cell) = target_cell(sender, event) {
        sender.send(Msg::Click(cell));
    }
}

pub fn focus(sender: &Sender, event: &FocusEvent) {
    if let Some(cell) = target_cell(sender, event) {
        let is_by_keys = target_within(event, ":focus-visible").is_some();
        sender.send(Msg::Focused { cell, is_by_keys });
    }
}

pub fn key(sender: &Sender, event: &KeyboardEvent) {
    if event.alt_key() || event.meta_key() {
        return;
    }
    if let Some(key) = Key::parse(&key_name(event), event.ctrl_key()) {
        event.prevent_default();
        sender.send(Msg::Key {
            key,
            is_repeat: event.repeat(),
            grid: sender.nodes.grid_bounds(),
        });
    }
}

/// Listens for what happens outside the grid. `cursor` is the chosen cell's element.
#[hook]
pub fn use_surroundings(sender: &Sender, cursor: &NodeRef) {
    use_window_event(
        "visibilitychange",
        sender.listener(|sender, _| sender.send(Msg::Cancel)),
    );
    use_window_event("pointerdown", sender.listener(press_anywhere));

    // An arrow that nothing else has a use for, as after a click on a button, goes to the board.
    let (to_keys, cursor) = (sender.listener(key), cursor.clone());
    let stray_arrow = move |event: Event| {
        let has_own_keys =
            target_within(&event, ".cells, input, textarea, select, dialog, .timeline").is_some();
        if let Ok(event) = event.dyn_into::<KeyboardEvent>()
            && event.key().starts_with("Arrow")
            && !has_own_keys
        {
            page::focus_node(&cursor);
            to_keys.emit(event);
        }
    };
    use_window_event("keydown", stray_arrow.into());

    let sender = sender.clone();
    use_effect_with((), move |()| watch_room(sender));
}

/// A press elsewhere ends the one on the board, because it may be the second finger of a pinch.
fn press_anywhere(sender: &Sender, event: &Event) {
    if target_within(event, ".cells").is_none() {
        sender.send(Msg::Cancel);
    }
}

/// Reports the room's size now and whenever it changes. Returns what stops that.
fn watch_room(sender: Sender) -> impl FnOnce() {
    let room = sender.nodes.room.cast::<Element>();
    let measure = move || {
        if let Some(room) = sender.nodes.room.cast::<Element>() {
            sender.send(Msg::Resized((room.client_width(), room.client_height())));
        }
    };
    measure();
    let on_resize = Closure::<dyn Fn()>::new(measure);
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
    if let (Some(observer), Some(room)) = (&observer, &room) {
        observer.observe(room);
    }
    move || {
        if let Some(observer) = observer {
            observer.disconnect();
        }
        drop(on_resize);
    }
}

fn mouse(sender: &Sender, event: &PointerEvent, phase: PointerPhase) {
    let change = button_change(event, phase);
    let is_hovering = phase == PointerPhase::Move && event.buttons() == 0;
    let cell = if is_hovering {
        None
    } else {
        cell_under(sender, event)
    };
    sender.send(Msg::Mouse {
        phase,
        change,
        point: point(event),
        cell,
    });
}

/// A second button makes no `pointerdown` or `pointerup`: it comes as a `pointermove`.
fn button_change(event: &PointerEvent, phase: PointerPhase) -> Option<ButtonChange> {
    let is_down = |button: i16| event.buttons() & BUTTON_BITS[button as usize] != 0;
    match event.button() {
        // Control-click is a Mac's right button, whichever bit the browser sets for it.
        LEFT | RIGHT if event.ctrl_key() && phase == PointerPhase::Down => {
            Some(ButtonChange::RightDown)
        }
        LEFT if is_down(LEFT) => Some(ButtonChange::LeftDown {
            right_is_held: is_down(RIGHT),
        }),
        MIDDLE if is_down(MIDDLE) => Some(ButtonChange::MiddleDown),
        RIGHT if is_down(RIGHT) => Some(ButtonChange::RightDown),
        LEFT | MIDDLE | RIGHT => Some(ButtonChange::Up),
        _ => (event.buttons() == 0).then_some(ButtonChange::Cancel),
    }
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

fn point(event: &PointerEvent) -> Point {
    (event.client_x(), event.client_y())
}

/// The browser's own target comes first, because that is the cell which it has shown as hovered. A
/// pointer between the rounded corners of cells has none.
fn cell_under(sender: &Sender, event: &PointerEvent) -> Option<CellId> {
    target_cell(sender, event).or_else(|| sender.cell_at(point(event)))
}

fn target_cell(sender: &Sender, event: &Event) -> Option<CellId> {
    let rect = target_within(event, "[role=gridcell]")?.get_bounding_client_rect();
    let middle = (
        rect.left() + rect.width() / 2.0,
        rect.top() + rect.height() / 2.0,
    );
    sender.cell_at((middle.0 as i32, middle.1 as i32))
}

fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(selector).ok()?
}
