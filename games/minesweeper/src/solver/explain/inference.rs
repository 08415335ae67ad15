//! Every use of the simple rules that a position allows.
//!
//! The analysis already tells what each cell is, and that fixes what a rule must know before it
//! applies: a number is satisfied once its true mines are known, and filled once its true safe
//! cells are. So each use is a plain "these cells give those", and a proof is a choice among them.

use super::facts::Facts;
use crate::CellId;
use crate::solver::{Analysis, Chance};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Satisfied,
    Filled,
    EachFilled,
    /// Its numbers are the needs_more one, then the needs_fewer one.
    Overlap,
    Refutation {
        uses_total: bool,
    },
}

#[derive(Clone)]
pub struct Inference {
    pub kind: Kind,
    pub numbers: Vec<CellId>,
    /// Cells that must be shown first. Confirmed flags are not among them.
    pub premises: Vec<CellId>,
    pub conclusions: Vec<CellId>,
}

/// Those of one number come first.
pub fn simple_inferences(given: &Facts, analysis: &Analysis) -> Vec<Inference> {
    let size = given.size();
    let unknown_around = |cell| match given.position.number(cell) {
        Some(_) => given.unknown_around(cell).collect(),
        None => Vec::new(),
    };
    let cells_of: Vec<Vec<CellId>> = size.cells().map(unknown_around).collect();
    let numbers = size
        .cells()
        .filter(|number| !cells_of[number.index()].is_empty());

    let mut inferences = Vec::new();
    for number in numbers.clone() {
        let cells = &cells_of[number.index()];
        inferences.extend(infer(Kind::Satisfied, &[number], &[], cells, analysis));
        inferences.extend(infer(Kind::Filled, &[number], cells, &[], analysis));
    }
    for needs_more in numbers {
        let ours = &cells_of[needs_more.index()];
        let (column, row) = (size.column(needs_more), size.row(needs_more));
        for row in row.saturating_sub(2)..=row + 2 {
            for needs_fewer in
                (column.saturating_sub(2)..=column + 2).filter_map(|column| size.cell(column, row))
            {
                let theirs = &cells_of[needs_fewer.index()];
                if needs_fewer != needs_more && is_true_overlap(ours, theirs, analysis) {
                    inferences.extend(infer(
                        Kind::Overlap,
                        &[needs_more, needs_fewer],
                        ours,
                        theirs,
                        analysis,
                    ));
                }
            }
        }
    }
    inferences
}

/// If the shared cells are all mines or all safe, each number alone says as much, and more plainly.
fn is_true_overlap(ours: &[CellId], theirs: &[CellId], analysis: &Analysis) -> bool {
    let shared_are_all = |chance| {
        ours.iter()
            .filter(|cell| theirs.contains(cell))
            .all(|&cell| analysis.chance(cell) == chance)
    };
    !shared_are_all(Chance::Mine) && !shared_are_all(Chance::Safe)
}

/// The inference that fills the cells that are only in `filled`, and clears those only in
/// `cleared`.
fn infer(
    kind: Kind,
    numbers: &[CellId],
    filled: &[CellId],
    cleared: &[CellId],
    analysis: &Analysis,
) -> Option<Inference> {
    let mut premises = Vec::new();
    let mut conclusions = Vec::new();
    for (cells, others, outcome) in [
        (filled, cleared, Chance::Mine),
        (cleared, filled, Chance::Safe),
    ] {
        for &cell in cells.iter().filter(|cell| !others.contains(cell)) {
            match analysis.chance(cell) {
                Chance::Unsure(_) => return None,
                chance if chance == outcome => conclusions.push(cell),
                _ => premises.push(cell),
            }
        }
    }
    (!conclusions.is_empty()).then(|| Inference {
        kind,
        numbers: numbers.to_vec(),
        premises,
        conclusions,
    })
}
