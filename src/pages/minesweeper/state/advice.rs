//! The line under the board: the most pressing thing there is to say.

use std::rc::Rc;

use minesweeper::solver::{Judgement, Risk, Verdict};
use minesweeper::{CellId, Game, Mode, Move, Phase, Rival, Stats};

use super::{Dialog, Ending, Inquiry, Past, Progress, Screen, State};
use crate::minefield::{ShownBeat, risk_elsewhere};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Nothing,
    SolverFailed,
    /// With the percentage done, once it is known.
    Working(Task, Option<u8>),
    Hint(ShownBeat),
    /// With the risk of the cells that show none.
    Odds {
        is_exact: bool,
        elsewhere: Option<Risk>,
    },
    OddsLater,
    /// A dig in the past.
    Judged(Judgement),
    /// The last dig, and the figures of the whole game.
    Finished(Judgement, Stats),
    /// A past move of any other kind, or one that has not been judged.
    Moved(Move),
    Result(Ending),
    /// Before the first dig on a known board. Without a starting cell, that dig is unprotected.
    KnownBoard {
        start: Option<CellId>,
        rival: Option<Rc<Rival>>,
    },
    Race(Game),
    HowToPlay {
        with_goal: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Dealing,
    Judging,
    Thinking,
    Reading,
}

/// What sums a game up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub mistakes: usize,
    pub forced_guesses: usize,
    /// Digs that were too tangled to judge.
    pub unclear: usize,
    /// In its longest pauses.
    pub seconds_paused: u32,
}

impl Past {
    /// `None` until every dig has been judged.
    pub fn tally(&self) -> Option<Tally> {
        let judgements = self.judgements()?;
        let count = |wanted: fn(Verdict) -> bool| judgements.iter().filter(|judged| wanted(judged.verdict)).count();
        Some(Tally {
            mistakes: count(Verdict::is_mistake),
            forced_guesses: count(|verdict| verdict == Verdict::ForcedGuess),
            unclear: count(|verdict| verdict == Verdict::Unclear),
            seconds_paused: self.pauses.iter().map(|pause| pause.seconds()).sum(),
        })
    }
}

impl State {
    pub fn advice(&self) -> Advice {
        let help = [progress(&self.help.hint.inquiry), progress(&self.help.odds)];
        let judging = self.past().and_then(|past| progress(&past.judging));
        if let Screen::Dealing { search, .. } = &self.screen {
            match search.progress {
                Progress::Working(percent) => Advice::Working(Task::Dealing, percent),
                Progress::Done(_) | Progress::Failed => Advice::Nothing,
            }
        } else if self.is_reading() {
            Advice::Working(Task::Reading, None)
        } else if help.contains(&Some(&Progress::Failed)) || judging == Some(&Progress::Failed) {
            Advice::SolverFailed
        } else if let Some(hint) = self.hint() {
            Advice::Hint(hint)
        } else if let Some(odds) = &self.help.last_odds {
            Advice::Odds { is_exact: odds.exact, elsewhere: risk_elsewhere(self.shown_board(), odds) }
        } else if self.past().is_some_and(|past| past.playback.destination().is_some()) {
            Advice::Nothing
        } else if let Some(&Progress::Working(percent)) = judging {
            Advice::Working(Task::Judging, percent)
        } else if help.contains(&Some(&Progress::Working(None))) {
            Advice::Working(Task::Thinking, None)
        } else if let Some(past) = self.past() {
            commentary(past)
        } else if self.help.wants_odds && self.awaits_first_dig() {
            Advice::OddsLater
        } else if let Some(ending) = self.result_line().filter(|_| self.dialog != Some(Dialog::Result)) {
            Advice::Result(ending.clone())
        } else if self.game().phase() == Phase::Ready {
            self.welcome()
        } else if self.game().phase() == Phase::Playing && self.game().rival().is_some() {
            Advice::Race(self.game().clone())
        } else {
            Advice::Nothing
        }
    }

    fn welcome(&self) -> Advice {
        let game = self.game();
        match game.mode() {
            Mode::Known if game.day().is_none() => {
                Advice::KnownBoard { start: game.starting_cell(), rival: game.rival().cloned() }
            }
            Mode::Known | Mode::Classic | Mode::NoGuess => Advice::HowToPlay { with_goal: self.is_first_visit },
        }
    }
}

fn progress(inquiry: &Option<Inquiry>) -> Option<&Progress> {
    inquiry.as_ref().map(|inquiry| &inquiry.progress)
}

fn commentary(past: &Past) -> Advice {
    match (past.judged(), past.last_move()) {
        (Some(judged), _) => match past.final_stats() {
            Some(stats) => Advice::Finished(judged, stats),
            None => Advice::Judged(judged),
        },
        (None, Some(last)) => Advice::Moved(last),
        (None, None) => Advice::Nothing,
    }
}
