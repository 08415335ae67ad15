//! The best cell to try when none is safe: not merely the safest, but the one most likely to
//! survive this move and the next.

use super::{Risk, endgame};
use crate::CellId;
use crate::solver::{Analysis, Chance, Position, analyse};

/// Cells at least this safe, relative to the safest, are compared.
const NEARLY_SAFEST: f64 = 0.9;
const MOST_BESIDE_NUMBERS: usize = 12;
const MOST_IN_THE_OPEN: usize = 6;
/// The look-ahead may cost this much, in the units of [`Analysis::work`].
const MOST_WORK: usize = 20_000_000;
/// What it is worth, beyond safety, that the next move needs no guess.
const PROGRESS_BONUS: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub cell: CellId,
    pub risk: Risk,
    /// If not, the risk is an estimate, and a safe cell may have been missed.
    pub exact: bool,
}

impl Guess {
    pub(crate) fn best(position: &Position, analysis: &Analysis) -> Option<Self> {
        let cell = best_guess(position, analysis)?;
        Some(Self {
            cell,
            risk: analysis.chance(cell).into(),
            exact: analysis.is_exact(),
        })
    }
}

/// `None` if every covered cell is decided. `analysis` must be that of `position`.
pub fn best_guess(position: &Position, analysis: &Analysis) -> Option<CellId> {
    if let Some(cell) = endgame::best_move(position, analysis) {
        return Some(cell);
    }
    let candidates = candidates(position, analysis);
    let affordable = if analysis.is_exact() {
        MOST_WORK / (8 * analysis.work)
    } else {
        0
    };
    let mut best = (0.0, *candidates.first()?);
    for &cell in candidates.iter().take(affordable) {
        if safety(analysis, cell) * (1.0 + PROGRESS_BONUS) > best.0 {
            let score = score(position, analysis, cell);
            if score > best.0 + 1e-9 {
                best = (score, cell);
            }
        }
    }
    Some(best.1)
}

fn safety(analysis: &Analysis, cell: CellId) -> f64 {
    1.0 - analysis.chance(cell).probability()
}

/// Safest first. Of the many equal cells that touch no number, only the likeliest to tell
/// something: those with few undecided neighbours, or with neighbours beside numbers.
fn candidates(position: &Position, analysis: &Analysis) -> Vec<CellId> {
    let size = position.size();
    let is_unsure = |&cell: &CellId| matches!(analysis.chance(cell), Chance::Unsure(_));
    let touches_number: Vec<bool> = size
        .cells()
        .map(|cell| {
            size.neighbours(cell)
                .any(|other| position.number(other).is_some())
        })
        .collect();
    let safest = size
        .cells()
        .filter(is_unsure)
        .map(|cell| safety(analysis, cell))
        .fold(0.0, f64::max);
    let good = size
        .cells()
        .filter(is_unsure)
        .filter(|&cell| safety(analysis, cell) >= safest * NEARLY_SAFEST);
    let (mut cells, mut in_the_open): (Vec<_>, Vec<_>) =
        good.partition(|cell| touches_number[cell.index()]);

    let by_safety = |&a: &CellId, &b: &CellId| safety(analysis, b).total_cmp(&safety(analysis, a));
    cells.sort_by(by_safety);
    cells.truncate(MOST_BESIDE_NUMBERS);
    in_the_open.sort_by_cached_key(|&cell| {
        size.neighbours(cell)
            .filter(is_unsure)
            .map(|other| if touches_number[other.index()] { 1 } else { 3 })
            .sum::<u8>()
    });
    cells.extend(in_the_open.into_iter().take(MOST_IN_THE_OPEN));
    cells.sort_by(by_safety);
    cells
}

/// The chance of surviving `cell` and the move after, over every number it might show.
fn score(position: &Position, analysis: &Analysis, cell: CellId) -> f64 {
    let around = || {
        position
            .size()
            .neighbours(cell)
            .map(|other| analysis.chance(other))
    };
    let least = around().filter(|&chance| chance == Chance::Mine).count() as u8;
    let most = least
        + around()
            .filter(|chance| matches!(chance, Chance::Unsure(_)))
            .count() as u8;
    let mut score = 0.0;
    let mut outcomes = 0;
    for next in (least..=most).filter_map(|number| analyse(&position.supposing(cell, number)).ok())
    {
        outcomes += 1;
        score += (next.ln_layouts - analysis.ln_layouts).exp() * prospects(&next);
    }
    // A cell that can show only one number teaches nothing, so it is the last resort.
    if outcomes > 1 { score } else { score / 100.0 }
}

fn prospects(analysis: &Analysis) -> f64 {
    let mut best = 0.0;
    let mut second = 0.0;
    for (_, chance) in analysis.chances() {
        match chance {
            Chance::Safe => return 1.0 + PROGRESS_BONUS,
            Chance::Unsure(risk) if 1.0 - risk > best => {
                second = best;
                best = 1.0 - risk;
            }
            Chance::Unsure(risk) => second = f64::max(second, 1.0 - risk),
            Chance::Open | Chance::Mine => {}
        }
    }
    // With no cell left in doubt, the game is won.
    if best == 0.0 {
        1.0 + PROGRESS_BONUS
    } else {
        0.8 * best + 0.2 * second
    }
}
