//! One position, and the rule that leads from it to the next.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::{CellId, Code, Config, Face, Layout, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Won,
    Lost,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Dig,
    /// Digs around a number that touches as many flags as it says.
    Chord,
    Flag,
    Question,
    Unmark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub kind: MoveKind,
    pub cell: CellId,
    /// The clock's reading, in milliseconds.
    pub at: u32,
}

/// A move or an action does not fit the cell or the phase.
#[derive(Debug)]
pub(crate) struct Refused;

/// A position. Its public methods tell only what the player can see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    config: Config,
    layout: Option<Rc<Layout>>,
    codes: Vec<Code>,
    phase: Phase,
    opened: usize,
    flags: usize,
}

impl Board {
    pub(crate) fn new(config: Config) -> Self {
        let codes = vec![Code::Normal; config.size().area()];
        Self {
            config,
            layout: None,
            codes,
            phase: Phase::Ready,
            opened: 0,
            flags: 0,
        }
    }

    pub(crate) fn with_layout(layout: Rc<Layout>) -> Self {
        let mut board = Self::new(layout.config());
        board.lay(layout);
        board
    }

    /// A position in mid-play, set out directly. Nothing spreads from the `opened` cells.
    pub(crate) fn arranged(layout: Rc<Layout>, opened: &[CellId], flags: &[CellId]) -> Self {
        let mut board = Self {
            phase: Phase::Playing,
            ..Self::with_layout(layout.clone())
        };
        opened.iter().for_each(|&cell| board.open(cell, &layout));
        flags.iter().for_each(|&cell| board.mark(cell, Code::Flag));
        board
    }

    pub fn config(&self) -> Config {
        self.config
    }

    pub fn size(&self) -> Size {
        self.config.size()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn face(&self, cell: CellId) -> Face {
        self.code(cell)
            .map_or(Face::Covered, |code| code.face(self.phase == Phase::Lost))
    }

    pub fn opened(&self) -> usize {
        self.opened
    }

    /// Mines minus flags: negative when there are too many flags.
    pub fn mines_left(&self) -> isize {
        self.config.mines() as isize - self.flags as isize
    }

    pub(crate) fn code(&self, cell: CellId) -> Option<Code> {
        self.codes.get(cell.index()).copied()
    }

    pub(crate) fn layout(&self) -> Option<&Rc<Layout>> {
        self.layout.as_ref()
    }

    /// Puts the mines under whatever marks are already there.
    pub(crate) fn lay(&mut self, layout: Rc<Layout>) {
        for mine in layout.mines() {
            self.codes[mine.index()] = self.codes[mine.index()].mined();
        }
        self.layout = Some(layout);
    }

    /// Makes the move, or changes nothing if it does not fit.
    pub(crate) fn play(&mut self, kind: MoveKind, cell: CellId) -> Result<(), Refused> {
        if self.phase.is_over() {
            return Err(Refused);
        }
        let code = self.code(cell).ok_or(Refused)?;
        match (kind, code.face(false)) {
            (MoveKind::Dig | MoveKind::Chord, _) => self.dig(&self.targets(kind, cell))?,
            (MoveKind::Flag, Face::Covered) => self.mark(cell, Code::Flag),
            (MoveKind::Question, Face::Flag) => self.mark(cell, Code::Question),
            (MoveKind::Unmark, Face::Flag | Face::Question) => self.mark(cell, Code::Normal),
            _ => return Err(Refused),
        }
        Ok(())
    }

    /// Repeats a move of a game, from the position it was made in.
    pub(crate) fn replay(&mut self, step: &Move) {
        let played = self.play(step.kind, step.cell);
        debug_assert!(played.is_ok(), "a game holds only legal moves");
    }

    /// The cells that a move would dig, before any opening spreads.
    pub(crate) fn targets(&self, kind: MoveKind, cell: CellId) -> Vec<CellId> {
        let code = |cell: CellId| self.codes[cell.index()];
        match (kind, self.code(cell)) {
            (MoveKind::Dig, Some(code)) if code.can_be_dug() => vec![cell],
            (MoveKind::Chord, Some(Code::Opened(mines))) => {
                let around = self.size().neighbours(cell);
                let satisfied = around
                    .clone()
                    .filter(|&other| code(other).is_flag())
                    .count()
                    == mines.into();
                around
                    .filter(|&other| satisfied && code(other).can_be_dug())
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn mark(&mut self, cell: CellId, mark: Code) {
        let code = &mut self.codes[cell.index()];
        self.flags = self.flags + usize::from(mark.is_flag()) - usize::from(code.is_flag());
        *code = if code.is_mine() { mark.mined() } else { mark };
    }

    fn dig(&mut self, targets: &[CellId]) -> Result<(), Refused> {
        if targets.is_empty() {
            return Err(Refused);
        }
        let layout = self.layout.clone().ok_or(Refused)?;
        self.flood(
            targets
                .iter()
                .copied()
                .filter(|&cell| !layout.is_mine(cell))
                .collect(),
            &layout,
        );
        self.phase = if let Some(fatal) = targets.iter().find(|&&cell| layout.is_mine(cell)) {
            self.codes[fatal.index()] = Code::ClickedMine;
            Phase::Lost
        } else if self.opened == self.config.safe_cells() {
            layout.mines().for_each(|mine| self.mark(mine, Code::Flag));
            Phase::Won
        } else {
            Phase::Playing
        };
        Ok(())
    }

    /// Opens safe cells breadth first, spreading from each that touches no mine.
    fn flood(&mut self, mut queue: VecDeque<CellId>, layout: &Layout) {
        queue.iter().for_each(|&cell| self.open(cell, layout));
        while let Some(cell) = queue.pop_front() {
            if self.codes[cell.index()] != Code::Opened(0) {
                continue;
            }
            for other in self.size().neighbours(cell) {
                if self.codes[other.index()].can_be_dug() {
                    self.open(other, layout);
                    queue.push_back(other);
                }
            }
        }
    }

    fn open(&mut self, cell: CellId, layout: &Layout) {
        self.codes[cell.index()] = Code::Opened(layout.mines_around(cell));
        self.opened += 1;
    }
}
