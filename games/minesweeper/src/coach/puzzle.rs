//! A position to play that carries its own answers, and so needs no solver.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::solver::{Analysis, Chance, Position};
use crate::{Board, CellId, Face, Intent, Layout, MoveKind, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Dig any cell that is provably safe.
    DigOne,
    /// Dig every cell that is provably safe.
    DigAll,
    /// As `DigAll`, but only by chording.
    Chord,
    /// Flag every provable mine.
    FlagAll,
    /// Nothing is safe: dig a cell of the lowest risk.
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The move was made, and there is more to do.
    Right,
    Solved,
    /// The move was not made: nothing proves that this cell may be dug or flagged, or a chord was asked for.
    Wrong(CellId),
    /// The move does nothing here.
    Ignored,
}

/// Its answers are those of the position it begins in. So either the first dig solves it, or no
/// dig reveals anything that would add to them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub(super) goal: Goal,
    pub(super) layout: Layout,
    pub(super) opened: Vec<CellId>,
    pub(super) flags: Vec<CellId>,
    /// The cells that it is right to dig.
    pub(super) digs: Vec<CellId>,
    /// The cells that it is right to flag.
    pub(super) mines: Vec<CellId>,
}

impl Puzzle {
    /// `analysis` is that of the position with `opened` open. Only the `flags` that it confirms are kept.
    pub(super) fn analysed(layout: Layout, opened: Vec<CellId>, mut flags: Vec<CellId>, analysis: &Analysis) -> Self {
        let is_mine = |cell: &CellId| analysis.chance(*cell) == Chance::Mine;
        let mines = layout.mines().filter(is_mine).collect();
        let digs: Vec<CellId> = analysis.safe_cells().collect();
        flags.retain(is_mine);
        let goal = if digs.is_empty() { Goal::FlagAll } else { Goal::DigOne };
        Self { goal, layout, opened, flags, digs, mines }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// What to draw. It is always being played: a puzzle is neither won nor lost.
    pub fn board(&self) -> Board {
        Board::arranged(Rc::new(self.layout.clone()), &self.opened, &self.flags)
    }

    /// What to ask the solver about, with [`flags`](Self::flags).
    pub fn position(&self) -> Position {
        Position::from(&self.board())
    }

    pub fn flags(&self) -> &[CellId] {
        &self.flags
    }

    /// The cells still to dig or, for [`Goal::FlagAll`], to flag.
    pub fn answers(&self) -> Vec<CellId> {
        let (wanted, done) =
            if self.goal == Goal::FlagAll { (&self.mines, &self.flags) } else { (&self.digs, &self.opened) };
        wanted.iter().copied().filter(|cell| !done.contains(cell)).collect()
    }

    pub fn is_solved(&self) -> bool {
        match self.goal {
            Goal::DigOne | Goal::Guess => self.digs.iter().any(|cell| self.opened.contains(cell)),
            Goal::DigAll | Goal::Chord | Goal::FlagAll => self.answers().is_empty(),
        }
    }

    /// Takes a click as a game would, if it is right.
    pub fn play(&mut self, intent: Intent, cell: CellId) -> Outcome {
        if self.is_solved() || cell.index() >= self.size().area() {
            return Outcome::Ignored;
        }
        match (intent, self.board().face(cell)) {
            (Intent::Dig, Face::Covered) if self.goal == Goal::Chord => Outcome::Wrong(cell),
            (Intent::Dig, Face::Covered) => self.dig(MoveKind::Dig, cell),
            (Intent::Dig | Intent::Chord | Intent::MarkOrChord, Face::Open(_)) => self.dig(MoveKind::Chord, cell),
            (Intent::Mark | Intent::MarkOrChord, Face::Covered) => self.flag(cell),
            // Every flag is a proven mine, so none is ever taken off.
            _ => Outcome::Ignored,
        }
    }

    pub(super) fn is_solved_by_chord(&self, cell: CellId) -> bool {
        self.clone().play(Intent::Chord, cell) == Outcome::Solved
    }

    fn dig(&mut self, kind: MoveKind, cell: CellId) -> Outcome {
        let mut board = self.board();
        if let Some(&wrong) = board.targets(kind, cell).iter().find(|target| !self.digs.contains(target)) {
            return Outcome::Wrong(wrong);
        }
        if board.play(kind, cell).is_err() {
            return Outcome::Ignored;
        }
        self.opened = opened_cells(&board);
        self.after_right_move()
    }

    fn flag(&mut self, cell: CellId) -> Outcome {
        if !self.mines.contains(&cell) {
            return Outcome::Wrong(cell);
        }
        self.flags.push(cell);
        self.after_right_move()
    }

    fn after_right_move(&self) -> Outcome {
        if self.is_solved() { Outcome::Solved } else { Outcome::Right }
    }
}

pub(super) fn opened_cells(board: &Board) -> Vec<CellId> {
    board.size().cells().filter(|&cell| matches!(board.face(cell), Face::Open(_))).collect()
}
