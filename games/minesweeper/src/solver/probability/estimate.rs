//! Approximate chances for a part that is too tangled to count.

use super::frontier::Part;

const ROUNDS: usize = 50;
/// An estimate must never look like a proof.
const DOUBT: f64 = 0.01;

/// A chance for each group, found by scaling the odds around each clue towards what it needs.
pub fn estimate(part: &Part, density: f64) -> Vec<f64> {
    let mut chances = vec![density.clamp(DOUBT, 1.0 - DOUBT); part.groups.len()];
    for clue in std::iter::repeat_n(&part.clues, ROUNDS).flatten() {
        let expected: f64 = clue
            .groups
            .iter()
            .map(|group| chances[group] * part.groups[group].spots.len() as f64)
            .sum();
        let need = f64::from(clue.need);
        let cells = f64::from(clue.cells);
        for group in clue.groups.iter() {
            let mine = chances[group] * need / expected;
            let safe = (1.0 - chances[group]) * (cells - need) / (cells - expected);
            chances[group] = (mine / (mine + safe)).clamp(DOUBT, 1.0 - DOUBT);
        }
    }
    chances
}
