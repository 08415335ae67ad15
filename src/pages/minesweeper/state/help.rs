//! The hint and the odds, for whichever position is on show.

use std::rc::Rc;

use minesweeper::coach::{Beat, Topic};
use minesweeper::solver::{Odds, Position};
use minesweeper::{CellId, Face, Game, Move, MoveKind};
use workers::{CountOdds, Explain};

use super::{Past, Screen};
use crate::minefield::ShownBeat;
use crate::store::{Reply, Task};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Help {
    pub hint: Hint,
    pub wants_odds: bool,
    pub odds: Task<CountOdds>,
    /// The latest odds that were counted. Their shades stay while the next are, against flicker.
    pub(super) last_odds: Option<Rc<Odds>>,
    /// Where to begin, while the rules promise that the first dig is safe. The solver knows nothing
    /// of that promise, so it is not asked until the dig is made.
    pub(super) suggested_first_dig: Option<CellId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    pub is_wanted: bool,
    pub beats: Task<Explain>,
    /// Of the beat on show.
    index: usize,
    /// The past explains its mistakes and pauses unasked. The player has asked for a hint instead.
    replaces_reason: bool,
}

#[derive(Clone, Debug)]
pub enum HelpMsg {
    /// Asks for a hint, then steps through it, and after its last beat puts it away.
    Hint,
    /// Shows the beat with this number, from 1.
    Step(usize),
    ToggleOdds,
    Explained(Reply<Explain>),
    Counted(Reply<CountOdds>),
}

impl Help {
    /// `has_reason` says that the past has something of its own to explain at this step.
    pub(super) fn update(&mut self, msg: HelpMsg, has_reason: bool) {
        let hint = &mut self.hint;
        match msg {
            HelpMsg::Hint if has_reason && !hint.replaces_reason => hint.replaces_reason = true,
            HelpMsg::Hint if !hint.is_wanted => hint.is_wanted = true,
            HelpMsg::Hint if hint.beats.is_working() => {}
            HelpMsg::Hint if hint.index + 1 < hint.beats().len() => hint.index += 1,
            HelpMsg::Hint => self.put_hint_away(),
            HelpMsg::Step(number) if (1..=hint.beats().len()).contains(&number) => {
                hint.index = number - 1
            }
            HelpMsg::Step(_) => {}
            HelpMsg::ToggleOdds => self.wants_odds = !self.wants_odds,
            HelpMsg::Explained(reply) => hint.beats.receive(reply),
            HelpMsg::Counted(reply) => self.odds.receive(reply),
        }
    }

    pub(super) fn put_hint_away(&mut self) {
        self.hint = Hint::default();
    }

    pub(super) fn retry(&mut self) {
        self.hint.beats.retry();
        self.odds.retry();
    }

    /// Points the tasks at the position that `screen` shows. `game` is the player's own.
    pub(super) fn refresh(&mut self, game: &Game, screen: &Screen) {
        let (board, moves) = match screen {
            Screen::Past(past) => (&*past.board, past.moves_played()),
            _ => (&**game.board(), game.moves()),
        };
        self.suggested_first_dig = match screen {
            Screen::Play => game.suggested_first_dig(),
            Screen::Past(past) => past.protected_dig(),
            Screen::Dealing(_) | Screen::Over(_) => None,
        };
        let is_hidden = match screen {
            Screen::Play => game.is_paused(),
            Screen::Dealing(_) => true,
            Screen::Over(_) | Screen::Past(_) => false,
        };
        let can_ask = !is_hidden && self.suggested_first_dig.is_none();

        let hint = &mut self.hint;
        let reason = screen
            .past()
            .and_then(Past::reason)
            .filter(|_| !hint.replaces_reason);
        hint.is_wanted = (hint.is_wanted || reason.is_some()) && !board.phase().is_over();
        hint.beats.set((can_ask && hint.is_wanted).then(|| {
            Explain {
                position: Position::from(board),
                flags: board
                    .size()
                    .cells()
                    .filter(|&cell| board.face(cell) == Face::Flag)
                    .collect(),
                topic: reason.unwrap_or(Topic::NextMove {
                    near: last_opened(moves),
                }),
            }
        }));
        if hint.beats().is_empty() {
            hint.index = 0;
        }

        self.odds
            .set((can_ask && self.wants_odds).then(|| CountOdds(Position::from(board))));
        if !self.odds.is_working() {
            self.last_odds = self.current_odds().cloned().map(Rc::new);
        }
    }

    pub fn shown_beat(&self) -> Option<ShownBeat> {
        match self.suggested_first_dig {
            Some(cell) if self.hint.is_wanted => Some(ShownBeat::alone(Beat::first_dig(cell))),
            _ => ShownBeat::among(self.hint.beats(), self.hint.index),
        }
    }

    /// The odds of the position on show, once they are counted.
    pub(super) fn current_odds(&self) -> Option<&Odds> {
        self.odds.output()?.as_ref()
    }

    pub(super) fn is_on_show(&self) -> bool {
        self.shown_beat().is_some() || self.current_odds().is_some()
    }

    pub(super) fn is_working(&self) -> bool {
        self.hint.beats.is_working() || self.odds.is_working()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.hint.beats.has_failed() || self.odds.has_failed()
    }
}

impl Hint {
    fn beats(&self) -> &[Beat] {
        self.beats.output().map_or(&[], Vec::as_slice)
    }
}

/// A hint looks near the last move that opened anything, and so stays put when a flag is set.
fn last_opened(moves: &[Move]) -> Option<CellId> {
    let last = moves
        .iter()
        .rfind(|played| matches!(played.kind, MoveKind::Dig | MoveKind::Chord));
    last.map(|played| played.cell)
}
