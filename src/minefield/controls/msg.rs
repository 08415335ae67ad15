//! What goes into the controls, and what comes out.

use minesweeper::{CellId, Intent};

use crate::guard::Point;
use crate::minefield::Facing;
use crate::minefield::input::{ButtonChange, Key};
use crate::store::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
}

#[derive(Clone, Copy, Debug)]
pub enum Msg {
    Resized(Point),
    Scrolled(Point),
    Mouse {
        phase: PointerPhase,
        change: Option<ButtonChange>,
        point: Point,
        /// Given only while a button is involved.
        cell: Option<CellId>,
    },
    MouseLeft,
    FingerDown {
        id: i32,
        is_first: bool,
        since: Instant,
        point: Point,
        cell: CellId,
    },
    FingerMoved(i32, Point),
    FingerUp(i32, Point),
    LongPress,
    /// A pen's barrel button, or its eraser.
    PenButton(CellId),
    /// The gesture under way has ended somewhere else, or the browser has taken it over.
    Cancel,
    Click(CellId),
    Focused {
        cell: CellId,
        is_by_keys: bool,
    },
    Key {
        key: Key,
        is_repeat: bool,
        grid: Bounds,
    },
    /// Another board is on show, and the player was last at this cell.
    NewBoard(CellId),
    Centre(CellId),
    /// Takes the cursor and the view to a move of the past.
    Follow(CellId),
    /// The same for a hint, whose cell the keys then act on even if the mouse is over another.
    PointAt(CellId),
    /// The cells have changed their size while the keys were in use.
    Zoomed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Intent, CellId),
    ScrollTo(Point),
    StartLongPress,
    /// The focused cell may be about to leave the drawing, and would drop the focus. So the
    /// grid holds that until the cursor's new cell is drawn.
    ParkFocus,
}

/// Where the whole grid lies in the window, the part that is scrolled away included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub width: f64,
}

impl Bounds {
    /// The cell at a point of the window.
    pub fn cell_at(self, (x, y): Point, facing: Facing) -> Option<CellId> {
        let side = self.width / facing.columns() as f64;
        let index = |pixels: i32, edge: f64, count: usize| {
            let cells = (f64::from(pixels) - edge) / side;
            (0.0..count as f64)
                .contains(&cells)
                .then_some(cells as usize)
        };
        Some(facing.cell(
            index(x, self.left, facing.columns())?,
            index(y, self.top, facing.rows())?,
        ))
    }
}
