//! Mistakes against bad luck: the solver's verdicts on the latest losses of a level.

use minesweeper::solver::Verdict;
use workers::JudgeLosses;

use crate::library::{Entry, GameId, Kind, League, Library, Outcome};
use crate::store::{Env, Task};

/// A verdict needs the game's moves, so only the losses that the page has room to show are judged.
pub const LOSSES_SHOWN: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Losses {
    /// The latest first.
    ids: Vec<GameId>,
    pub verdicts: Task<JudgeLosses>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LossCauses {
    pub mistakes: usize,
    pub bad_luck: usize,
    /// Too tangled, or kept without their moves, or still with the solver.
    pub unjudged: usize,
}

impl Losses {
    /// `None` if there are no losses.
    pub fn causes(&self) -> Option<LossCauses> {
        let verdicts = self.verdicts.output().map_or(&[][..], Vec::as_slice);
        let mistakes = verdicts
            .iter()
            .filter(|verdict| verdict.is_mistake())
            .count();
        let bad_luck = verdicts
            .iter()
            .filter(|&&verdict| verdict == Verdict::ForcedGuess)
            .count();
        (!self.ids.is_empty()).then(|| LossCauses {
            mistakes,
            bad_luck,
            unjudged: self.ids.len() - mistakes - bad_luck,
        })
    }

    pub(super) fn choose(&mut self, league: Option<&League>, library: &Library) {
        let ids: Vec<GameId> = match league.filter(|league| league.kind == Kind::Minesweeper) {
            Some(league) => {
                let is_loss =
                    |entry: &Entry| entry.summary.outcome == Outcome::Lost && entry.is_scored();
                let losses = library.latest(LOSSES_SHOWN, |entry| {
                    is_loss(entry) && league.contains(entry)
                });
                losses.into_iter().map(|entry| entry.id).collect()
            }
            None => Vec::new(),
        };
        if ids != self.ids {
            *self = Self {
                ids,
                verdicts: Task::default(),
            };
        }
    }

    pub(super) fn read(&mut self, env: &mut Env) {
        if self.verdicts.job().is_none()
            && !self.ids.is_empty()
            && env.load(self.ids.iter().copied())
        {
            let codes = self
                .ids
                .iter()
                .filter_map(|&id| Some(env.library.get(id)?.game_code.as_deref()?.to_owned()));
            self.verdicts = Task::new(JudgeLosses(codes.collect()));
        }
    }
}
