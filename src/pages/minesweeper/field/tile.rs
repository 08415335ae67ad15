//! All that a cell is told. It never includes a hidden mine.

use minesweeper::solver::Risk;
use minesweeper::{CellId, Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub face: Face,
    pub accent: Option<Accent>,
    pub risk: Option<Risk>,
    pub shade: Option<Risk>,
    /// Steps from the dig that has just opened it, so that an opening is seen to spread.
    pub wave: Option<u8>,
    pub is_cursor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Pressed,
    Safe,
    Mine,
    Guess,
    /// A number that the hint's sentence speaks of.
    Reason,
    /// A number behind that.
    Proof,
    ProvenMine,
    LastMove,
}

/// What hints, odds and reviews draw over the board.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    risks: Option<Vec<Risk>>,
    /// The risks are an earlier position's: their shades stay, against flicker, but no number shows.
    are_outdated: bool,
    /// By cell, and only as long as it needs to be.
    accents: Vec<Option<Accent>>,
    subject: Option<CellId>,
}

impl Overlay {
    pub fn new(risks: Option<Vec<Risk>>, are_outdated: bool) -> Self {
        Self { risks, are_outdated, ..Self::default() }
    }

    pub fn accent(&mut self, cell: CellId, accent: Accent) {
        self.accents.resize(self.accents.len().max(cell.index() + 1), None);
        self.accents[cell.index()] = Some(accent);
    }

    /// Accents `cell` and brings it into view.
    pub fn point_at(&mut self, cell: CellId, accent: Accent) {
        self.accent(cell, accent);
        self.subject = Some(cell);
    }

    pub fn subject(&self) -> Option<CellId> {
        self.subject
    }

    pub fn tile(&self, cell: CellId, face: Face) -> Tile {
        let risks = self.risks.as_ref().filter(|_| !matches!(face, Face::Open(_)));
        let shade = risks.and_then(|risks| risks.get(cell.index()).copied());
        Tile {
            face,
            accent: self.accents.get(cell.index()).copied().flatten(),
            risk: shade.filter(|_| !self.are_outdated),
            shade,
            wave: None,
            is_cursor: false,
        }
    }
}
