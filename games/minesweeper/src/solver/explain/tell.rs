//! From a chain of inferences to steps that can be told, with their figures and names.

use super::facts::Facts;
use super::inference::{Inference, Kind};
use super::suppose::follow;
use super::{Clue, Pattern, Rule, Step, Supposition};
use crate::CellId;
use crate::solver::{Analysis, Chance};

/// Before a mine count, up to this many filled numbers get a step each.
const MOST_FILLED_STEPS: usize = 3;

/// What is in `given` needs no proof.
pub fn tell(
    proof: Vec<Inference>,
    goals: &[CellId],
    given: &Facts,
    analysis: &Analysis,
) -> Vec<Step> {
    let proof = gather_filled(proof);
    let mut facts = given.clone();
    let mut is_premise = vec![false; facts.size().area()];
    proof
        .iter()
        .flat_map(|inference| &inference.premises)
        .for_each(|cell| is_premise[cell.index()] = true);

    let mut steps = Vec::new();
    for (index, inference) in proof.iter().enumerate() {
        let mut step = describe(inference, &in_view(inference, &facts, given), analysis);
        let is_last = index + 1 == proof.len();
        let is_wanted = |cell: &CellId| {
            if is_last {
                goals.contains(cell)
            } else {
                is_premise[cell.index()]
            }
        };
        for (cells, is_mine) in [(&mut step.safe, false), (&mut step.mines, true)] {
            // An overlap can show both mines and safe cells, and only the kind that is needed is
            // told.
            if !cells.iter().any(is_wanted) {
                cells.clear();
            }
            cells
                .iter()
                .for_each(|&cell| facts.set(cell, Some(is_mine)));
        }
        steps.push(step);
    }
    steps
}

/// A count leans on every mine of the board, which the player may not have flagged. The obvious
/// ones become one step.
fn gather_filled(mut proof: Vec<Inference>) -> Vec<Inference> {
    let is_obvious =
        |inference: &Inference| inference.kind == Kind::Filled && inference.premises.is_empty();
    let ends_in_count = proof
        .last()
        .is_some_and(|last| last.kind == Kind::Refutation { uses_total: true });
    if ends_in_count
        && proof
            .iter()
            .filter(|inference| is_obvious(inference))
            .count()
            > MOST_FILLED_STEPS
    {
        let mut gathered = Inference {
            kind: Kind::EachFilled,
            numbers: Vec::new(),
            premises: Vec::new(),
            conclusions: Vec::new(),
        };
        for inference in proof.iter().filter(|inference| is_obvious(inference)) {
            gathered.numbers.extend(&inference.numbers);
            gathered.conclusions.extend(&inference.conclusions);
        }
        proof.retain(|inference| !is_obvious(inference));
        proof.insert(0, gathered);
    }
    proof
}

/// The facts that a step's figures take into account: all of them, unless those in the shared
/// cells of an overlap would leave its two numbers nothing to share. It holds without them.
fn in_view<'a>(inference: &Inference, facts: &Facts<'a>, given: &Facts) -> Facts<'a> {
    let mut view = facts.clone();
    if let (Kind::Overlap, &[needs_more, needs_fewer]) = (inference.kind, &inference.numbers[..]) {
        let shared = || {
            given
                .unknown_around(needs_more)
                .filter(|&cell| facts.size().distance(cell, needs_fewer) == 1)
        };
        let room = shared().filter(|&cell| facts.is_unknown(cell)).count();
        if !(1..room).contains(&facts.clue(needs_fewer).needs.into()) {
            shared().for_each(|cell| view.set(cell, None));
        }
    }
    view
}

