//! How large the cells are and which of them are in view. Lengths are in pixels.

use std::ops::Range;

use minesweeper::CellId;

use super::Facing;
use crate::guard::Point;
use crate::library::CellSize;

const SCROLLBAR: i32 = 12;
/// Boards up to this many cells are drawn whole, which suits screen readers and scrolling best.
const MOST_CELLS_DRAWN_WHOLE: usize = 1_024;
/// Cells drawn beyond each edge, ready for a scroll.
const OVERSCAN: usize = 2;

/// The sizes that a board chooses for itself.
struct Fit {
    /// Rather than go below this, a board scrolls up and down.
    least: i32,
    /// For a board whose width cannot fit at all.
    roomy: i32,
    most: i32,
}

const FOR_MOUSE: Fit = Fit {
    least: 16,
    roomy: 26,
    most: 64,
};
const FOR_FINGER: Fit = Fit {
    least: 24,
    roomy: 32,
    most: 64,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CameraSettings {
    pub facing: Facing,
    pub zoom: CellSize,
    pub has_touch: bool,
    /// In an iframe, a board that scrolled would catch the finger that scrolls the host.
    pub is_framed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    pub settings: CameraSettings,
    /// The space that the page leaves for the board.
    pub room: Point,
    pub scroll: Point,
}

/// All that a [`Camera`] decides about the page. Scrolling within it renders nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub cell: i32,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// The sides beyond which there is more, as class names.
    pub edges: Vec<&'static str>,
}

impl Camera {
    pub fn cell(&self) -> i32 {
        match self.settings.zoom {
            CellSize::Fit => self.fitted(),
            CellSize::Pixels(pixels) => pixels.into(),
        }
    }

    /// The zoom after growing by `factor`. Close to the size that fits, it snaps back to fitting.
    pub fn zoomed(&self, factor: f64) -> CellSize {
        let pixels = (f64::from(self.cell()) * self.allowed(factor)).round() as i32;
        let fitted = self.fitted();
        let slack = if pixels == i32::from(CellSize::SMALLEST) {
            0
        } else {
            1
        };
        if (pixels - fitted).abs() <= slack {
            CellSize::Fit
        } else {
            CellSize::Pixels(pixels as u8)
        }
    }

    /// `factor`, held within the sizes that a cell may have.
    pub fn allowed(&self, factor: f64) -> f64 {
        let cell = f64::from(self.cell());
        factor
            .max(f64::from(CellSize::SMALLEST) / cell)
            .min(f64::from(CellSize::LARGEST) / cell)
    }

    pub fn view(&self) -> View {
        let (cell, (across, down)) = (self.cell(), self.axes());
        let is_windowed = across.cells * down.cells > MOST_CELLS_DRAWN_WHOLE;
        let drawn = |axis: Axis| {
            if is_windowed {
                axis.drawn()
            } else {
                0..axis.cells
            }
        };
        let edges = [
            ("more-left", across.offset() > 1),
            ("more-right", across.offset() < across.most_offset() - 1),
            ("more-above", down.offset() > 1),
            ("more-below", down.offset() < down.most_offset() - 1),
        ];
        View {
            cell,
            columns: drawn(across),
            rows: drawn(down),
            edges: edges
                .into_iter()
                .filter(|&(_, has_more)| has_more)
                .map(|(name, _)| name)
                .collect(),
        }
    }

    /// The nearest scroll that shows `cell` with its neighbours.
    pub fn revealing(&self, cell: CellId) -> Point {
        let (across, down) = self.axes();
        (
            across.revealing(self.settings.facing.column(cell)),
            down.revealing(self.settings.facing.row(cell)),
        )
    }

    pub fn centring(&self, cell: CellId) -> Point {
        let (across, down) = self.axes();
        (
            across.centring(self.settings.facing.column(cell)),
            down.centring(self.settings.facing.row(cell)),
        )
    }

    pub fn shows(&self, cell: CellId) -> bool {
        let (across, down) = self.axes();
        across.shows(self.settings.facing.column(cell))
            && down.shows(self.settings.facing.row(cell))
    }

    fn fitted(&self) -> i32 {
        let fit = if self.settings.has_touch {
            FOR_FINGER
        } else {
            FOR_MOUSE
        };
        let (columns, rows) = (
            self.settings.facing.columns() as i32,
            self.settings.facing.rows() as i32,
        );
        let smallest = CellSize::SMALLEST.into();
        let least = if self.settings.is_framed {
            smallest
        } else {
            fit.least
        };
        let down = self.room.1 / rows;
        let scrollbar = if down < least { self.scrollbar() } else { 0 };
        let across = (self.room.0 - scrollbar) / columns;
        if across < smallest && columns > 30 {
            fit.roomy
        } else {
            across.min(down.max(least)).min(fit.most).max(smallest)
        }
    }

