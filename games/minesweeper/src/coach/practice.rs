//! Endless positions from small generated games, graded by what it takes to find a safe cell.

use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Goal, Puzzle};
use crate::solver::{Analysis, Chance, Position, Rule, Step, analyse, decided_by_counting, prove};
use crate::{Board, CellId, Config, Layout, MoveKind};

const SIDE: usize = 8;
const MINES: usize = 12;
const MOST_GAMES: usize = 300;
/// A puzzle whose proof is longer is tiring rather than hard.
const MOST_STEPS: usize = 4;
/// With fewer, nearly any dig would pass.
const LEAST_WRONG_CHOICES: usize = 2;

/// What the easiest safe cell of a position takes. Flags make no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// One number at a time.
    Counting,
    /// Two overlapping numbers, and nothing else.
    Overlap,
    /// An overlap, with mines that must be found before or by it.
    Combined,
    /// The mine count, or a contradiction.
    Advanced,
}

impl Grade {
    pub const ALL: [Self; 4] = [
        Self::Counting,
        Self::Overlap,
        Self::Combined,
        Self::Advanced,
    ];

    /// `None` if no cell is safe.
    fn of(position: &Position, analysis: &Analysis) -> Option<Self> {
        let safe: Vec<CellId> = analysis.safe_cells().collect();
        if decided_by_counting(position, analysis)
            .iter()
            .any(|&cell| analysis.chance(cell) == Chance::Safe)
        {
            return Some(Self::Counting);
        }
        let steps = prove(position, analysis, &[], &safe, None);
        Some(match steps.last()?.rule {
            Rule::Overlap { .. } if steps.len() == 1 => Self::Overlap,
            Rule::Overlap { .. } | Rule::Satisfied(_) => Self::Combined,
            _ => Self::Advanced,
        })
    }
}

/// A whole 8x8 board in the middle of a game. A seed always gives the same one.
pub fn practice(grade: Grade, seed: u64) -> Option<Puzzle> {
    let config = Config::new(SIDE, SIDE, MINES).ok()?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..MOST_GAMES).find_map(|_| {
        let first_dig = config
            .size()
            .nearest(rng.random_range(0..SIDE), rng.random_range(0..SIDE));
        play_until(
            grade,
            Layout::random(config, first_dig, &mut rng),
            first_dig,
        )
    })
}

/// Plays the easiest cells first, as a person would, until the game reaches `grade` or a guess.
fn play_until(grade: Grade, layout: Layout, first_dig: CellId) -> Option<Puzzle> {
    let mut board = Board::with_layout(Rc::new(layout.clone()));
    let mut digs = vec![first_dig];
    while !digs.is_empty() {
        for &cell in &digs {
            // Refused only if an opening has already spread to the cell.
            let _ = board.play(MoveKind::Dig, cell);
        }
        let position = Position::from(&board);
        let analysis = analyse(&position).ok()?;
        let safe: Vec<CellId> = analysis.safe_cells().collect();
        let (easy_digs, easy_mines): (Vec<_>, Vec<_>) = decided_by_counting(&position, &analysis)
            .into_iter()
            .partition(|cell| safe.contains(cell));
        if Grade::of(&position, &analysis)? == grade {
            // Finding the obvious mines is the whole of the first grade, and only a chore after it.
            let flags = if grade == Grade::Counting {
                Vec::new()
            } else {
                easy_mines
            };
            let wrong_choices = SIDE * SIDE - board.opened() - flags.len() - safe.len();
            if wrong_choices >= LEAST_WRONG_CHOICES
                && is_teachable(&prove(&position, &analysis, &flags, &safe, None))
            {
                for flag in flags {
                    board.play(MoveKind::Flag, flag).ok()?;
                }
                return Some(Puzzle::new(Goal::Dig, &layout, &board, &analysis));
            }
        }
        digs = if easy_digs.is_empty() {
            safe
        } else {
            easy_digs
        };
    }
    None
}

fn is_teachable(steps: &[Step]) -> bool {
    let is_opaque = |step: &Step| {
        matches!(
            step.rule,
            Rule::Contradiction { chain: None, .. } | Rule::CountContradiction { .. }
        )
    };
    steps.len() <= MOST_STEPS && !steps.iter().any(is_opaque)
}
