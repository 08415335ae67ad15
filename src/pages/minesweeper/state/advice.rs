//! Chooses what the line under the board says. The first case that applies is the most urgent.

use std::rc::Rc;

use minesweeper::solver::{Judgement, Risk};
use minesweeper::{CellId, Game, Mode, Move, Phase, Rival, Stats};

use super::{Dialog, Ending, Past, Screen, State};
use crate::minefield::{ShownBeat, risk_elsewhere};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Nothing,
    SolverFailed,
    /// With the percentage done, once it is known.
    Working(Work, Option<u8>),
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
pub enum Work {
    Dealing,
    Judging,
    Thinking,
    Reading,
}

impl State {
    pub fn advice(&self) -> Advice {
        let review = self.past().map(|past| &past.review);
        if let Screen::Dealing(dealing) = &self.screen {
            match dealing.failure() {
                None => Advice::Working(Work::Dealing, dealing.search.percent()),
                Some(_) => Advice::Nothing,
            }
        } else if self.file.is_working() {
            Advice::Working(Work::Reading, None)
        } else if self.help.has_failed() || review.is_some_and(|review| review.has_failed()) {
            Advice::SolverFailed
        } else if let Some(beat) = self.help.shown_beat() {
            Advice::Hint(beat)
        } else if let Some(odds) = &self.help.last_odds {
            Advice::Odds {
                is_exact: odds.exact,
                elsewhere: risk_elsewhere(self.shown_board(), odds),
            }
        } else if self
            .past()
            .is_some_and(|past| past.playback.destination().is_some())
        {
            Advice::Nothing
        } else if let Some(review) = review.filter(|review| review.is_working()) {
            Advice::Working(Work::Judging, review.percent())
        } else if self.help.is_working() {
            Advice::Working(Work::Thinking, None)
        } else if let Some(past) = self.past() {
            commentary(past)
        } else if self.help.wants_odds && self.help.suggested_first_dig.is_some() {
            Advice::OddsLater
        } else if let Some(ending) = self
            .result()
            .filter(|_| self.dialog != Some(Dialog::Result))
        {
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
            Mode::Known if game.day().is_none() => Advice::KnownBoard {
                start: game.starting_cell(),
                rival: game.rival().cloned(),
            },
            Mode::Known | Mode::Classic | Mode::NoGuess => Advice::HowToPlay {
                with_goal: self.is_first_visit,
            },
        }
    }
}

fn commentary(past: &Past) -> Advice {
    match (past.last_judgement(), past.last_move()) {
        (Some(judged), _) => match past.final_stats() {
            Some(stats) => Advice::Finished(judged, stats),
            None => Advice::Judged(judged),
        },
        (None, Some(last)) => Advice::Moved(last),
        (None, None) => Advice::Nothing,
    }
}
