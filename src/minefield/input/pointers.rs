//! What the browser's pointer events say: which button has changed, and over which cell.

use minesweeper::CellId;
use web_sys::Element;
use yew::prelude::{PointerEvent, TargetCast};

use super::Facing;
use super::mouse::MouseEvent;
use crate::guard::Point;

/// The bit in `buttons` for the left, middle and right `button`.
const BUTTON_BITS: [u16; 3] = [1, 4, 2];
const LEFT: i16 = 0;
const MIDDLE: i16 = 1;
const RIGHT: i16 = 2;

pub fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

pub fn point(event: &PointerEvent) -> Point {
    (event.client_x(), event.client_y())
}

/// A second button makes no `pointerdown` or `pointerup`: it comes as a `pointermove`.
pub fn button_change(event: &PointerEvent) -> Option<MouseEvent> {
    let is_down = |button: i16| BUTTON_BITS.get(button as usize).is_some_and(|bit| event.buttons() & bit != 0);
    match event.button() {
        // Control-click is a Mac's right button, whichever bit the browser sets for it.
        LEFT | RIGHT if event.ctrl_key() && event.type_() == "pointerdown" => Some(MouseEvent::RightDown),
        LEFT if is_down(LEFT) => Some(MouseEvent::LeftDown { right_is_held: is_down(RIGHT) }),
        MIDDLE if is_down(MIDDLE) => Some(MouseEvent::MiddleDown),
        RIGHT if is_down(RIGHT) => Some(MouseEvent::RightDown),
        LEFT | MIDDLE | RIGHT => Some(MouseEvent::Up),
        _ => (event.buttons() == 0).then_some(MouseEvent::Cancel),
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

pub fn cell_under(event: &PointerEvent, facing: Facing) -> Option<CellId> {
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
