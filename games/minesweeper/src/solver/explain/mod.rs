//! Short proofs, told a step at a time. See docs/coach.md.

mod facts;
mod inference;
mod refute;
mod search;
mod step;
mod suppose;
mod tell;

use self::facts::Facts;
use self::inference::{Kind, simple_inferences};
use self::refute::Refuter;
use self::search::Derivation;
pub use self::step::{Chain, Clue, Forced, Pattern, Rule, Step, Supposition};
use super::{Analysis, Chance, Guess, Position, PositionError, Risk, analyse};
use crate::CellId;

/// A proof or a guess, never both. Neither, if only mines are left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    pub steps: Vec<Step>,
    pub guess: Option<Guess>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellExplanation {
    pub cell: CellId,
    pub risk: Risk,
    /// If not, a percentage is an estimate.
    pub exact: bool,
    /// The proof of a certain cell. For any other, what there was to do instead.
    pub explanation: Explanation,
}

/// The shortest proof that a flag is wrong, else that some cell is safe, else the best guess.
/// A flag counts as a known mine only if the solver confirms it.
pub fn explain(position: &Position, flags: &[CellId]) -> Result<Explanation, PositionError> {
    let analysis = analyse(position)?;
    let wrong_flags: Vec<CellId> = analysis.safe_cells().filter(|cell| flags.contains(cell)).collect();
    if wrong_flags.is_empty() {
        return Ok(way_on(position, &analysis, flags));
    }
    Ok(Explanation { steps: prove(position, &analysis, flags, &wrong_flags), guess: None })
}

/// Why a covered cell is a mine or is safe. If it is neither, its risk and the better move.
pub fn explain_cell(position: &Position, flags: &[CellId], cell: CellId) -> Result<CellExplanation, PositionError> {
    if cell.index() >= position.size().area() || position.number(cell).is_some() {
        return Err(PositionError::NotCovered);
    }
    let analysis = analyse(position)?;
    let explanation = match analysis.chance(cell) {
        Chance::Unsure(_) => way_on(position, &analysis, flags),
        _ => Explanation { steps: prove(position, &analysis, flags, &[cell]), guess: None },
    };
    Ok(CellExplanation { cell, risk: analysis.chance(cell).into(), exact: analysis.is_exact(), explanation })
}

fn way_on(position: &Position, analysis: &Analysis, flags: &[CellId]) -> Explanation {
    let safe: Vec<CellId> = analysis.safe_cells().collect();
    if safe.is_empty() {
        return Explanation { steps: Vec::new(), guess: Guess::best(position, analysis) };
    }
    Explanation { steps: prove(position, analysis, flags, &safe), guess: None }
}

/// The shortest proof of any of `goals`, which `analysis` must have found certain.
pub(crate) fn prove(position: &Position, analysis: &Analysis, flags: &[CellId], goals: &[CellId]) -> Vec<Step> {
    let size = position.size();
    let mut given = Facts::new(position);
    for &flag in flags {
        if flag.index() < size.area() && analysis.chance(flag) == Chance::Mine && !goals.contains(&flag) {
            given.set(flag, Some(true));
        }
    }
    let inferences = simple_inferences(&given, analysis);
    let derivation = Derivation::new(&inferences, size.area());
    let proof = derivation.shortest_proof(goals).or_else(|| {
        let mut facts = given.clone();
        for cell in size.cells().filter(|&cell| derivation.reaches(cell)) {
            facts.set(cell, Some(analysis.chance(cell) == Chance::Mine));
        }
        let refutation = Refuter::new(facts, analysis).refute(goals, &given)?;
        let mut inferences = inferences.clone();
        inferences.push(refutation);
        Derivation::new(&inferences, size.area()).shortest_proof(goals)
    });
    tell::tell(proof.unwrap_or_default(), goals, &given, analysis)
}

/// The covered cells that are decided by looking at one number at a time.
pub(crate) fn decided_by_counting(position: &Position, analysis: &Analysis) -> Vec<CellId> {
    let mut inferences = simple_inferences(&Facts::new(position), analysis);
    inferences.retain(|inference| inference.kind != Kind::Overlap);
    let derivation = Derivation::new(&inferences, position.size().area());
    position.size().cells().filter(|&cell| derivation.reaches(cell)).collect()
}