/// The step with all that it newly concludes.
fn describe(inference: &Inference, facts: &Facts, analysis: &Analysis) -> Step {
    let Inference {
        kind,
        numbers,
        conclusions,
        ..
    } = inference;
    let touches = facts.touches(numbers);
    let cells_where =
        |test: &dyn Fn(CellId) -> bool| facts.size().cells().filter(|&cell| test(cell)).collect();
    let unknown_touching =
        |count: u8| cells_where(&|cell| facts.is_unknown(cell) && touches[cell.index()] == count);
    let supposed = Supposition {
        cell: conclusions[0],
        is_mine: analysis.chance(conclusions[0]) == Chance::Safe,
    };

    let rule = match kind {
        Kind::Satisfied => Rule::Satisfied(facts.clue(numbers[0])),
        Kind::Filled => Rule::Filled(facts.clue(numbers[0])),
        Kind::EachFilled => Rule::EachFilled,
        Kind::Overlap => {
            let own = facts
                .unknown_around(numbers[0])
                .filter(|cell| touches[cell.index()] == 1)
                .collect();
            Rule::Overlap {
                needs_more: facts.clue(numbers[0]),
                needs_fewer: facts.clue(numbers[1]),
                own,
            }
        }
        Kind::Refutation { uses_total: false } => contradiction(facts, numbers, supposed),
        Kind::Refutation { uses_total: true } => count(facts, numbers, &touches, supposed),
    };
    let (name, shared, concluded): (_, Vec<CellId>, Vec<CellId>) = match rule {
        Rule::Overlap {
            needs_more,
            needs_fewer,
            ..
        } => (
            name(facts, needs_more, needs_fewer),
            unknown_touching(2),
            conclusions.clone(),
        ),
        Rule::CountUsedUp { .. } | Rule::CountFills { .. } => {
            (None, unknown_touching(1), unknown_touching(0))
        }
        _ => (None, Vec::new(), conclusions.clone()),
    };
    let found = |chance| {
        cells_where(&|cell| {
            analysis.chance(cell) == chance && facts.is_unknown(cell) && concluded.contains(&cell)
        })
    };
    let sees_all = *kind == Kind::Refutation { uses_total: true };
    let known = |is_mine| {
        cells_where(&|cell| {
            facts.is_mine(cell) == Some(is_mine) && (sees_all || touches[cell.index()] > 0)
        })
    };
    Step {
        rule,
        name,
        numbers: numbers.clone(),
        safe: found(Chance::Safe),
        mines: found(Chance::Mine),
        known_mines: known(true),
        known_safe: known(false),
        shared,
    }
}

fn contradiction(facts: &Facts, numbers: &[CellId], supposed: Supposition) -> Rule {
    let (broken, chain) = match follow(facts, supposed, &|number| numbers.contains(&number)) {
        Some((broken, chain)) => (broken, Some(chain)),
        // The numbers fail only together, so any of them is the one that the others leave unmet.
        None => (numbers[0], None),
    };
    Rule::Contradiction {
        supposed,
        chain,
        broken: facts.clue(broken),
    }
}

/// Plain arithmetic if the numbers share no cell, and so add up.
fn count(facts: &Facts, numbers: &[CellId], touches: &[u8], supposed: Supposition) -> Rule {
    let known_mines = facts
        .size()
        .cells()
        .filter(|&cell| facts.is_mine(cell) == Some(true))
        .count();
    let left = facts.position.mines() - known_mines;
    let taken: usize = numbers
        .iter()
        .map(|&number| usize::from(facts.clue(number).needs))
        .sum();
    let unknown = facts.size().cells().filter(|&cell| facts.is_unknown(cell));
    let cells = unknown
        .clone()
        .filter(|cell| touches[cell.index()] == 0)
        .count();
    let adds_up = touches[supposed.cell.index()] == 0
        && unknown.clone().all(|cell| touches[cell.index()] <= 1);
    if adds_up && left == taken {
        Rule::CountUsedUp { left }
    } else if adds_up && left == taken + cells {
        Rule::CountFills { left, taken, cells }
    } else {
        Rule::CountContradiction { supposed, left }
    }
}

/// Players name only numbers that stand side by side.
fn name(facts: &Facts, needs_more: Clue, needs_fewer: Clue) -> Option<Pattern> {
    let size = facts.size();
    let right = size.column(needs_more.cell) as isize - size.column(needs_fewer.cell) as isize;
    let down = size.row(needs_more.cell) as isize - size.row(needs_fewer.cell) as isize;
    if right.abs() + down.abs() != 1 {
        return None;
    }
    let needs_beyond = |steps: isize| {
        let column = size
            .column(needs_more.cell)
            .checked_add_signed(steps * right)?;
        let row = size.row(needs_more.cell).checked_add_signed(steps * down)?;
        size.cell(column, row)
            .filter(|&cell| facts.is_frontier(cell))
            .map(|cell| facts.clue(cell).needs)
    };
    match (
        needs_fewer.needs,
        needs_more.needs,
        needs_beyond(1),
        needs_beyond(2),
    ) {
        (1, 1, _, _) => Some(Pattern::OneOne),
        (1, 2, Some(1), _) => Some(Pattern::OneTwoOne),
        (1, 2, Some(2), Some(1)) => Some(Pattern::OneTwoTwoOne),
        (1, 2, _, _) => Some(Pattern::OneTwo),
        _ => None,
    }
}
