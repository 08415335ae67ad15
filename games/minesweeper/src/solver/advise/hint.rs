//! The one most useful thing to tell a player.

use serde::{Deserialize, Serialize};

use super::proof::{Proof, Prover};
use super::{Reason, Risk, best_guess};
use crate::solver::{Chance, Position, PositionError, analyse};
use crate::{CellId, Game, Mode, Phase};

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
    let prover = Prover::new(position);
    let mut is_flagged = vec![false; position.size().area()];
    flags.iter().for_each(|flag| is_flagged[flag.index()] = true);

    let usefulness = |(cell, chance): (CellId, Chance)| match (chance, is_flagged[cell.index()]) {
        (Chance::Safe, true) => Some((0, prover.difficulty(cell), cell)),
        (Chance::Safe, false) => Some((1, prover.difficulty(cell), cell)),
        (Chance::Mine, false) => Some((2, prover.difficulty(cell), cell)),
        _ => None,
    };
    let claim = analysis.chances().filter_map(usefulness).min().map(|(_, _, cell)| {
        let is_mine = analysis.chance(cell) == Chance::Mine;
        let Proof { reason, numbers, mines } = prover.prove(cell, is_mine);
        Claim { cell, is_mine, reason, numbers, mines }
    });
    let must_guess = claim.as_ref().is_none_or(|claim| claim.is_mine);
    let guess = if must_guess { best_guess(position, &analysis) } else { None };
    let guess = guess.map(|cell| Guess { cell, risk: analysis.chance(cell).into(), exact: analysis.is_exact() });
    Ok(Hint { claim, guess })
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
