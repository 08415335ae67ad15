//! What hints, odds and reviews draw over the board.

use std::rc::Rc;

use minesweeper::coach::{Light, Slide};
use minesweeper::solver::{Judgement, Odds, Risk, Verdict};
use minesweeper::{CellId, Face, Mode, Phase};

use super::review::exploded_cell;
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
    Lit(Light),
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
        let marked_start = self.opening().filter(|_| self.replay().is_none() && self.game().mode() == Mode::Known);
        if let Some(slide) = self.hint().map(|told| told.slide).or(marked_start) {
            overlay.draw_slide(&slide);
        } else if let Some(review) = self.replay() {
            overlay.draw_step(review);
        } else if self.game().phase() == Phase::Lost {
            overlay.subject = exploded_cell(self.game());
        }
        // Only here, where no key can dig it.
        if self.replay().is_some() {
            overlay.subject = overlay.subject.or(overlay.accents.first().map(|&(cell, _)| cell));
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

    pub fn draw_slide(&mut self, slide: &Slide) {
        self.accents.extend(slide.lights.iter().map(|&(cell, light)| (cell, Accent::Lit(light))));
        self.subject = slide.subject();
    }

    fn draw_step(&mut self, review: &Review) {
        if let Some(Judgement { verdict: Verdict::NeedlessGuess { safe_cell }, .. }) = review.judged() {
            self.accents.push((safe_cell, Accent::Lit(Light::Safe)));
        }
        if let Some(last) = review.last_move() {
            self.accents.push((last.cell, Accent::LastMove));
            self.subject = Some(last.cell);
        }
    }
}
