//! Where the result goes, so that the end of the game stays in view.

/// Between the result and the board, or the edge of the window.
const GAP: f64 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    /// In whole square pixels.
    fn overlap(self, other: Self) -> u32 {
        let width = self.right().min(other.right()) - self.left.max(other.left);
        let height = self.bottom().min(other.bottom()) - self.top.max(other.top);
        (width.max(0.0) * height.max(0.0)) as u32
    }
}

/// Beside or below `board`, whichever covers less of it. If both would cover `subject`, then on
/// the other side or above. A phone has no room beside anything.
pub fn place(panel: Rect, window: Rect, board: Rect, subject: Rect) -> Rect {
    let at = |left: f64, top: f64| Rect {
        left: left.min(window.width - panel.width - GAP).max(GAP),
        top: top.min(window.height - panel.height - GAP).max(GAP),
        ..panel
    };
    let middle = board.top + (board.height - panel.height) / 2.0;
    let centre = board.left + (board.width - panel.width) / 2.0;
    let beside = at(board.right() + 2.0 * GAP, middle);
    let places = [
        (beside, window.width < 2.0 * panel.width),
        (at(centre, board.bottom() + GAP), false),
        (at(board.left - panel.width - 2.0 * GAP, middle), true),
        (at(centre, board.top - panel.height - GAP), true),
    ];
    let cost = |&(place, is_last_resort): &(Rect, bool)| (place.overlap(subject), is_last_resort, place.overlap(board));
    places.into_iter().min_by_key(cost).map_or(beside, |(place, _)| place)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rect(left: f64, top: f64, width: f64, height: f64) -> Rect {
        Rect { left, top, width, height }
    }

    const PHONE: Rect = Rect { left: 0.0, top: 0.0, width: 390.0, height: 844.0 };
    const LAPTOP: Rect = Rect { left: 0.0, top: 0.0, width: 1_280.0, height: 720.0 };
    const PANEL: Rect = Rect { left: 0.0, top: 0.0, width: 352.0, height: 300.0 };

    #[test]
    fn with_room_it_stands_clear_of_the_board() {
        let (small, wide) = (rect(12.0, 150.0, 366.0, 366.0), rect(475.0, 200.0, 330.0, 330.0));
        assert_eq!(place(PANEL, PHONE, small, small).top, small.bottom() + GAP);
        assert_eq!(place(PANEL, LAPTOP, wide, wide).left, wide.right() + 2.0 * GAP);
    }

    #[test]
    fn it_stays_in_the_window_and_never_covers_any_cell_that_it_is_told_to_spare() {
        for (window, board) in [(PHONE, rect(8.0, 150.0, 374.0, 580.0)), (LAPTOP, rect(170.0, 140.0, 940.0, 500.0))] {
            for column in 0..board.width as u32 / 10 - 2 {
                for row in 0..board.height as u32 / 10 - 2 {
                    let cell = rect(board.left + f64::from(10 * column), board.top + f64::from(10 * row), 30.0, 30.0);
                    let panel = place(PANEL, window, board, cell);
                    assert_eq!((panel.overlap(cell), panel.overlap(window)), (0, panel.overlap(panel)));
                }
            }
        }
    }
}
