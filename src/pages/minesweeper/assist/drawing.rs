//! The solver's findings, drawn on the board and on the timeline.

use std::rc::Rc;

use minesweeper::solver::{Hint, Judgement, Reason, Verdict};
use minesweeper::{Game, Mode};
use yew::prelude::*;

use super::findings::Findings;
use super::solver::Solving;
use crate::components::{TimelineMark, Tone};
use crate::pages::minesweeper::field::{Accent, Overlay};
use crate::pages::minesweeper::view::Review;

#[hook]
pub fn use_overlay(game: &Game, review: &Option<Review>, findings: &Findings) -> Rc<Overlay> {
    let last_risks = use_mut_ref(|| None);
    let is_counting = matches!(findings.counting, Solving::Working(_));
    if !is_counting {
        last_risks.replace(findings.odds().map(|odds| odds.risks.clone()));
    }
    let mut overlay = Overlay::new(last_risks.borrow().clone(), is_counting);
    match (findings.hint(), review, &findings.opening) {
        (Some(hint), ..) => draw_hint(&mut overlay, hint),
        (None, Some(review), _) => draw_step(&mut overlay, review, findings.judged()),
        (None, None, Some(start)) if game.mode() == Mode::Known => draw_hint(&mut overlay, start),
        _ => {}
    }
    Rc::new(overlay)
}

#[hook]
pub fn use_marks(findings: &Findings) -> Rc<Vec<TimelineMark>> {
    let mark = |judged: &Judgement| TimelineMark { step: judged.number, tone: tone(judged.verdict) };
    use_memo(findings.judging.clone(), |_| findings.judgements().iter().map(mark).collect())
}

pub fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Safe => Tone::Good,
        Verdict::ForcedGuess | Verdict::Unclear => Tone::Neutral,
        Verdict::NeedlessGuess { .. } | Verdict::ProvableMine => Tone::Bad,
    }
}

fn draw_hint(overlay: &mut Overlay, hint: &Hint) {
    if let Some(guess) = hint.guess {
        overlay.point_at(guess.cell, Accent::Guess);
    }
    if let Some(claim) = &hint.claim {
        claim.numbers.iter().for_each(|&cell| overlay.accent(cell, Accent::Proof));
        let named = match claim.reason {
            Reason::Single(number) => vec![number],
            Reason::Pair { hungry, sated } => vec![hungry, sated],
            Reason::FirstDig | Reason::Pattern | Reason::MineCount => Vec::new(),
        };
        named.into_iter().for_each(|cell| overlay.accent(cell, Accent::Reason));
        claim.mines.iter().for_each(|&cell| overlay.accent(cell, Accent::ProvenMine));
        overlay.point_at(claim.cell, if claim.is_mine { Accent::Mine } else { Accent::Safe });
    }
}

fn draw_step(overlay: &mut Overlay, review: &Review, judged: Option<Judgement>) {
    if let Some(Judgement { verdict: Verdict::NeedlessGuess { safe_cell }, .. }) = judged {
        overlay.accent(safe_cell, Accent::Safe);
    }
    if let Some(last) = review.replay.game().moves()[..review.playhead.step].last() {
        overlay.point_at(last.cell, Accent::LastMove);
    }
}
