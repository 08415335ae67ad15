//! Perfect play once few layouts remain: the guess that wins in the most of them.

use rustc_hash::FxHashMap;

use crate::CellId;
use crate::solver::grid::bits;
use crate::solver::{Analysis, Chance, Position};

const MOST_LAYOUTS: f64 = 1_000.0;
/// Steps of listing and searching, after which the ordinary guess is used instead.
const MOST_WORK: usize = 3_000_000;

/// A set of the undecided cells.
type Cells = u64;

/// `None` if the position is too large to search.
pub fn best_move(position: &Position, analysis: &Analysis) -> Option<CellId> {
    let size = position.size();
    let unsure = analysis
        .chances()
        .filter(|(_, chance)| matches!(chance, Chance::Unsure(_)));
    let cells: Vec<CellId> = unsure.map(|(cell, _)| cell).collect();
    if !analysis.is_exact()
        || analysis.ln_layouts > MOST_LAYOUTS.ln()
        || !(1..=64).contains(&cells.len())
    {
        return None;
    }
    let unsure_around = |cell| {
        size.neighbours(cell)
            .filter_map(|other| cells.binary_search(&other).ok())
            .map(|index| 1 << index)
            .sum::<Cells>()
    };
    let proven_mines = |among: &mut dyn Iterator<Item = CellId>| {
        among
            .filter(|&cell| analysis.chance(cell) == Chance::Mine)
            .count() as u32
    };

    let number_rule = |cell| {
        Some((
            unsure_around(cell),
            u32::from(position.number(cell)?) - proven_mines(&mut size.neighbours(cell)),
        ))
    };
    let mut rules: Vec<(Cells, u32)> = size
        .cells()
        .filter_map(number_rule)
        .filter(|&(set, _)| set != 0)
        .collect();
    rules.push((
        Cells::MAX >> (64 - cells.len()),
        position.mines() as u32 - proven_mines(&mut size.cells()),
    ));

    let mut search = Search {
        around: cells.iter().map(|&cell| unsure_around(cell)).collect(),
        known: FxHashMap::default(),
        work_left: MOST_WORK,
    };
    let mut layouts = Vec::new();
    search.list(&rules, 0, 0, &mut layouts).ok()?;
    let (_, best) = search.best(&layouts).ok()?;
    Some(cells[best])
}

struct OverBudget;

struct Search {
    around: Vec<Cells>,
    known: FxHashMap<Vec<Cells>, usize>,
    work_left: usize,
}

impl Search {
    fn spend(&mut self, work: usize) -> Result<(), OverBudget> {
        self.work_left = self.work_left.checked_sub(work).ok_or(OverBudget)?;
        Ok(())
    }

    /// Lists the layouts that extend `mines`, which covers the first `decided` cells.
    fn list(
        &mut self,
        rules: &[(Cells, u32)],
        decided: u32,
        mines: Cells,
        layouts: &mut Vec<Cells>,
    ) -> Result<(), OverBudget> {
        self.spend(1)?;
        let can_be_met = |&(set, need): &(Cells, u32)| {
            let placed = (set & mines).count_ones();
            (placed..=placed + set.unbounded_shr(decided).count_ones()).contains(&need)
        };
        if !rules.iter().all(can_be_met) {
            return Ok(());
        }
        if decided as usize == self.around.len() {
            layouts.push(mines);
            return Ok(());
        }
        self.list(rules, decided + 1, mines, layouts)?;
        self.list(rules, decided + 1, mines | 1 << decided, layouts)
    }

    /// In how many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: Vec<Cells>) -> Result<usize, OverBudget> {
        if layouts.len() <= 1 {
            return Ok(layouts.len());
        }
        if let Some(&wins) = self.known.get(&layouts) {
            return Ok(wins);
        }
        let (wins, _) = self.best(&layouts)?;
        self.known.insert(layouts, wins);
        Ok(wins)
    }

    /// The most wins, and the cell that gets them.
    fn best(&mut self, layouts: &[Cells]) -> Result<(usize, usize), OverBudget> {
        self.spend(layouts.len() * self.around.len() / 8 + 1)?;
        let mut survivals = vec![layouts.len(); self.around.len()];
        layouts
            .iter()
            .flat_map(|&mines| bits(mines))
            .for_each(|cell| survivals[cell] -= 1);
        let mut cells: Vec<usize> = (0..self.around.len()).collect();
        cells.sort_by_key(|&cell| std::cmp::Reverse(survivals[cell]));

        // If no cell tells the layouts apart, all that is left is to pick one of them.
        let mut best = (1, cells[0]);
        for cell in cells {
            if survivals[cell] <= best.0 {
                break;
            }
            let number = |mines: Cells| (mines & self.around[cell]).count_ones() as usize;
            let mut numbers = layouts
                .iter()
                .filter(|&&mines| mines >> cell & 1 == 0)
                .map(|&mines| number(mines));
            let first = numbers.next();
            if numbers.all(|other| Some(other) == first) {
                continue;
            }
            let mut by_number: [Vec<Cells>; 9] = Default::default();
            layouts
                .iter()
                .filter(|&&mines| mines >> cell & 1 == 0)
                .for_each(|&mines| by_number[number(mines)].push(mines));
            let mut wins = survivals[cell];
            for shown in by_number {
                if wins > best.0 {
                    wins -= shown.len() - self.wins(shown)?;
                }
            }
            if wins > best.0 {
                best = (wins, cell);
            }
            // Free information cannot hurt, so nothing beats a safe cell that has some.
            if survivals[cell] == layouts.len() {
                break;
            }
        }
        Ok(best)
    }
}
