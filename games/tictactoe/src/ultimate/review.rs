//! Who was winning at each point of a game, and what they should have played.

use serde::{Deserialize, Serialize};

use super::Board;
use super::search::{
    Finding, MAX_DEPTH, Noise, Search, TUNED, decided_by_move, expected_result, stop_after,
};
use crate::{Mark, Move, MoveError, Status};

/// Work is counted in positions, so that a game gets the same review every time.
const POSITIONS_PER_VERDICT: u32 = 300_000;
/// Only a slow device reaches this first.
const MILLIS_PER_VERDICT: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assessment {
    /// X's chance, from 1 to 99. A draw counts as half a win.
    Estimate { percent_for_x: u8 },
    /// Proven: `winner` can force a win within `moves` moves by both sides. 0 once it has won.
    Win { winner: Mark, moves: u8 },
    /// Proven: neither side can force a win.
    Draw,
}

impl Assessment {
    /// 0 and 100 only for a proven result.
    pub fn percent_for(self, mark: Mark) -> u8 {
        match self {
            Self::Estimate { percent_for_x } if mark == Mark::X => percent_for_x,
            Self::Estimate { percent_for_x } => 100_u8.saturating_sub(percent_for_x),
            Self::Win { winner, .. } if winner == mark => 100,
            Self::Win { .. } => 0,
            Self::Draw => 50,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub assessment: Assessment,
    /// `None` once the game is over.
    pub best: Option<Move>,
}

/// A verdict on the empty board and on the position after each move, less the first `known`.
/// `clock` is in milliseconds, and `progress` gets a percentage after each position.
pub fn review(
    moves: &[Move],
    known: usize,
    clock: &mut dyn FnMut() -> u64,
    progress: &mut dyn FnMut(u8),
) -> Result<Vec<Verdict>, MoveError> {
    let mut boards = vec![Board::default()];
    for (number, &mv) in moves.iter().enumerate() {
        boards.push(boards[number].play(mv)?);
    }

    let boards = boards.get(known..).unwrap_or_default();

    // From the end, so that what is proven about a position helps with the one before it.
    let mut search = Search::new(TUNED, Noise::default());
    let mut verdicts = Vec::new();
    for board in boards.iter().rev() {
        verdicts.push(judge(board, &mut search, clock));
        progress((100 * verdicts.len() / boards.len()) as u8);
    }
    verdicts.reverse();
    Ok(verdicts)
}

fn judge(board: &Board, search: &mut Search, clock: &mut dyn FnMut() -> u64) -> Verdict {
    let start = clock();
    let mut has_done_enough = stop_after(POSITIONS_PER_VERDICT);
    let mut should_stop =
        || has_done_enough() || clock().saturating_sub(start) >= MILLIS_PER_VERDICT;
    let finding = search.run(board, MAX_DEPTH, &mut should_stop);
    let assessment = match (finding, board.status()) {
        (Some(finding), _) => assess(board, finding),
        (None, Status::Won(winner)) => Assessment::Win { winner, moves: 0 },
        (None, _) => Assessment::Draw,
    };
    Verdict {
        assessment,
        best: finding.map(|finding| finding.best),
    }
}

fn assess(board: &Board, finding: Finding) -> Assessment {
    let score_for_x = if board.mover() == Mark::X {
        finding.score
    } else {
        -finding.score
    };
    if let Some(last_move) = decided_by_move(finding.score) {
        let winner = if score_for_x > 0 { Mark::X } else { Mark::O };
        Assessment::Win {
            winner,
            moves: (last_move - board.moves_played()) as u8,
        }
    } else if finding.is_solved {
        Assessment::Draw
    } else {
        let percent = (100.0 * expected_result(score_for_x)).round() as u8;
        Assessment::Estimate {
            percent_for_x: percent.clamp(1, 99),
        }
    }
}
