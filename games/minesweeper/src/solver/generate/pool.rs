//! A set of unknown cells to pick from at random.

use rand::{Rng, RngExt};

use crate::solver::deduce::{Deducer, State};
use crate::solver::grid::{Grid, Spot};

/// The cost of picking a cell and looking around it, in cells visited.
const PICK_WORK: usize = 10;

pub struct Pool {
    spots: Vec<Spot>,
    was_added: Vec<bool>,
    work: usize,
}

impl Pool {
    pub fn new(grid: Grid) -> Self {
        Self {
            spots: Vec::new(),
            was_added: vec![false; grid.len()],
            work: 0,
        }
    }

    pub fn add(&mut self, spot: Spot) {
        self.work += 1;
        if !self.was_added[spot] {
            self.was_added[spot] = true;
            self.spots.push(spot);
        }
    }

    /// The cells in random order. Those that have become known leave the pool on the way.
    pub fn shuffled(
        &mut self,
        deducer: &Deducer,
        rng: &mut impl Rng,
    ) -> impl Iterator<Item = Spot> {
        let mut drawn = 0;
        std::iter::from_fn(move || {
            while drawn < self.spots.len() {
                self.work += PICK_WORK;
                let pick = rng.random_range(drawn..self.spots.len());
                let spot = self.spots[pick];
                if deducer.state(spot) == State::Unknown {
                    self.spots.swap(drawn, pick);
                    drawn += 1;
                    return Some(spot);
                }
                self.spots.swap_remove(pick);
            }
            None
        })
    }

    /// The cells visited since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }
}
