//! The one most useful thing to tell a player, with its proof folded into a single claim.

use serde::{Deserialize, Serialize};

use super::{Risk, best_guess};
use crate::solver::{Analysis, Chance, Position, PositionError, Rule, Step, analyse, prove};
use crate::{CellId, Game, Mode, Phase};

/// The last step of a claim's proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The rules protect the first dig.
    FirstDig,
    /// This number has all its mines, or only just enough cells for them.
    Single(CellId),
    /// `hungry` fills its own cells and takes all that `sated` has to give.
    Pair { hungry: CellId, sated: CellId },
    /// Every way to satisfy several numbers at once agrees.
    Pattern,
    /// It takes the total number of mines too.
    MineCount,
}

/// Something certain about a cell, and the cells that show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub cell: CellId,
    pub is_mine: bool,
    pub reason: Reason,
    pub numbers: Vec<CellId>,
    /// Mines that had to be proven on the way.
    pub mines: Vec<CellId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub cell: CellId,
    pub risk: Risk,
    /// If not, the risk is an estimate, and a safe cell may have been missed.
    pub exact: bool,
}

/// With no safe cell, there is a guess, even beside a claim about a mine: marking a mine does
/// not move the game on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub claim: Option<Claim>,
    pub guess: Option<Guess>,
}

/// A wrong flag if there is one, else the simplest safe cell, else the simplest unflagged mine.
/// `flags` only choose what to talk about; they prove nothing.
pub fn hint(position: &Position, flags: &[CellId]) -> Result<Hint, PositionError> {
    let analysis = analyse(position)?;
    let cells = |chance, is_flagged| -> Vec<CellId> {
        let fits = |cell: &CellId| analysis.chance(*cell) == chance && flags.contains(cell) == is_flagged;
        position.size().cells().filter(fits).collect()
    };
    let choices = [cells(Chance::Safe, true), cells(Chance::Safe, false), cells(Chance::Mine, false)];
    let goals = choices.iter().find(|goals| !goals.is_empty());
    let claim = goals.and_then(|goals| Claim::of(position, &prove(position, &analysis, &[], goals)));
    let must_guess = claim.as_ref().is_none_or(|claim| claim.is_mine);
    let guess = if must_guess { Guess::best(position, &analysis) } else { None };
    Ok(Hint { claim, guess })
}

impl Claim {
    fn of(position: &Position, steps: &[Step]) -> Option<Self> {
        let (last, earlier) = steps.split_last()?;
        let reason = match last.rule {
            Rule::Satisfied(clue) | Rule::Filled(clue) => Reason::Single(clue.cell),
            Rule::Overlap { hungry, sated, .. } => Reason::Pair { hungry: hungry.cell, sated: sated.cell },
            _ if last.uses_total() => Reason::MineCount,
            _ => Reason::Pattern,
        };
        let is_used = |cell: &CellId| steps.iter().any(|step| step.numbers.contains(cell));
        Some(Self {
            cell: *last.safe.first().or(last.mines.first())?,
            is_mine: last.safe.is_empty(),
            reason,
            numbers: position.size().cells().filter(is_used).collect(),
            mines: earlier.iter().flat_map(|step| &step.mines).copied().collect(),
        })
    }
}

impl Guess {
    pub(crate) fn best(position: &Position, analysis: &Analysis) -> Option<Self> {
        let cell = best_guess(position, analysis)?;
        Some(Self { cell, risk: analysis.chance(cell).into(), exact: analysis.is_exact() })
    }
}

impl Hint {
    /// Where to begin, if `game` has not begun and promises a safe first dig.
    pub fn opening(game: &Game) -> Option<Self> {
        let cell = match game.mode() {
            _ if game.phase() != Phase::Ready => return None,
            Mode::Known => game.starting_cell()?,
            // Near a corner, yet far enough in for a large opening.
            Mode::Classic | Mode::NoGuess => game.config().size().nearest(3, 3),
        };
        let claim = Claim { cell, is_mine: false, reason: Reason::FirstDig, numbers: Vec::new(), mines: Vec::new() };
        Some(Self { claim: Some(claim), guess: None })
    }
}
