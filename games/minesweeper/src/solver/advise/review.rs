//! Each dig of a game, judged by what the player could know when making it.

use serde::{Deserialize, Serialize};

use super::Risk;
use crate::solver::{Analysis, Chance, Position, analyse};
use crate::{CellId, Game, Mode, Phase, Replay, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Safe,
    ForcedGuess,
    NeedlessGuess {
        safe_cell: CellId,
    },
    ProvableMine,
    /// Over the solver's budget: the cell was not proven safe, but might have been.
    Unclear,
}

impl Verdict {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::NeedlessGuess { .. } | Self::ProvableMine)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// The move's number, from 1.
    pub number: usize,
    /// Of a chord's cells, the riskiest.
    pub cell: CellId,
    pub risk: Risk,
    pub verdict: Verdict,
}

/// Judges the digs and chords after the first `skip` moves. `progress` hears the percentage done.
pub fn review(game: &Game, skip: usize, progress: &mut dyn FnMut(u8)) -> Vec<Judgement> {
    let Some(mut board) = Replay::new(game).map(|replay| replay.board_at(skip)) else {
        return Vec::new();
    };
    let mut analysis: Option<Analysis> = None;
    let mut judgements = Vec::new();
    for (index, step) in game.moves().iter().enumerate().skip(skip) {
        let number = index + 1;
        let targets = board.targets(step.kind, step.cell);
        let is_first = board.phase() == Phase::Ready;
        let promised = game.start.filter(|_| is_first);
        let is_protected = is_first && game.mode() != Mode::Known || promised == Some(step.cell);
        // What was safe stays safe, so one analysis serves for a run of moves.
        let was_proven = |analysis: &Analysis| {
            targets
                .iter()
                .all(|&cell| analysis.chance(cell) == Chance::Safe)
        };
        if targets.is_empty() {
            board.replay(step);
            continue;
        }
        if is_protected || analysis.as_ref().is_some_and(was_proven) {
            judgements.push(Judgement {
                number,
                cell: step.cell,
                risk: Risk::Safe,
                verdict: Verdict::Safe,
            });
        } else {
            analysis = analyse(&Position::from(&board)).ok();
            if let Some(analysis) = &analysis {
                judgements.extend(judge(analysis, board.size(), &targets, promised, number));
            }
            progress((100 * (index - skip) / (game.moves().len() - skip)) as u8);
        }
        board.replay(step);
    }
    judgements
}

/// `promised` is a marked start, which the player knows to be safe although no number says so.
fn judge(
    analysis: &Analysis,
    size: Size,
    targets: &[CellId],
    promised: Option<CellId>,
    number: usize,
) -> Option<Judgement> {
    let danger = |&cell: &CellId| match analysis.chance(cell) {
        Chance::Open | Chance::Safe => -1.0,
        Chance::Unsure(probability) => probability,
        Chance::Mine => 2.0,
    };
    let cell = *targets
        .iter()
        .max_by(|a, b| danger(a).total_cmp(&danger(b)))?;
    let nearest_safe = analysis
        .safe_cells()
        .min_by_key(|&safe| size.distance(safe, cell))
        .or(promised);
    let verdict = match (analysis.chance(cell), nearest_safe) {
        (Chance::Open | Chance::Safe, _) => Verdict::Safe,
        (Chance::Mine, _) => Verdict::ProvableMine,
        (Chance::Unsure(_), _) if !analysis.is_exact() => Verdict::Unclear,
        (Chance::Unsure(_), Some(safe_cell)) => Verdict::NeedlessGuess { safe_cell },
        (Chance::Unsure(_), None) => Verdict::ForcedGuess,
    };
    Some(Judgement {
        number,
        cell,
        risk: analysis.chance(cell).into(),
        verdict,
    })
}
