//! What the page draws over the board.

use minesweeper::coach::{Beat, Mark};
use minesweeper::solver::{Judgement, Verdict};
use minesweeper::{Mode, Phase};

use super::past::exploded_cell;
use super::{Past, State};
use crate::minefield::{Accent, Overlay};

impl State {
    pub fn overlay(&self) -> Overlay {
        let mut overlay = Overlay {
            odds: self.help.last_odds.clone(),
            is_outdated: self.help.last_odds.is_some() && self.help.current_odds().is_none(),
            protected: self
                .past()
                .and_then(Past::protected_dig)
                .filter(|_| self.help.wants_odds),
            ..Overlay::default()
        };
        if let Some(beat) = self
            .help
            .shown_beat()
            .map(|shown| shown.beat)
            .or(self.marked_start())
        {
            overlay.draw_beat(beat);
        } else if let Some(past) = self.past() {
            draw_last_move(&mut overlay, past);
        } else if self.game().phase() == Phase::Lost {
            overlay.subject = exploded_cell(self.game());
        }
        overlay
    }

    /// A challenge shows where its sender began. A daily board has an invitation instead.
    fn marked_start(&self) -> Option<Beat> {
        let is_challenge = self.past().is_none()
            && self.game().mode() == Mode::Known
            && self.game().day().is_none();
        self.help
            .suggested_first_dig
            .filter(|_| is_challenge)
            .map(Beat::first_dig)
    }
}

fn draw_last_move(overlay: &mut Overlay, past: &Past) {
    if past.playback.destination().is_some() {
        return;
    }
    if let Some(Judgement {
        verdict: Verdict::NeedlessGuess { safe_cell },
        ..
    }) = past.last_judgement()
    {
        overlay
            .accents
            .push((safe_cell, Accent::Marked(Mark::Safe)));
    }
    if let Some(last) = past.last_move() {
        overlay.accents.push((last.cell, Accent::LastMove));
        overlay.subject = Some(last.cell);
    }
}
