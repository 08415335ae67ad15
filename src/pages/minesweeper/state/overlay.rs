//! What hints, odds and reviews draw over the board.

use std::rc::Rc;

use minesweeper::solver::{Hint, Judgement, Odds, Reason, Risk, Verdict};
use minesweeper::{CellId, Face, Mode, Phase};

use super::{Review, State};

/// All that a cell is told. It never includes a hidden mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub face: Face,
    pub accent: Option<Accent>,
    pub risk: Option<Risk>,
    pub shade: Option<Risk>,
    pub is_cursor: bool,
}

impl Tile {
    pub const COVERED: Self = Self { face: Face::Covered, accent: None, risk: None, shade: None, is_cursor: false };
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

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    odds: Option<Rc<Odds>>,
    /// The odds are an earlier position's: their shades stay, but no number shows.
    is_outdated: bool,
    /// A first dig that the rules make safe. Before it, no other cell has odds.
    protected: Option<CellId>,
    /// A later accent covers an earlier one.
    accents: Vec<(CellId, Accent)>,
    /// The cell to bring into view.
    pub subject: Option<CellId>,
}

impl State {
    pub fn overlay(&self) -> Overlay {
        let mut overlay = Overlay {
            odds: self.help.last_odds.clone(),
            is_outdated: self.help.last_odds.is_some() && self.odds().is_none(),
            protected: self.replay().and_then(Review::protected_dig).filter(|_| self.help.wants_odds),
            ..Overlay::default()
        };
        let marked_start = self.opening().filter(|_| self.game().mode() == Mode::Known);
        if let Some(hint) = self.hint().or(marked_start) {
            overlay.draw_hint(&hint);
        } else if let Some(review) = self.replay() {
            overlay.draw_step(review);
        } else if self.game().phase() == Phase::Lost {
            let board = self.game().board();
            overlay.subject = board.size().cells().find(|&cell| board.face(cell) == Face::ExplodedMine);
        }
        overlay
    }
}

impl Overlay {
    pub fn tile(&self, cell: CellId, face: Face) -> Tile {
        let shade = match (face, &self.odds) {
            (Face::Open(_), _) => None,
            _ if self.protected == Some(cell) => Some(Risk::Safe),
            (_, Some(odds)) => odds.risks.get(cell.index()).copied(),
            (_, None) => None,
        };
        Tile {
            face,
            accent: self.accents.iter().rfind(|(accented, _)| *accented == cell).map(|&(_, accent)| accent),
            risk: shade.filter(|_| !self.is_outdated),
            shade,
            is_cursor: false,
        }
    }

    fn accent(&mut self, cells: &[CellId], accent: Accent) {
        self.accents.extend(cells.iter().map(|&cell| (cell, accent)));
    }

    fn point_at(&mut self, cell: CellId, accent: Accent) {
        self.accent(&[cell], accent);
        self.subject = Some(cell);
    }

    fn draw_hint(&mut self, hint: &Hint) {
        if let Some(guess) = hint.guess {
            self.point_at(guess.cell, Accent::Guess);
        }
        let Some(claim) = &hint.claim else { return };
        self.accent(&claim.numbers, Accent::Proof);
        match claim.reason {
            Reason::Single(number) => self.accent(&[number], Accent::Reason),
            Reason::Pair { hungry, sated } => self.accent(&[hungry, sated], Accent::Reason),
            Reason::FirstDig | Reason::Pattern | Reason::MineCount => {}
        }
        self.accent(&claim.mines, Accent::ProvenMine);
        self.point_at(claim.cell, if claim.is_mine { Accent::Mine } else { Accent::Safe });
    }

    fn draw_step(&mut self, review: &Review) {
        if let Some(Judgement { verdict: Verdict::NeedlessGuess { safe_cell }, .. }) = review.judged() {
            self.accent(&[safe_cell], Accent::Safe);
        }
        if let Some(last) = review.last_move() {
            self.point_at(last.cell, Accent::LastMove);
        }
    }
}
