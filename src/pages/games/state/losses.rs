//! Mistakes against bad luck: the solver's verdicts on the latest losses of a level.

use std::rc::Rc;

use minesweeper::solver::{Answer, Question, Verdict};

use crate::library::{Entry, GameId, League, Library, Outcome};
use crate::store::{self, Env};

pub type Inquiry = store::Inquiry<Question, Answer>;

/// A verdict needs the game's moves, so only the losses that the page has room to show are judged.
pub const LOSSES_SHOWN: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Losses {
    /// The latest first.
    ids: Vec<GameId>,
    inquiry: Option<Inquiry>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub mistakes: usize,
    pub bad_luck: usize,
    /// Too tangled, or kept without their moves, or still with the solver.
    pub unjudged: usize,
}

impl Losses {
    pub fn question(&self) -> Option<Rc<Question>> {
        self.inquiry.as_ref()?.open_question()
    }

    /// `None` if there are no losses.
    pub fn tally(&self) -> Option<Tally> {
        let verdicts = match self.inquiry.as_ref().and_then(Inquiry::answer) {
            Some(Answer::Losses(verdicts)) => &verdicts[..],
            _ => &[],
        };
        let mistakes = verdicts.iter().flatten().filter(|verdict| verdict.is_mistake()).count();
        let bad_luck = verdicts.iter().flatten().filter(|&&verdict| verdict == Verdict::ForcedGuess).count();
        (!self.ids.is_empty()).then(|| Tally { mistakes, bad_luck, unjudged: self.ids.len() - mistakes - bad_luck })
    }

    pub(super) fn choose(&mut self, league: Option<&League>, library: &Library) {
        let ids: Vec<GameId> = match league.filter(|league| league.kind.is_timed()) {
            Some(league) => {
                let is_loss = |entry: &Entry| entry.summary.outcome == Outcome::Lost && entry.is_scored();
                let losses = library.latest(LOSSES_SHOWN, |entry| is_loss(entry) && league.contains(entry));
                losses.into_iter().map(|entry| entry.id).collect()
            }
            None => Vec::new(),
        };
        if ids != self.ids {
            *self = Self { ids, inquiry: None };
        }
    }

    pub(super) fn read(&mut self, env: &mut Env) {
        if self.inquiry.is_none() && !self.ids.is_empty() && env.load(self.ids.iter().copied()) {
            let codes = self.ids.iter().filter_map(|&id| Some(env.library.get(id)?.code.as_deref()?.to_owned()));
            self.inquiry = Some(Inquiry::new(Question::Losses(codes.collect())));
        }
    }

    pub(super) fn hear(&mut self, news: &Inquiry) {
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.hear(news);
        }
    }
}
