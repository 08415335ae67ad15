//! Checks proofs by trying layouts. It shares no code with the solver.

use std::collections::{BTreeMap, HashSet};

use minesweeper::CellId;
use minesweeper::solver::{Position, Step};

/// Whether each cell is a mine.
pub type Known = BTreeMap<CellId, bool>;

pub fn conclusions(step: &Step) -> impl Iterator<Item = (CellId, bool)> {
    step.safe.iter().map(|&cell| (cell, false)).chain(step.mines.iter().map(|&cell| (cell, true)))
}

/// Whether each step follows from its own numbers, the earlier steps and the `given` mines.
pub fn is_valid<'a>(position: &Position, given: &[CellId], steps: impl IntoIterator<Item = &'a Step>) -> bool {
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
    let around: Vec<Vec<CellId>> =
        step.numbers.iter().map(|&number| size.neighbours(number).filter(is_unknown).collect()).collect();
    let needs = step.numbers.iter().map(|&number| {
        i32::from(position.number(number).unwrap()) - size.neighbours(number).filter(is_mine).count() as i32
    });
    let (mut cells, others): (Vec<_>, Vec<_>) =
        size.cells().filter(is_unknown).partition(|cell| around.iter().any(|cells| cells.contains(cell)));
    cells.sort_by_key(|&cell| size.column(cell));
    let left = position.mines() as i32 - size.cells().filter(is_mine).count() as i32;
    let allowed = if step.uses_total() { left - others.len() as i32..=left } else { 0..=i32::MAX };

    // Every way to fill the cells so far, as what each number still needs and the mines placed.
    let mut ways = HashSet::from([(needs.collect::<Vec<i32>>(), 0)]);
    let mut room: Vec<i32> = around.iter().map(|cells| cells.len() as i32).collect();
    for cell in cells {
        let touched: Vec<usize> = (0..around.len()).filter(|&number| around[number].contains(&cell)).collect();
        touched.iter().for_each(|&number| room[number] -= 1);
        for (mut needs, mines) in std::mem::take(&mut ways) {
            ways.insert((needs.clone(), mines));
            touched.iter().for_each(|&number| needs[number] -= 1);
            ways.insert((needs, mines + 1));
        }
        ways.retain(|(needs, _)| needs.iter().zip(&room).all(|(need, room)| (0..=*room).contains(need)));
    }
    ways.iter().any(|(needs, mines)| needs.iter().all(|&need| need == 0) && allowed.contains(mines))
}
