//! What hints, odds and a rewind draw over the board.

use std::rc::Rc;

use minesweeper::coach::{Beat, Mark};
use minesweeper::solver::{Odds, Risk};
use minesweeper::{Board, CellId, Face};

/// Everything that is needed to draw one cell. It never includes a hidden mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub face: Face,
    pub accent: Option<Accent>,
    pub risk: Option<Risk>,
    pub shade: Option<Risk>,
    pub is_cursor: bool,
}

impl Tile {
    pub fn bare(face: Face) -> Self {
        Self {
            face,
            accent: None,
            risk: None,
            shade: None,
            is_cursor: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Pressed,
    Marked(Mark),
    LastMove,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    pub odds: Option<Rc<Odds>>,
    /// The odds are an earlier position's: their shades stay, but no number shows.
    pub is_outdated: bool,
    /// A first dig that the rules make safe. Before it, no other cell has odds.
    pub protected: Option<CellId>,
    /// What the coach is saying.
    pub beat: Option<Beat>,
    pub accents: Vec<(CellId, Accent)>,
    /// The cell to bring into view.
    pub subject: Option<CellId>,
}

impl Overlay {
    pub fn tile(&self, board: &Board, cell: CellId) -> Tile {
        let face = board.face(cell);
        let shade = match (face, &self.odds) {
            (Face::Open(_), _) => None,
            _ if self.protected == Some(cell) => Some(Risk::Safe),
            (_, Some(odds)) if is_on_frontier(board, cell) => odds.risks.get(cell.index()).copied(),
            _ => None,
        };
        let own_accent = || {
            self.accents
                .iter()
                .find(|(accented, _)| *accented == cell)
                .map(|&(_, accent)| accent)
        };
        Tile {
            face,
            accent: self
                .beat
                .as_ref()
                .and_then(|beat| beat.mark(cell))
                .map(Accent::Marked)
                .or_else(own_accent),
            risk: shade.filter(|_| !self.is_outdated),
            shade,
            is_cursor: false,
        }
    }

    pub fn draw_beat(&mut self, beat: Beat) {
        self.subject = beat.subject();
        self.beat = Some(beat);
    }
}

/// The risk of the cells that touch no number, which is the same for them all. `None` if there are
/// none.
pub fn risk_elsewhere(board: &Board, odds: &Odds) -> Option<Risk> {
    let cell = board
        .size()
        .cells()
        .find(|&cell| !is_open(board, cell) && !is_on_frontier(board, cell))?;
    odds.risks.get(cell.index()).copied()
}

fn is_on_frontier(board: &Board, cell: CellId) -> bool {
    board
        .size()
        .neighbours(cell)
        .any(|other| is_open(board, other))
}

pub(super) fn is_open(board: &Board, cell: CellId) -> bool {
    matches!(board.face(cell), Face::Open(_))
}
