//! Checks proofs by trying layouts. It shares no code with the solver.

use std::collections::{BTreeMap, HashSet};

use minesweeper::CellId;
use minesweeper::solver::{Position, Step};

/// Whether each cell is a mine.
pub type Known = BTreeMap<CellId, bool>;

pub fn conclusions(step: &Step) -> impl Iterator<Item = (CellId, bool)> {
    step.safe
        .iter()
        .map(|&cell| (cell, false))
        .chain(step.mines.iter().map(|&cell| (cell, true)))
}

/// Whether each step follows from its own numbers, the earlier steps and the `given` mines.
pub fn is_valid<'a>(
    position: &Position,
    given: &[CellId],
    steps: impl IntoIterator<Item = &'a Step>,
) -> bool {
    let mut known: Known = given.iter().map(|&cell| (cell, true)).collect();
    steps.into_iter().all(|step| {
        let follows = conclusions(step).all(|(cell, is_mine)| {
            let mut opposite = known.clone();
            opposite.insert(cell, !is_mine);
            !has_layout(position, step, &opposite)
        });
        known.extend(conclusions(step));
        follows
    })
}

fn has_layout(position: &Position, step: &Step, known: &Known) -> bool {
    let size = position.size();
    let is_unknown = |cell: &CellId| position.number(*cell).is_none() && !known.contains_key(cell);
    let is_mine = |cell: &CellId| known.get(cell) == Some(&true);
    let around: Vec<Vec<CellId>> = step
        .numbers
        .iter()
        .map(|&number| size.neighbours(number).filter(is_unknown).collect())
        .collect();
    let needs = step.numbers.iter().map(|&number| {
        i32::from(position.number(number).unwrap())
            - size.neighbours(number).filter(is_mine).count() as i32
    });
    let (mut cells, others): (Vec<_>, Vec<_>) = size
        .cells()
        .filter(is_unknown)
        .partition(|cell| around.iter().any(|cells| cells.contains(cell)));
    cells.sort_by_key(|&cell| size.column(cell));
    let left = position.mines() as i32 - size.cells().filter(is_mine).count() as i32;
    let allowed = if step.uses_total() {
        left - others.len() as i32..=left
    } else {
        0..=i32::MAX
    };

    // Every way to fill the cells so far, as what each number still needs and the mines placed.
    let mut ways = HashSet::from([(needs.collect::<Vec<i32>>(), 0)]);
    let mut room: Vec<i32> = around.iter().map(|cells| cells.len() as i32).collect();
    for cell in cells {
        let touched: Vec<usize> = (0..around.len())
            .filter(|&number| around[number].contains(&cell))
            .collect();
        touched.iter().for_each(|&number| room[number] -= 1);
        for (mut needs, mines) in std::mem::take(&mut ways) {
            ways.insert((needs.clone(), mines));
            touched.iter().for_each(|&number| needs[number] -= 1);
            ways.insert((needs, mines + 1));
        }
        ways.retain(|(needs, _)| {
            needs
                .iter()
                .zip(&room)
                .all(|(need, room)| (0..=*room).contains(need))
        });
    }
    ways.iter()
        .any(|(needs, mines)| needs.iter().all(|&need| need == 0) && allowed.contains(mines))
}

/// The covered cells around `number` that are not known, and how many mines it still needs among
/// them.
fn remainder(position: &Position, number: CellId, known: &Known) -> Option<(Vec<CellId>, usize)> {
    let around = || position.size().neighbours(number);
    let unknown: Vec<_> = around()
        .filter(|cell| position.number(*cell).is_none() && !known.contains_key(cell))
        .collect();
    let needs = usize::from(position.number(number)?)
        - around()
            .filter(|cell| known.get(cell) == Some(&true))
            .count();
    (!unknown.is_empty()).then_some((unknown, needs))
}

/// By trying every choice of numbers. Until the first safe cell is found, a step can only be a
/// number with just enough cells, so a proof is some of those and then a number that they fill.
pub fn counting_proves_a_safe_cell(position: &Position, most_steps: usize) -> bool {
    let numbers: Vec<_> = position
        .size()
        .cells()
        .filter_map(|cell| remainder(position, cell, &Known::new()))
        .collect();
    let filled: Vec<&Vec<CellId>> = numbers
        .iter()
        .filter(|(cells, needs)| cells.len() == *needs)
        .map(|(cells, _)| cells)
        .collect();
    fn can_fill(cells: &[CellId], needs: usize, filled: &[&Vec<CellId>], steps: usize) -> bool {
        let after = |mines: &&Vec<CellId>| {
            let rest: Vec<CellId> = cells
                .iter()
                .copied()
                .filter(|cell| !mines.contains(cell))
                .collect();
            rest.len() < cells.len()
                && can_fill(&rest, needs - (cells.len() - rest.len()), filled, steps - 1)
        };
        if needs == 0 {
            !cells.is_empty()
        } else {
            steps > 0 && filled.iter().any(after)
        }
    }
    numbers
        .iter()
        .any(|(cells, needs)| can_fill(cells, *needs, &filled, most_steps - 1))
}

/// By applying one number or two at a time until nothing changes.
pub fn overlaps_prove_a_safe_cell(position: &Position) -> bool {
    let mut known = Known::new();
    loop {
        let mut numbers: Vec<_> = position
            .size()
            .cells()
            .filter_map(|cell| remainder(position, cell, &known))
            .collect();
        // With this as one of the two, the rule for two numbers is the rule for one.
        numbers.push((Vec::new(), 0));
        let before = known.len();
        for ((ours, we_need), (theirs, they_need)) in numbers
            .iter()
            .flat_map(|a| numbers.iter().map(move |b| (a, b)))
        {
            let own: Vec<CellId> = ours
                .iter()
                .copied()
                .filter(|cell| !theirs.contains(cell))
                .collect();
            if *we_need == they_need + own.len() {
                if theirs.iter().any(|cell| !ours.contains(cell)) {
                    return true;
                }
                known.extend(own.into_iter().map(|cell| (cell, true)));
            }
        }
        if known.len() == before {
            return false;
        }
    }
}
