//! The last resort, for cells beyond the simple rules: few numbers that rule out the opposite.

use super::Supposition;
use super::facts::Facts;
use super::inference::{Inference, Kind};
use super::suppose::follow;
use crate::CellId;
use crate::solver::deduce::Deducer;
use crate::solver::grid::Spot;
use crate::solver::probability::sweep::{Failure, Sweep};
use crate::solver::probability::{analyse_clues, frontier};
use crate::solver::{Analysis, Chance};

/// The effort spent on making a refutation small, in the units of [`Analysis::work`]. Once it is
/// gone nothing more is left out, so the step is still true.
const MOST_WORK: usize = 5_000_000;
const MOST_EDGES: usize = 50_000;
const MOST_GOALS: usize = 64;
/// How far from the supposed cell numbers are taken, in widening tries.
const REACHES: [usize; 4] = [2, 4, 8, crate::MAX_SIDE];

/// Numbers that cannot all be met if the supposition holds.
struct Refutation {
    supposed: Supposition,
    numbers: Vec<CellId>,
    uses_total: bool,
}

pub struct Refuter<'a> {
    /// All that the simple rules can show.
    facts: Facts<'a>,
    analysis: &'a Analysis,
    blank: Deducer,
    work: usize,
}

impl<'a> Refuter<'a> {
    pub fn new(facts: Facts<'a>, analysis: &'a Analysis) -> Self {
        Self {
            blank: Deducer::new(facts.position),
            facts,
            analysis,
            work: 0,
        }
    }

    /// An inference that concludes one of `goals`, which must all be certain. What is in `given`
    /// needs no proof.
    pub fn refute(mut self, goals: &[CellId], given: &Facts) -> Option<Inference> {
        let opposite = |&cell: &CellId| Supposition {
            cell,
            is_mine: self.analysis.chance(cell) == Chance::Safe,
        };
        let touches_number = |cell| {
            given
                .size()
                .neighbours(cell)
                .any(|other| given.position.number(other).is_some())
        };
        let beside_numbers: Vec<Supposition> = goals
            .iter()
            .filter(|&&goal| touches_number(goal))
            .take(MOST_GOALS)
            .map(opposite)
            .collect();
        // The count is easiest to follow for a cell that no number touches.
        let for_count = goals
            .iter()
            .find(|&&goal| !touches_number(goal))
            .or(goals.first())
            .map(opposite)?;

        let refutation = self
            .by_chain(&beside_numbers)
            .or_else(|| self.by_numbers(&beside_numbers))
            .unwrap_or_else(|| self.by_count(for_count));
        let premises = self.premises(&refutation, given);
        let Refutation {
            supposed,
            numbers,
            uses_total,
        } = refutation;
        Some(Inference {
            kind: Kind::Refutation { uses_total },
            numbers,
            premises,
            conclusions: vec![supposed.cell],
        })
    }

    fn by_chain(&self, suppositions: &[Supposition]) -> Option<Refutation> {
        let refutation = |&supposed: &Supposition| {
            let (broken, chain) = follow(&self.facts, supposed, &|_| true)?;
            let mut numbers = vec![broken];
            for link in chain.forced {
                if !numbers.contains(&link.by) {
                    numbers.push(link.by);
                }
            }
            Some(Refutation {
                supposed,
                numbers,
                uses_total: false,
            })
        };
        suppositions
            .iter()
            .filter_map(refutation)
            .min_by_key(|refutation| refutation.numbers.len())
    }

    fn by_numbers(&mut self, suppositions: &[Supposition]) -> Option<Refutation> {
        let frontier = self.frontier();
        let size = self.facts.size();
        for reach in REACHES {
            for &supposed in suppositions {
                let distance = |number| size.distance(number, supposed.cell);
                let numbers = frontier
                    .iter()
                    .copied()
                    .filter(|&number| distance(number) <= reach)
                    .collect();
                let mut refutation = Refutation {
                    supposed,
                    numbers,
                    uses_total: false,
                };
                if self.holds(&refutation) {
                    self.trim(&mut refutation, &|number| distance(number));
                    return Some(refutation);
                }
            }
        }
        None
    }

