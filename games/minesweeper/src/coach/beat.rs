//! One idea: a short sentence, and the marks on the board that it speaks of.

use std::fmt::Display;

use language::{Phrase, Translated, phrases};
use serde::{Deserialize, Serialize};

use crate::CellId;
use crate::solver::Position;

phrases! {
    FIRST_DIG: "Start here. This first dig is always safe.", "여기서 시작하세요. 이 첫 칸은 항상 안전합니다.";
    pub(super) EXACTLY: "{0} {0|mine|mines}", "지뢰 {0}개";
    pub(super) AT_LEAST: "at least {0}", "{0}개 이상";
    pub(super) AT_MOST: "at most {0}", "{0}개 이하";
    pub(super) PERCENT: "{0}%", "{0}%";
}

/// The part that a cell plays in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// A number that the sentence speaks of.
    Number,
    /// A covered cell that such a number touches, or that a [`Group`] holds.
    Plain,
    /// What this beat shows.
    Safe,
    Mine,
    WrongFlag,
    /// What this beat rests on: from an earlier one, or a flag that the solver has confirmed.
    KnownMine,
    KnownSafe,
    /// What an earlier beat has shown, and this one does not need.
    EarlierMine,
    EarlierSafe,
    /// Only under a supposition.
    IfMine,
    IfSafe,
    Guess,
    /// The move that is being questioned.
    Slip,
}

/// Cells that are outlined together, with their count beside them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub cells: Vec<CellId>,
    pub label: Option<Translated>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beat {
    /// A number on the board is written as `[2]`, and is drawn like its tile.
    pub words: Translated,
    /// A smaller line beneath.
    pub aside: Option<Translated>,
    /// One for each cell at most.
    pub marks: Vec<(CellId, Mark)>,
    pub groups: Vec<Group>,
}

impl Beat {
    pub fn first_dig(cell: CellId) -> Self {
        Self::saying(FIRST_DIG, &[]).marking(&[cell], Mark::Safe)
    }

    pub fn mark(&self, cell: CellId) -> Option<Mark> {
        self.marks
            .iter()
            .find(|&&(marked, _)| marked == cell)
            .map(|&(_, mark)| mark)
    }

    /// The cell to bring into view. It is never one that might be a mine, but for a guess, because
    /// Enter would dig it.
    pub fn subject(&self) -> Option<CellId> {
        let first = |wanted| {
            self.marks
                .iter()
                .find(|&&(_, mark)| mark == wanted)
                .map(|&(cell, _)| cell)
        };
        [Mark::WrongFlag, Mark::Safe, Mark::Guess, Mark::Number]
            .into_iter()
            .find_map(first)
    }

    pub(super) fn new(words: Translated) -> Self {
        Self {
            words,
            aside: None,
            marks: Vec::new(),
            groups: Vec::new(),
        }
    }

    pub(super) fn saying(phrase: &Phrase, arguments: &[&dyn Display]) -> Self {
        Self::new(Translated::of(phrase, arguments))
    }

    /// These replace any marks that the cells had.
    pub(super) fn marking(mut self, cells: &[CellId], mark: Mark) -> Self {
        self.marks.retain(|(cell, _)| !cells.contains(cell));
        self.marks.extend(cells.iter().map(|&cell| (cell, mark)));
        self
    }

    /// These go only on cells that have no mark yet.
    pub(super) fn also_marking(
        mut self,
        cells: impl IntoIterator<Item = CellId>,
        mark: Mark,
    ) -> Self {
        for cell in cells {
            if self.mark(cell).is_none() {
                self.marks.push((cell, mark));
            }
        }
        self
    }

    /// Marks `numbers`, and every covered cell that they touch.
    pub(super) fn about(self, numbers: &[CellId], position: &Position) -> Self {
        let touched = numbers
            .iter()
            .flat_map(|&number| position.covered_around(number));
        self.marking(numbers, Mark::Number)
            .also_marking(touched, Mark::Plain)
    }

    pub(super) fn outlining(mut self, cells: &[CellId], label: Option<Translated>) -> Self {
        self.groups.push(Group {
            cells: cells.to_vec(),
            label,
        });
        self.also_marking(cells.iter().copied(), Mark::Plain)
    }

    pub(super) fn counting(self, cells: &[CellId], label: &Phrase, figure: impl Display) -> Self {
        self.outlining(cells, Some(Translated::of(label, &[&figure])))
    }
}
