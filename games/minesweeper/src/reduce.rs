//! The reducer: what each action does to a game.

use std::rc::Rc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::board::Refused;
use crate::{Action, CellId, Game, Instant, Layout, Mode, Move, MoveKind, Phase, Report};

impl Game {
    /// The game after `action`, or `None` if the action does not fit the cell or the phase.
    pub fn reduce(&self, action: Action) -> Option<Self> {
        self.after(action).ok()
    }

    fn after(&self, action: Action) -> Result<Self, Refused> {
        let mut next = self.clone();
        let ticking = self.phase() == Phase::Playing && !self.paused;
        match action {
            Action::StartGame { config, mode, seed } => next = Self::new(config, mode, seed),
            Action::LoadGame(game) => {
                next = Self {
                    report: None,
                    ..*game
                }
            }
            Action::LayMines { layout, cell, now } if self.needs_layout() => {
                match layout {
                    Some(layout) => next.lay(layout)?,
                    None => next.mode = Mode::Classic,
                }
                next.open(cell, now)?;
            }
            Action::OpenCell { cell, now } => next.open(cell, now)?,
            Action::ClickMine { cell, now } if self.is_mine(cell) => {
                next.play(MoveKind::Dig, cell, now)?
            }
            Action::ChordCell { cell, now } => next.play(MoveKind::Chord, cell, now)?,
            Action::FlagCell { cell, now } => next.play(MoveKind::Flag, cell, now)?,
            Action::QuestionCell { cell, now } => next.play(MoveKind::Question, cell, now)?,
            Action::NormalizeCell { cell, now } => next.play(MoveKind::Unmark, cell, now)?,
            Action::WasteClick if ticking => {
                next.wasted_clicks = self.wasted_clicks.saturating_add(1)
            }
            Action::IncrementTimer { now } if self.is_clock_running() => next.clock.set(now, true),
            Action::StopTimer { now } if self.is_clock_running() => next.clock.set(now, false),
            Action::StartTimer { now } if ticking && !self.is_clock_running() => {
                next.clock.set(now, true)
            }
            Action::Pause { now } if ticking => next.set_paused(true, now),
            Action::Resume { now } if self.paused => next.set_paused(false, now),
            Action::MarkAssisted if !self.assisted && !self.phase().is_over() => {
                next.assisted = true
            }
            _ => return Err(Refused),
        }
        Ok(next)
    }

    fn set_paused(&mut self, paused: bool, now: Instant) {
        self.paused = paused;
        self.clock.set(now, !paused);
    }

    fn lay(&mut self, layout: Rc<Layout>) -> Result<(), Refused> {
        if layout.config() != self.config() {
            return Err(Refused);
        }
        Rc::make_mut(&mut self.board).lay(layout);
        Ok(())
    }

    fn open(&mut self, cell: CellId, now: Instant) -> Result<(), Refused> {
        let code = self.code(cell).ok_or(Refused)?;
        if code.is_mine() {
            return Err(Refused);
        }
        if self.mode == Mode::Classic && self.layout().is_none() {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
            self.lay(Rc::new(Layout::random(self.config(), cell, &mut rng)))?;
        }
        self.play(MoveKind::Dig, cell, now)
    }

    fn play(&mut self, kind: MoveKind, cell: CellId, now: Instant) -> Result<(), Refused> {
        if self.paused {
            return Err(Refused);
        }
        let opened_before = self.board.opened();
        Rc::make_mut(&mut self.board).play(kind, cell)?;
        self.clock.set(now, self.phase() == Phase::Playing);
        Rc::make_mut(&mut self.moves).push(Move {
            kind,
            cell,
            at: self.clock.elapsed(),
        });
        let opened = self.board.opened() - opened_before;
        self.report = Some(Report {
            number: self.moves.len(),
            kind,
            cell,
            opened,
        });
        Ok(())
    }
}
