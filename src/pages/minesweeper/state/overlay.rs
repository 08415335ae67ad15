//! What the page draws over the board.

use minesweeper::Phase;
use minesweeper::coach::Mark;
use minesweeper::solver::{Judgement, Verdict};

use super::rewind::exploded_cell;
use super::{Past, State};
use crate::minefield::{Accent, Overlay};

impl State {
    pub fn overlay(&self) -> Overlay {
        let mut overlay = Overlay {
            odds: self.help.last_odds.clone(),
            is_outdated: self.help.last_odds.is_some() && self.odds().is_none(),
            protected: self.past().and_then(Past::protected_dig).filter(|_| self.help.wants_odds),
            ..Overlay::default()
        };
        if let Some(beat) = self.hint().map(|shown| shown.beat).or(self.marked_start()) {
            overlay.draw_beat(beat);
        } else if let Some(past) = self.past() {
            draw_last_move(&mut overlay, past);
        } else if self.game().phase() == Phase::Lost {
            overlay.subject = exploded_cell(self.game());
        }
        overlay
    }
}

fn draw_last_move(overlay: &mut Overlay, past: &Past) {
    if past.playback.destination().is_some() {
        return;
    }
    if let Some(Judgement { verdict: Verdict::NeedlessGuess { safe_cell }, .. }) = past.judged() {
        overlay.accents.push((safe_cell, Accent::Marked(Mark::Safe)));
    }
    if let Some(last) = past.last_move() {
        overlay.accents.push((last.cell, Accent::LastMove));
        overlay.subject = Some(last.cell);
    }
}