    /// With every number and the total, the analysis itself is the proof.
    fn by_count(&mut self, supposed: Supposition) -> Refutation {
        let mut refutation = Refutation {
            supposed,
            numbers: self.frontier(),
            uses_total: true,
        };
        // Keeping the hungriest numbers tends to leave ones that share no cell, and simply add up.
        let facts = self.facts.clone();
        self.trim(&mut refutation, &|number| {
            8 - usize::from(facts.clue(number).needs)
        });
        refutation
    }

    fn frontier(&self) -> Vec<CellId> {
        self.facts
            .size()
            .cells()
            .filter(|&cell| self.facts.is_frontier(cell))
            .collect()
    }

    /// Leaves out every number that can be spared, trying those of the highest `rank` first.
    fn trim(&mut self, refutation: &mut Refutation, rank: &dyn Fn(CellId) -> usize) {
        let mut untried: Vec<(usize, CellId)> = refutation
            .numbers
            .iter()
            .map(|&cell| (rank(cell), cell))
            .collect();
        while self.work < MOST_WORK
            && let Some(index) = (0..untried.len()).max_by_key(|&index| untried[index])
        {
            let (_, number) = untried.swap_remove(index);
            refutation.numbers.retain(|&other| other != number);
            if !self.holds(refutation) {
                refutation.numbers.push(number);
            }
        }
    }

    /// Forgets every fact that the refutation can do without, and lists the rest.
    fn premises(&mut self, refutation: &Refutation, given: &Facts) -> Vec<CellId> {
        let touches = self.facts.touches(&refutation.numbers);
        let mut premises = Vec::new();
        // Only the total sees the cells away from the numbers, and to it they are all alike: once
        // one such mine or safe cell is needed, so are the rest.
        let mut needed_afar = Vec::new();
        for cell in given.size().cells().filter(|&cell| given.is_unknown(cell)) {
            let Some(is_mine) = self.facts.is_mine(cell) else {
                continue;
            };
            let is_afar = touches[cell.index()] == 0;
            self.facts.set(cell, None);
            let is_needed = match is_afar {
                true if !refutation.uses_total => false,
                true if needed_afar.contains(&is_mine) => true,
                _ => !self.holds(refutation),
            };
            if is_needed {
                self.facts.set(cell, Some(is_mine));
                premises.push(cell);
                if is_afar {
                    needed_afar.push(is_mine);
                }
            }
        }
        premises
    }

    /// Whether the refutation is shown to hold with the present facts. Out of budget, it is not.
    fn holds(&mut self, refutation: &Refutation) -> bool {
        if self.work >= MOST_WORK {
            return false;
        }
        let mut deducer = self.blank.clone();
        let grid = deducer.grid();
        self.work += grid.len();
        for cell in grid.size().cells() {
            if let Some(is_mine) = self.facts.is_mine(cell) {
                deducer.settle(grid.spot(cell), is_mine);
            }
        }
        deducer.settle(
            grid.spot(refutation.supposed.cell),
            refutation.supposed.is_mine,
        );

        let mut clues: Vec<Spot> = refutation
            .numbers
            .iter()
            .map(|&number| grid.spot(number))
            .collect();
        if clues.iter().any(|&clue| !deducer.can_be_met(clue)) {
            return true;
        }
        clues.retain(|&clue| deducer.is_frontier(clue));
        if refutation.uses_total {
            let analysis = analyse_clues(&deducer, &clues, self.facts.position.mines());
            self.work += analysis.as_ref().unwrap_or(self.analysis).work;
            return analysis.is_none();
        }
        for part in frontier::parts(&deducer, &clues) {
            match Sweep::new(&part, MOST_EDGES) {
                Ok(sweep) => self.work += 8 * sweep.work,
                Err(Failure::OverBudget) => self.work += 8 * MOST_EDGES,
                Err(Failure::Impossible) => return true,
            }
            if self.work >= MOST_WORK {
                break;
            }
        }
        false
    }
}
