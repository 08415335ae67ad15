//! The chosen cell, which is the grid's one tab stop, and keeping it in view.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use minesweeper::CellId;
use web_sys::Element;
use yew::prelude::*;

use super::viewport::Viewport;
use crate::guard::Point;
use crate::platform::page;

/// The past pans to its move only once seeking rests, so that scrubbing holds the view still.
const SETTLING_MS: u32 = 120;

pub struct Cursor {
    viewport: Viewport,
    node: NodeRef,
    pub grid: NodeRef,
    cell: Cell<CellId>,
    /// Where the mouse is, if it has moved over the board since the keys last chose a cell.
    pointer: Cell<Option<Point>>,
    wants_focus: Cell<bool>,
}

impl Cursor {
    pub fn cell(&self) -> CellId {
        self.viewport.camera().facing.own(self.cell.get())
    }

    pub fn pointer(&self) -> Option<Point> {
        self.pointer.get()
    }

    pub fn point(&self, pointer: Option<Point>) {
        if self.pointer.replace(pointer).is_some() != pointer.is_some() {
            self.viewport.redraw.force_update();
        }
    }

    /// Follows the focus.
    pub fn choose(&self, cell: CellId) {
        if self.cell.replace(cell) != cell {
            self.viewport.redraw.force_update();
        }
    }

    /// Takes the focus along, if the board has it.
    pub fn move_to(&self, cell: CellId) {
        let has_focus = self.grid.cast::<Element>().is_some_and(|grid| grid.matches(":focus-within") == Ok(true));
        if has_focus && cell != self.cell() {
            // The focused cell may be about to scroll out of the drawing, and would drop the focus.
            if !self.viewport.camera().shows(cell) {
                page::focus_node(&self.grid);
            }
            self.wants_focus.set(true);
        }
        self.choose(cell);
    }

    pub fn take_focus(&self) {
        page::focus_node(&self.node);
    }

    pub fn reveal(&self, cell: CellId) {
        self.viewport.scroll_to(self.viewport.camera().revealing(cell));
    }

    pub fn is_in_view(&self) -> bool {
        self.viewport.camera().shows(self.cell())
    }
}

/// What the cursor has to keep up with.
#[derive(Clone, Copy, PartialEq)]
pub struct Scene {
    /// Grows whenever another game takes the board.
    pub number: u32,
    /// Where the player was in that game.
    pub last_move: Option<CellId>,
    /// What a hint, a rewind or the end of the game points at.
    pub subject: Option<CellId>,
    /// The timeline may be moving on, so the view follows the subject only once that rests.
    pub is_past: bool,
}

#[hook]
pub fn use_cursor(viewport: &Viewport, node: &NodeRef, scene: Scene) -> Rc<Cursor> {
    let cursor = use_memo((), |()| Cursor {
        viewport: viewport.clone(),
        node: node.clone(),
        grid: NodeRef::default(),
        cell: Cell::default(),
        pointer: Cell::default(),
        wants_focus: Cell::default(),
    });
    use_effect_with((scene.number, viewport.camera().facing), {
        let cursor = cursor.clone();
        move |_| {
            let viewport = &cursor.viewport;
            let cell = scene.last_move.unwrap_or_default();
            cursor.move_to(cell);
            // On a first render, the cells have yet to get the size that the room gives them.
            let viewport = viewport.clone();
            yew::platform::spawn_local(async move { viewport.scroll_to(viewport.camera().centring(cell)) });
        }
    });
    use_effect_with(viewport.camera().cell(), {
        let cursor = cursor.clone();
        move |_| {
            let is_chosen_by_keys =
                cursor.node.cast::<Element>().is_some_and(|cell| cell.matches(":focus-visible") == Ok(true));
            if is_chosen_by_keys && cursor.pointer().is_none() {
                cursor.reveal(cursor.cell());
            }
        }
    });
    use_effect_with(scene.subject, {
        let cursor = cursor.clone();
        move |&subject| {
            let mut pan = None;
            match subject {
                Some(cell) if scene.is_past => {
                    pan = Some(Timeout::new(SETTLING_MS, move || {
                        cursor.move_to(cell);
                        cursor.reveal(cell);
                    }));
                }
                // A hint takes the cursor with it, so that Enter carries it out.
                Some(cell) => {
                    cursor.point(None);
                    cursor.move_to(cell);
                    cursor.reveal(cell);
                }
                None => {}
            }
            move || drop(pan)
        }
    });
    use_effect({
        let (cursor, drawn) = (cursor.clone(), cursor.cell());
        move || {
            if drawn == cursor.cell() && cursor.wants_focus.take() {
                page::focus_node(&cursor.node);
            }
        }
    });
    cursor
}
