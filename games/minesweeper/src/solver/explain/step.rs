//! The steps of a proof, with every figure that telling them needs.

use crate::CellId;

/// It follows from its own `numbers`, its `known_mines` and `known_safe`, and perhaps the total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub rule: Rule,
    pub name: Option<Pattern>,
    pub numbers: Vec<CellId>,
    /// What it concludes.
    pub safe: Vec<CellId>,
    pub mines: Vec<CellId>,
    /// Confirmed flags and mines from earlier steps, which its figures take into account.
    pub known_mines: Vec<CellId>,
    /// Covered cells that earlier steps showed to be safe, likewise.
    pub known_safe: Vec<CellId>,
    /// The cells that an overlap's numbers share, or in which a count's numbers hold their mines.
    pub shared: Vec<CellId>,
}

impl Step {
    pub fn uses_total(&self) -> bool {
        matches!(
            self.rule,
            Rule::CountUsedUp { .. } | Rule::CountFills { .. } | Rule::CountContradiction { .. }
        )
    }
}

/// An opened number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub cell: CellId,
    pub shows: u8,
    /// What it shows, less the known mines around it.
    pub needs: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The number has all its mines, so its other cells are safe.
    Satisfied(Clue),
    /// The number has just enough cells, so they are all mines.
    Filled(Clue),
    /// `Filled` for many numbers at once, before a mine count that would else take dozens of steps.
    EachFilled,
    /// `needs_more` can put only `own.len()` mines in cells of its own, so the shared cells hold
    /// all that `needs_fewer` needs. Then `own` are mines, and the other cells of `needs_fewer` are
    /// safe.
    Overlap {
        needs_more: Clue,
        needs_fewer: Clue,
        own: Vec<CellId>,
    },
    /// The step's numbers, if it has any, need all the `left` mines, so every other cell is safe.
    CountUsedUp { left: usize },
    /// Of the `left` mines the step's numbers take `taken`, and the rest just fill the other
    /// `cells`.
    CountFills {
        left: usize,
        taken: usize,
        cells: usize,
    },
    /// If `supposed` were so, `broken` could not be met.
    Contradiction {
        supposed: Supposition,
        /// How that comes about, if one number at a time shows it. If not, the step's other
        /// numbers together leave no way to meet `broken`.
        chain: Option<Chain>,
        broken: Clue,
    },
    /// If `supposed` were so, the step's numbers could not be met with exactly `left` mines.
    CountContradiction { supposed: Supposition, left: usize },
}

/// The opposite of what a step concludes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supposition {
    pub cell: CellId,
    pub is_mine: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// In the order in which they follow.
    pub forced: Vec<Forced>,
    /// Whether the broken number ends with too many mines, or with too few cells for them.
    pub too_many: bool,
}

/// What a cell would have to be, and the number that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forced {
    pub cell: CellId,
    pub is_mine: bool,
    pub by: CellId,
}

/// What players call a step, going by what its numbers still need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    OneOne,
    OneTwo,
    /// A 1-2 whose line goes on with a 1.
    OneTwoOne,
    /// A 1-2 whose line goes on with a 2 and a 1.
    OneTwoTwoOne,
}