    fn scrollbar(&self) -> i32 {
        if self.settings.has_touch {
            0
        } else {
            SCROLLBAR
        }
    }

    fn axes(&self) -> (Axis, Axis) {
        let axis = |cells, room: i32, scroll| Axis {
            cells,
            cell: self.cell(),
            view: room.max(0),
            scroll,
        };
        (
            axis(self.settings.facing.columns(), self.room.0, self.scroll.0),
            axis(self.settings.facing.rows(), self.room.1, self.scroll.1),
        )
    }
}

/// One direction of the board.
#[derive(Clone, Copy)]
struct Axis {
    cells: usize,
    cell: i32,
    view: i32,
    scroll: i32,
}

impl Axis {
    fn most_offset(self) -> i32 {
        (self.cells as i32 * self.cell - self.view).max(0)
    }

    fn offset(self) -> i32 {
        self.scroll.clamp(0, self.most_offset())
    }

    fn drawn(self) -> Range<usize> {
        let (first, last) = (
            self.offset() / self.cell,
            (self.offset() + self.view) / self.cell,
        );
        (first as usize).saturating_sub(OVERSCAN)..self.cells.min(last as usize + 1 + OVERSCAN)
    }

    fn shows(self, index: usize) -> bool {
        let middle = index as i32 * self.cell + self.cell / 2;
        (self.offset()..self.offset() + self.view).contains(&middle)
    }

    fn revealing(self, index: usize) -> i32 {
        let start = index as i32 * self.cell;
        let margin = ((self.view - self.cell) / 2).clamp(0, self.cell);
        self.limit(
            self.offset()
                .max(start + self.cell + margin - self.view)
                .min(start - margin),
        )
    }

    fn centring(self, index: usize) -> i32 {
        self.limit(index as i32 * self.cell + (self.cell - self.view) / 2)
    }

    /// A scrollbar may hide the last few pixels, so the far end is overshot by its width.
    fn limit(self, offset: i32) -> i32 {
        if self.most_offset() == 0 {
            0
        } else {
            offset.clamp(0, self.most_offset() + SCROLLBAR)
        }
    }
}

#[cfg(test)]
mod tests {
    use minesweeper::{Preset, Size};

    use super::*;

    fn camera(size: Size, room: Point, has_touch: bool) -> Camera {
        Camera {
            settings: CameraSettings {
                facing: Facing::new(size, room.1 > room.0),
                zoom: CellSize::Fit,
                has_touch,
                is_framed: false,
            },
            room,
            scroll: (0, 0),
        }
    }

    #[test]
    fn every_level_fits_across_every_phone() {
        for width in 308..440 {
            for preset in Preset::ALL {
                let view = camera(preset.config().size(), (width, 480), true).view();
                assert!(
                    !view.edges.contains(&"more-right") && view.cell >= 19,
                    "{preset:?} in {width}"
                );
            }
        }
    }

    #[test]
    fn a_small_board_grows_on_a_large_screen_up_to_a_point() {
        let cell = |room| camera(Preset::Beginner.config().size(), room, false).cell();
        assert_eq!([cell((1_400, 450)), cell((1_900, 900))], [50, 64]);
    }

    #[test]
    fn zoom_stops_at_its_limits_and_snaps_back_to_fitting() {
        let mut camera = camera(Preset::Expert.config().size(), (382, 600), true);
        assert_eq!(
            [0.1, 2.0, 99.0].map(|factor| camera.zoomed(factor)),
            [16, 46, 72].map(CellSize::Pixels)
        );
        camera.settings.zoom = CellSize::Pixels(48);
        assert_eq!(camera.zoomed(0.5), CellSize::Fit);
    }

    #[test]
    fn any_cell_of_the_largest_board_can_be_brought_into_view_and_is_then_drawn() {
        let size = Size::new(100, 100).unwrap();
        let mut camera = camera(size, (382, 600), true);
        assert_eq!(camera.view().edges, ["more-right", "more-below"]);
        for cell in size.cells().step_by(37) {
            for scroll in [camera.revealing(cell), camera.centring(cell)] {
                camera.scroll = scroll;
                let view = camera.view();
                assert!(
                    camera.shows(cell)
                        && view.columns.contains(&size.column(cell))
                        && view.rows.contains(&size.row(cell))
                );
                assert!(view.columns.len() * view.rows.len() < 450);
            }
        }
        assert!(!camera.shows(CellId::default()));
    }
}
