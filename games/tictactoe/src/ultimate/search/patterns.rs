//! What each arrangement of one small board is worth. The tables are built when a search starts,
//! so they add nothing to the download.

use super::weights::{Weights, by_count};
use crate::squares::{LINES, Squares};
use crate::{Grid, Mark, Square};

/// The claim on a small board that is won.
pub(super) const FULL_CLAIM: i32 = 255;

/// One side's hold on one small board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Prospect {
    /// Roughly the chance of winning it. It is 0 only if that has become impossible.
    pub claim: u8,
    /// One more move would win it.
    pub is_threat: bool,
}

pub(super) struct Patterns {
    /// For each set of squares, its bits read in base 3.
    ternary: Vec<u16>,
    /// For each set of squares, those that would complete a line.
    completing: Vec<Squares>,
    /// X's and O's, for each of the 3^9 grids.
    prospects: Vec<[Prospect; 2]>,
}

impl Patterns {
    pub fn new(weights: &Weights) -> Self {
        let ternary = |set: Squares| {
            set.iter()
                .map(|square| 3_u16.pow(square.index() as u32))
                .sum()
        };
        let completing = |set: Squares| {
            Square::all()
                .filter(|&square| (set | Squares::only(square)).has_line())
                .collect()
        };
        let mut patterns = Self {
            ternary: Squares::every_set().map(ternary).collect(),
            completing: Squares::every_set().map(completing).collect(),
            prospects: vec![Default::default(); 3_usize.pow(9)],
        };
        for x in Squares::every_set() {
            for o in Squares::every_set().filter(|o| !o.meets(x)) {
                let index = patterns.index(x, o);
                patterns.prospects[index] = [
                    patterns.appraise(x, o, weights),
                    patterns.appraise(o, x, weights),
                ];
            }
        }
        patterns
    }

    pub fn prospects(&self, grid: Grid) -> [Prospect; 2] {
        self.prospects[self.index(grid.held_by(Mark::X), grid.held_by(Mark::O))]
    }

    /// The squares, taken or not, that would complete a line with those `held`.
    pub fn completing(&self, held: Squares) -> Squares {
        self.completing[held.index()]
    }

    fn index(&self, x: Squares, o: Squares) -> usize {
        usize::from(self.ternary[x.index()] + 2 * self.ternary[o.index()])
    }

    fn appraise(&self, ours: Squares, theirs: Squares, weights: &Weights) -> Prospect {
        if ours.has_line() {
            return Prospect {
                claim: FULL_CLAIM as u8,
                is_threat: false,
            };
        }
        if theirs.has_line() || !(!theirs).has_line() {
            return Prospect::default();
        }
        let our_wins = (self.completing(ours) & !theirs).len();
        let their_wins = (self.completing(theirs) & !ours).len();
        let mut claim = by_count(&by_count(&weights.claim, our_wins), their_wins);
        for (side, (held, blocked)) in [(ours, theirs), (theirs, ours)].into_iter().enumerate() {
            for line in LINES.into_iter().filter(|line| !line.meets(blocked)) {
                claim += weights.claim_per_unblocked_line[side];
                if (line & held).len() == 1 {
                    claim += weights.claim_per_started_line[side];
                }
            }
        }
        Prospect {
            claim: claim.clamp(1, FULL_CLAIM - 1) as u8,
            is_threat: our_wins > 0,
        }
    }
}
