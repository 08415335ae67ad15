//! Why a cell is certain: the simplest rule that decides it, and all that the rule leans on.

use serde::{Deserialize, Serialize};

use crate::CellId;
use crate::solver::Position;
use crate::solver::deduce::{Deducer, State, Step};
use crate::solver::grid::Spot;
use crate::solver::probability::sweep::Sweep;
use crate::solver::probability::{frontier, open_clues};

/// The effort spent on finding that a number is not needed in a proof, in edges of a sweep.
const MOST_TRIMMING: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The rules protect the first dig.
    FirstDig,
    /// This number has all its mines, or only just enough cells for them.
    Single(CellId),
    /// `hungry` fills its own cells and takes all that `sated` has to give.
    Pair { hungry: CellId, sated: CellId },
    /// Every way to satisfy several numbers at once agrees.
    Pattern,
    /// It takes the total number of mines too.
    MineCount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub reason: Reason,
    pub numbers: Vec<CellId>,
    /// Mines that had to be proven on the way.
    pub mines: Vec<CellId>,
}

/// The simple rules, run to the end with a note of each step.
pub struct Prover {
    deducer: Deducer,
    steps: Vec<Step>,
    /// For each spot, the step that decided it.
    decided_by: Vec<Option<usize>>,
}

impl Prover {
    pub fn new(position: &Position) -> Self {
        let mut deducer = Deducer::new(position);
        let mut steps = Vec::new();
        let mut decided_by = vec![None; deducer.grid().len()];
        while let Some(step) = deducer.next_step() {
            for (spot, is_mine) in step.findings(deducer.grid()) {
                deducer.settle(spot, is_mine);
                decided_by[spot] = Some(steps.len());
            }
            steps.push(step);
        }
        Self { deducer, steps, decided_by }
    }

    /// Lower is simpler, because the simplest rule always goes first.
    pub fn difficulty(&self, cell: CellId) -> usize {
        self.decided_by[self.deducer.grid().spot(cell)].unwrap_or(usize::MAX)
    }

    /// `cell` must be proven to be as `is_mine` says.
    pub fn prove(&self, cell: CellId, is_mine: bool) -> Proof {
        let grid = self.deducer.grid();
        let spot = grid.spot(cell);
        if let Some(index) = self.decided_by[spot] {
            let Step { clue, partner, .. } = self.steps[index];
            let reason = match partner {
                Some(partner) => Reason::Pair { hungry: grid.cell(clue), sated: grid.cell(partner) },
                None => Reason::Single(grid.cell(clue)),
            };
            return self.with_premises(reason, std::iter::once(clue).chain(partner), index);
        }
        let clues = open_clues(&self.deducer).unwrap_or_default();
        match self.pattern(spot, is_mine, &clues) {
            Some(pattern) => self.with_premises(Reason::Pattern, pattern, self.steps.len()),
            None => Proof {
                reason: Reason::MineCount,
                numbers: clues.iter().map(|&clue| grid.cell(clue)).collect(),
                mines: Vec::new(),
            },
        }
    }

    /// Numbers that decide `spot` without the total, less any that can be done without.
    fn pattern(&self, spot: Spot, is_mine: bool, clues: &[Spot]) -> Option<Vec<Spot>> {
        let decisive = |clues: &[Spot]| {
            let parts = frontier::parts(&self.deducer, clues);
            let (part, group) = parts.iter().find_map(|part| Some((part, part.group_of(spot)?)))?;
            let sweep = Sweep::new(part, MOST_TRIMMING).ok().filter(|sweep| sweep.forces(part, group, is_mine))?;
            Some((part.clues.iter().map(|clue| clue.spot).collect::<Vec<_>>(), sweep.work))
        };
        let (mut needed, work) = decisive(clues)?;
        let grid = self.deducer.grid();
        let mut farthest_first = needed.clone();
        farthest_first.sort_by_key(|&clue| std::cmp::Reverse(grid.size().distance(grid.cell(clue), grid.cell(spot))));
        for clue in farthest_first.into_iter().take(MOST_TRIMMING / work) {
            let without: Vec<Spot> = needed.iter().copied().filter(|&other| other != clue).collect();
            if without.len() < needed.len()
                && let Some((fewer, _)) = decisive(&without)
            {
                needed = fewer;
            }
        }
        Some(needed)
    }

    /// Adds the numbers behind every cell around `clues` that was decided before step `before`.
    fn with_premises(&self, reason: Reason, clues: impl IntoIterator<Item = Spot>, before: usize) -> Proof {
        let grid = self.deducer.grid();
        let mut pending: Vec<(Spot, usize)> = clues.into_iter().map(|clue| (clue, before)).collect();
        let mut is_used = vec![false; grid.len()];
        while let Some((clue, before)) = pending.pop() {
            is_used[clue] = true;
            for spot in grid.around(clue) {
                if let Some(index) = self.decided_by[spot].filter(|&index| index < before && !is_used[spot]) {
                    is_used[spot] = true;
                    let Step { clue, partner, .. } = self.steps[index];
                    pending.extend(std::iter::once(clue).chain(partner).map(|clue| (clue, index)));
                }
            }
        }
        let used = |state| {
            grid.spots()
                .filter(|&spot| is_used[spot] && self.deducer.state(spot) == state)
                .map(|spot| grid.cell(spot))
                .collect()
        };
        Proof { reason, numbers: used(State::Clue), mines: used(State::Mine) }
    }
}
