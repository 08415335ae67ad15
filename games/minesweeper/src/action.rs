//! Everything that can happen to a game, and which of those things a click means.

use std::rc::Rc;

use crate::{CellId, Config, Face, Game, Instant, Layout, Mode, MoveKind, Phase};

/// Actions carry the time and the random seed, so that [`Game::reduce`] stays pure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    StartGame {
        config: Config,
        mode: Mode,
        seed: u64,
    },
    /// Swaps in another game: a saved one, a retry or a shared board.
    LoadGame(Box<Game>),
    /// Makes a no-guess game's first dig, on the layout that was found for it.
    /// With no layout, the game goes on as an ordinary one.
    LayMines {
        layout: Option<Rc<Layout>>,
        cell: CellId,
        now: Instant,
    },
    /// Digs a safe cell.
    OpenCell {
        cell: CellId,
        now: Instant,
    },
    /// Digs a mine, which loses the game.
    ClickMine {
        cell: CellId,
        now: Instant,
    },
    /// Digs all around a number that has as many flags as mines.
    ChordCell {
        cell: CellId,
        now: Instant,
    },
    FlagCell {
        cell: CellId,
        now: Instant,
    },
    QuestionCell {
        cell: CellId,
        now: Instant,
    },
    /// Takes a flag or a question mark off.
    NormalizeCell {
        cell: CellId,
        now: Instant,
    },
    /// A click that did nothing, which still lowers efficiency.
    WasteClick,
    /// Brings a running clock up to `now`.
    IncrementTimer {
        now: Instant,
    },
    /// The player cannot see the game: the page is hidden, or shows something else.
    StopTimer {
        now: Instant,
    },
    StartTimer {
        now: Instant,
    },
    Pause {
        now: Instant,
    },
    Resume {
        now: Instant,
    },
    MarkAssisted,
}

/// What a player asks of a cell, by any means of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Open a covered cell, or chord a number.
    Dig,
    Chord,
    /// Step a covered cell to its next mark.
    Mark,
    /// Mark a covered cell, or chord a number: a tap in flag mode.
    MarkOrChord,
}

impl Game {
    /// The action that carries out `intent`. It lives here because the view must not know a
    /// safe cell from a mine.
    pub fn action_for(
        &self,
        intent: Intent,
        cell: CellId,
        question_marks: bool,
        now: Instant,
    ) -> Option<Action> {
        use Intent::{Chord, Dig, Mark, MarkOrChord};
        // A daily board has one attempt and needs no guess, so its first dig is never a gamble.
        let is_daily_start = intent == Dig && self.day().is_some() && self.phase() == Phase::Ready;
        let cell = self.start.filter(|_| is_daily_start).unwrap_or(cell);
        Some(match (intent, self.board().face(cell)) {
            (Dig, Face::Covered | Face::Question) if self.is_mine(cell) => {
                Action::ClickMine { cell, now }
            }
            (Dig, Face::Covered | Face::Question) => Action::OpenCell { cell, now },
            (Dig | Chord | MarkOrChord, _)
                if !self.board().targets(MoveKind::Chord, cell).is_empty() =>
            {
                Action::ChordCell { cell, now }
            }
            (Mark | MarkOrChord, Face::Covered) => Action::FlagCell { cell, now },
            (Mark | MarkOrChord, Face::Flag) if question_marks => {
                Action::QuestionCell { cell, now }
            }
            (Mark | MarkOrChord, Face::Flag | Face::Question) => {
                Action::NormalizeCell { cell, now }
            }
            // Half of a two-button chord, which counts as one click.
            (Mark, Face::Open(_)) => return None,
            _ => Action::WasteClick,
        })
    }
}
