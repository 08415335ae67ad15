//! The easiest proof of a cell, as a list of steps. See docs/coach.md.

mod facts;
mod inference;
mod refute;
mod search;
mod step;
mod suppose;
mod tell;

use self::facts::Facts;
use self::inference::{Inference, Kind, simple_inferences};
use self::refute::Refuter;
use self::search::{Derivation, Wish};
pub use self::step::{Chain, Clue, Forced, Pattern, Rule, Step, Supposition};
use super::{Analysis, Chance, Position};
use crate::CellId;

/// Counting alone is preferred to any other rule, first within the shorter of these many steps and
/// then the longer. Beyond that, one overlap is easier to follow than all the counting.
const COUNTING_STEPS: [usize; 2] = [4, 6];

/// The proof that a flag is wrong, or else that some cell is safe. It is empty if no cell is.
pub fn prove_next_move(
    position: &Position,
    analysis: &Analysis,
    flags: &[CellId],
    near: Option<CellId>,
) -> Vec<Step> {
    let (wrong_flags, others): (Vec<CellId>, _) =
        analysis.safe_cells().partition(|cell| flags.contains(cell));
    let goals = if wrong_flags.is_empty() {
        others
    } else {
        wrong_flags
    };
    prove(position, analysis, flags, &goals, near)
}

/// The easiest proof of any of `goals`, which `analysis` must have found certain. Of proofs that
/// are about as easy, it takes the one that ends closest to `near`. A flag counts as a known mine
/// only if the analysis confirms it.
pub fn prove(
    position: &Position,
    analysis: &Analysis,
    flags: &[CellId],
    goals: &[CellId],
    near: Option<CellId>,
) -> Vec<Step> {
    if goals.is_empty() {
        return Vec::new();
    }
    let size = position.size();
    let mut given = Facts::new(position);
    for &flag in flags {
        if flag.index() < size.area()
            && analysis.chance(flag) == Chance::Mine
            && !goals.contains(&flag)
        {
            given.set(flag, Some(true));
        }
    }
    let wish = Wish { goals, near, size };
    let inferences = simple_inferences(&given, analysis);
    let proof =
        by_counting(&inferences, wish).or_else(|| by_any_rule(inferences, &given, analysis, wish));
    tell::tell(proof.unwrap_or_default(), goals, &given, analysis)
}

fn by_counting(inferences: &[Inference], wish: Wish) -> Option<Vec<Inference>> {
    let derivation = Derivation::new(counting_only(inferences), wish.size.area());
    COUNTING_STEPS
        .into_iter()
        .find_map(|most_steps| derivation.proof_within(most_steps, wish))
}

/// The mine count and contradictions come in only where counting and overlaps find nothing.
fn by_any_rule(
    mut inferences: Vec<Inference>,
    given: &Facts,
    analysis: &Analysis,
    wish: Wish,
) -> Option<Vec<Inference>> {
    let derivation = Derivation::new(&inferences, wish.size.area());
    if let Some(proof) = derivation.easiest_proof(wish) {
        return Some(proof);
    }
    let mut facts = given.clone();
    for cell in wish.size.cells().filter(|&cell| derivation.reaches(cell)) {
        facts.set(cell, Some(analysis.chance(cell) == Chance::Mine));
    }
    inferences.push(Refuter::new(facts, analysis).refute(wish.goals, given)?);
    Derivation::new(&inferences, wish.size.area()).easiest_proof(wish)
}

/// The covered cells that are decided by looking at one number at a time.
pub(crate) fn decided_by_counting(position: &Position, analysis: &Analysis) -> Vec<CellId> {
    let inferences = simple_inferences(&Facts::new(position), analysis);
    let derivation = Derivation::new(counting_only(&inferences), position.size().area());
    position
        .size()
        .cells()
        .filter(|&cell| derivation.reaches(cell))
        .collect()
}

fn counting_only(inferences: &[Inference]) -> &[Inference] {
    &inferences[..inferences.partition_point(|inference| inference.kind != Kind::Overlap)]
}
