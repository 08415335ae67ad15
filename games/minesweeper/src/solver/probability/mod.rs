//! The exact chance of a mine in every covered cell.
//!
//! The simple rules settle what they can. Each independent part of the rest is counted by its
//! number of mines, and the parts are joined through the total.

mod count;
mod estimate;
pub(super) mod frontier;
mod join;
mod order;
pub(super) mod sweep;
mod weight;

use self::count::{Counts, Split};
use self::frontier::Part;
use self::join::join;
use self::sweep::{Failure, Sweep};
use self::weight::{MOST_CELLS_FOR_F64, Weight, Wide};
use super::deduce::{Deducer, State};
use super::grid::Spot;
use super::{Position, PositionError};
use crate::CellId;

/// The budget for one position, which keeps it under 256 MB: an edge costs at most 110 bytes
/// while its sweep is built, and a count 16 bytes then and 32 at the end.
const MOST_EDGES: usize = 1_500_000;
const MOST_COUNTS: usize = 3_000_000;
/// What a part may use once an earlier one has drained the budget.
const SMALL_PART: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    Open,
    /// Proven, never rounded.
    Safe,
    Mine,
    Unsure(f64),
}

impl Chance {
    pub fn probability(self) -> f64 {
        match self {
            Self::Open | Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Unsure(probability) => probability,
        }
    }
}

impl<W: Weight> From<Split<W>> for Chance {
    fn from(Split { mine, safe }: Split<W>) -> Self {
        match (mine.is_zero(), safe.is_zero()) {
            (true, _) => Self::Safe,
            (_, true) => Self::Mine,
            _ => Self::Unsure(mine.share_of(mine + safe)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    chances: Vec<Chance>,
    exact: bool,
    /// The natural logarithm of the number of layouts that fit.
    pub(super) ln_layouts: f64,
    /// A measure of the time this took, for callers that must ration further analyses.
    pub(super) work: usize,
}

impl Analysis {
    pub fn chance(&self, cell: CellId) -> Chance {
        self.chances[cell.index()]
    }

    /// Every cell with its chance, in reading order.
    pub fn chances(&self) -> impl Iterator<Item = (CellId, Chance)> + Clone {
        self.chances
            .iter()
            .enumerate()
            .map(|(index, &chance)| (CellId::new(index), chance))
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = CellId> {
        self.chances()
            .filter(|&(_, chance)| chance == Chance::Safe)
            .map(|(cell, _)| cell)
    }

    /// If not, the budget ran out: `Safe` and `Mine` are still proven, and the rest is estimated.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

pub fn analyse(position: &Position) -> Result<Analysis, PositionError> {
    let mut deducer = Deducer::new(position);
    deducer.exhaust();
    let clues = open_clues(&deducer).ok_or(PositionError::Impossible)?;
    analyse_clues(&deducer, &clues, position.mines()).ok_or(PositionError::Impossible)
}

/// The analysis by `clues` and the total alone, or `None` if no layout fits them.
pub(super) fn analyse_clues(deducer: &Deducer, clues: &[Spot], total: usize) -> Option<Analysis> {
    let mines = total
        .checked_sub(deducer.known_mines())
        .filter(|&mines| mines <= deducer.unknown_cells())?;
    let parts = frontier::parts(deducer, clues);
    let solve = if deducer.unknown_cells() <= MOST_CELLS_FOR_F64 {
        solve::<f64>
    } else {
        solve::<Wide>
    };
    solve(deducer, &parts, mines)
}

/// The numbers that still touch unknown cells, or `None` if any number cannot be met.
fn open_clues(deducer: &Deducer) -> Option<Vec<Spot>> {
    let mut clues = Vec::new();
    for clue in deducer
        .grid()
        .spots()
        .filter(|&spot| deducer.state(spot) == State::Clue)
    {
        if !deducer.can_be_met(clue) {
            return None;
        }
        if deducer.is_frontier(clue) {
            clues.push(clue);
        }
    }
    Some(clues)
}

/// A part over budget is treated as if no number touched its cells. That only admits more
/// layouts, so whatever is then certain is truly certain.
fn solve<W: Weight>(deducer: &Deducer, parts: &[Part], mines: usize) -> Option<Analysis> {
    let mut counted = Vec::with_capacity(parts.len());
    let mut tangled = Vec::new();
    let mut edges = 0;
    let mut counts = 0;
    for part in parts {
        let allowance = |most: usize, used| most.saturating_sub(used).max(SMALL_PART);
        let sweep = Sweep::new(part, allowance(MOST_EDGES, edges));
        match sweep.map(|sweep| Counts::<W>::new(part, sweep, allowance(MOST_COUNTS, counts))) {
            Ok(Some(found)) => {
                edges += found.edges_tried();
                counts += found.len();
                counted.push((part, found));
            }
            Ok(None) | Err(Failure::OverBudget) => {
                edges += MOST_EDGES / 2;
                tangled.push(part);
            }
            Err(Failure::Impossible) => return None,
        }
    }

    let free_cells =
        deducer.unknown_cells() - counted.iter().map(|(part, _)| part.cells()).sum::<usize>();
    let spare_mines =
        mines.checked_sub(counted.iter().map(|(_, counts)| counts.least_mines()).sum())?;
    let totals: Vec<&[W]> = counted.iter().map(|(_, counts)| counts.totals()).collect();
    let joined = join(&totals, free_cells, spare_mines)?;

    let grid = deducer.grid();
    let free_chance = Chance::from(joined.free);
    let settled = |spot| match deducer.state(spot) {
        State::Clue => Chance::Open,
        State::Safe => Chance::Safe,
        State::Mine => Chance::Mine,
        State::Unknown => free_chance,
    };
    let mut chances = Vec::with_capacity(grid.len());
    grid.spots().for_each(|spot| chances.push(settled(spot)));
    let mut assign = |part: &Part, by_group: &mut dyn Iterator<Item = Chance>| {
        for (group, chance) in part.groups.iter().zip(by_group) {
            group
                .spots
                .iter()
                .for_each(|spot| chances[grid.cell(spot).index()] = chance);
        }
    };
    for ((part, counts), outside) in counted.iter().zip(&joined.outside) {
        assign(
            part,
            &mut counts.splits(part, outside).into_iter().map(Chance::from),
        );
    }
    for part in &tangled {
        assign(
            part,
            &mut estimate::estimate(part, free_chance.probability())
                .into_iter()
                .map(Chance::Unsure),
        );
    }
    let work = grid.len() + 8 * edges + counts + joined.work;
    Some(Analysis {
        chances,
        exact: tangled.is_empty(),
        ln_layouts: joined.layouts.ln(),
        work,
    })
}
