//! A position to play that carries its own answers, and so needs no solver.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::solver::{Analysis, Chance, Position};
use crate::{Board, CellId, Face, Intent, Layout, MoveKind, Size};

/// Guesses that are this close to the least risky one are as good.
const RISK_TOLERANCE: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Press a provable mine in any way. It is for a player who has yet to learn to flag.
    Point,
    /// Dig a cell that is provably safe.
    Dig,
    /// Open such cells by pressing their number.
    Chord,
    /// Flag a provable mine.
    Flag,
    FlagAll,
    /// Nothing is safe: dig a cell of the lowest risk.
    Guess,
}

/// A dig or a flag that nothing proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub cell: CellId,
    pub is_flag: bool,
}

/// Only the first two change the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// The move was made, and there is more to do.
    Right,
    Solved,
    Wrong(Slip),
    /// The mine that was asked for, but dug instead of flagged.
    NeedsFlag,
    /// A safe cell, but not what was asked for.
    NotAsked,
    /// The move does nothing here.
    Ignored,
}

/// Its answers are those of the position it begins in, so the first dig that it takes solves it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    goal: Goal,
    layout: Layout,
    opened: Vec<CellId>,
    flags: Vec<CellId>,
    /// The cells that it is right to dig, and to flag.
    safe: Vec<CellId>,
    mines: Vec<CellId>,
    /// Those of either kind that the goal asks for.
    wanted: Vec<CellId>,
    is_solved: bool,
}

impl Puzzle {
    /// `analysis` is that of `board`. Only the flags that it confirms are kept.
    pub(super) fn new(goal: Goal, layout: &Layout, board: &Board, analysis: &Analysis) -> Self {
        let size = board.size();
        let mines: Vec<CellId> = layout
            .mines()
            .filter(|&cell| analysis.chance(cell) == Chance::Mine)
            .collect();
        let safe = if goal == Goal::Guess {
            least_risky(analysis)
        } else {
            analysis.safe_cells().collect()
        };
        Self {
            goal,
            layout: layout.clone(),
            opened: opened_cells(board),
            flags: size
                .cells()
                .filter(|cell| board.face(*cell) == Face::Flag && mines.contains(cell))
                .collect(),
            wanted: if matches!(goal, Goal::Point | Goal::Flag | Goal::FlagAll) {
                mines.clone()
            } else {
                safe.clone()
            },
            safe,
            mines,
            is_solved: false,
        }
    }

    /// This puzzle, asking only for those of its answers that are among `cells`.
    pub(super) fn within(mut self, cells: &[CellId]) -> Self {
        self.wanted.retain(|cell| cells.contains(cell));
        self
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

    /// The cells that are still asked for.
    pub fn answers(&self) -> Vec<CellId> {
        self.wanted
            .iter()
            .copied()
            .filter(|cell| !self.flags.contains(cell) && !self.opened.contains(cell))
            .collect()
    }

    /// Of the numbers whose chord solves the puzzle, the one that digs the most cells.
    pub fn chord(&self) -> Option<CellId> {
        let board = self.board();
        let solves = |&cell: &CellId| self.clone().play(Intent::Chord, cell) == Response::Solved;
        let numbers = self.opened.iter().copied().filter(solves);
        numbers.max_by_key(|&cell| board.targets(MoveKind::Chord, cell).len())
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Takes a click as a game would, if it is right.
    pub fn play(&mut self, intent: Intent, cell: CellId) -> Response {
        if self.is_solved || cell.index() >= self.size().area() {
            return Response::Ignored;
        }
        let outcome = match (intent, self.board().face(cell)) {
            (Intent::Dig | Intent::Mark, Face::Covered)
                if self.goal == Goal::Point && self.wanted.contains(&cell) =>
            {
                Response::Solved
            }
            (Intent::Dig, Face::Covered) => self.dig(MoveKind::Dig, cell),
            (Intent::Dig | Intent::Chord | Intent::MarkOrChord, Face::Open(_)) => {
                self.dig(MoveKind::Chord, cell)
            }
            (Intent::Mark | Intent::MarkOrChord, Face::Covered) => self.flag(cell),
            // Every flag is a proven mine, so none is ever taken off.
            _ => Response::Ignored,
        };
        self.is_solved = outcome == Response::Solved;
        outcome
    }

    fn dig(&mut self, kind: MoveKind, cell: CellId) -> Response {
        let mut board = self.board();
        let targets = board.targets(kind, cell);
        if let Some(&cell) = targets.iter().find(|target| !self.safe.contains(target)) {
            return if self.wanted.contains(&cell) {
                Response::NeedsFlag
            } else {
                Response::Wrong(Slip {
                    cell,
                    is_flag: false,
                })
            };
        }
        if board.play(kind, cell).is_err() {
            return Response::Ignored;
        }
        let is_asked = targets.iter().any(|target| self.wanted.contains(target));
        if !is_asked || self.goal == Goal::Chord && kind != MoveKind::Chord {
            return Response::NotAsked;
        }
        self.opened = opened_cells(&board);
        Response::Solved
    }

    fn flag(&mut self, cell: CellId) -> Response {
        if !self.mines.contains(&cell) {
            return Response::Wrong(Slip {
                cell,
                is_flag: true,
            });
        }
        self.flags.push(cell);
        match self.goal {
            Goal::Flag if self.wanted.contains(&cell) => Response::Solved,
            Goal::FlagAll if self.answers().is_empty() => Response::Solved,
            _ => Response::Right,
        }
    }
}

fn least_risky(analysis: &Analysis) -> Vec<CellId> {
    let risks = || {
        analysis
            .chances()
            .filter(|(_, chance)| matches!(chance, Chance::Unsure(_)))
    };
    let least = risks()
        .map(|(_, chance)| chance.probability())
        .fold(1.0, f64::min);
    risks()
        .filter(|(_, chance)| chance.probability() <= least + RISK_TOLERANCE)
        .map(|(cell, _)| cell)
        .collect()
}

pub(super) fn opened_cells(board: &Board) -> Vec<CellId> {
    board
        .size()
        .cells()
        .filter(|&cell| matches!(board.face(cell), Face::Open(_)))
        .collect()
}
