//! Turns the browser's pointer events into those of the mouse and touch machines.

use minesweeper::{CellId, Intent};
use web_sys::Element;
use yew::prelude::{PointerEvent, TargetCast};

use super::Facing;
use super::mouse::{Mouse, MouseEvent};
use super::touch::{Gesture, Touch, TouchEvent};
use crate::guard::Point;

/// The bit in `buttons` for the left, middle and right `button`.
const BUTTON_BITS: [u16; 3] = [1, 4, 2];
const LEFT: i16 = 0;
const MIDDLE: i16 = 1;
const RIGHT: i16 = 2;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pointers {
    mouse: Mouse,
    touch: Touch,
    /// The cell under the mouse, while a button is down.
    under_mouse: Option<CellId>,
}

impl Pointers {
    /// What a release would do, and where.
    pub fn pressed(&self) -> Option<(Intent, CellId)> {
        self.mouse.armed.zip(self.under_mouse)
    }

    /// Where a finger rests after its long press.
    pub fn held(&self) -> Option<Point> {
        if let Touch::Held(point) = self.touch { Some(point) } else { None }
    }

    pub fn handle(&mut self, event: &PointerEvent, facing: Facing, flag_mode: bool) -> Option<(Intent, CellId)> {
        if event.pointer_type() == "mouse" {
            return self.mouse(event, facing);
        }
        let point = (event.client_x(), event.client_y());
        let touched = match event.type_().as_str() {
            // A pen's barrel button, or its eraser.
            "pointerdown" if event.buttons() > 1 => return Some((Intent::Mark, cell_under(event, facing)?)),
            "pointerdown" if event.is_primary() => TouchEvent::Down(cell_under(event, facing)?, point),
            "pointermove" => TouchEvent::Move(point),
            "pointerup" => TouchEvent::Up,
            _ => TouchEvent::Cancel,
        };
        self.touch(touched, flag_mode)
    }

    pub fn touch(&mut self, event: TouchEvent, flag_mode: bool) -> Option<(Intent, CellId)> {
        let (gesture, cell) = self.touch.handle(event)?;
        Some((if (gesture == Gesture::Tap) == flag_mode { Intent::MarkOrChord } else { Intent::Dig }, cell))
    }

    /// Flag mode is for fingers: a mouse has a button for that.
    fn mouse(&mut self, event: &PointerEvent, facing: Facing) -> Option<(Intent, CellId)> {
        let kind = event.type_();
        let has_left = kind == "pointerleave" || kind == "pointercancel";
        // A second button makes no `pointerdown` or `pointerup`: it comes as a `pointermove`.
        let is_down = |button: i16| BUTTON_BITS.get(button as usize).is_some_and(|bit| event.buttons() & bit != 0);
        let changed = match event.button() {
            _ if has_left => None,
            // Control-click is a Mac's right button, whichever bit the browser sets for it.
            LEFT | RIGHT if kind == "pointerdown" && event.ctrl_key() => Some(MouseEvent::RightDown),
            LEFT if is_down(LEFT) => Some(MouseEvent::LeftDown { right_is_held: is_down(RIGHT) }),
            MIDDLE if is_down(MIDDLE) => Some(MouseEvent::MiddleDown),
            RIGHT if is_down(RIGHT) => Some(MouseEvent::RightDown),
            LEFT | MIDDLE | RIGHT => Some(MouseEvent::Up),
            _ => (event.buttons() == 0).then_some(MouseEvent::Cancel),
        };
        let intent = changed.and_then(|changed| self.mouse.handle(changed));
        let cell = (!has_left && (intent.is_some() || self.mouse.armed.is_some()))
            .then(|| cell_under(event, facing))
            .flatten();
        self.under_mouse = self.mouse.armed.and(cell);
        intent.zip(cell)
    }
}

/// The cell that `element` is, or is part of.
pub fn cell_of(element: &Element, facing: Facing) -> Option<CellId> {
    Some(facing.cell(index_of(element, "aria-colindex")?, index_of(element, "aria-rowindex")?))
}

/// The cell at a place in the window.
pub fn cell_at(point: Point, facing: Facing) -> Option<CellId> {
    locate(&gloo::utils::document().element_from_point(point.0 as f32, point.1 as f32)?, point, facing)
}

fn cell_under(event: &PointerEvent, facing: Facing) -> Option<CellId> {
    locate(&event.target_dyn_into()?, (event.client_x(), event.client_y()), facing)
}

/// A pointer between the rounded corners of cells hits their row, and is placed by measuring.
fn locate(hit: &Element, point: Point, facing: Facing) -> Option<CellId> {
    cell_of(hit, facing).or_else(|| {
        let grid = hit.closest("[role=grid]").ok()??.get_bounding_client_rect();
        let cell = grid.width() / facing.columns() as f64;
        let index = |pixels: i32, edge: f64| ((f64::from(pixels) - edge) / cell) as usize;
        Some(facing.cell(index(point.0, grid.left()), index(point.1, grid.top())))
    })
}

fn index_of(target: &Element, attribute: &str) -> Option<usize> {
    target.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse::<usize>().ok()?.checked_sub(1)
}
