//! A layout under construction, with a solver playing it.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::layout::minable_cells;
use crate::solver::deduce::{Deducer, State};
use crate::solver::grid::{Grid, Spot};
use crate::{CellId, Config, Layout};

/// The cost of laying or lifting a mine, in cells visited.
const SET_WORK: usize = 9;

pub struct Field {
    pub config: Config,
    pub deducer: Deducer,
    /// Where a mine may go.
    pub minable: Vec<Spot>,
    /// The cells that the solver has opened. A repair takes them out as it learns of them.
    pub newly_opened: Vec<Spot>,
    grid: Grid,
    start: Spot,
    covered: Deducer,
    is_mine: Vec<bool>,
    numbers: Vec<i8>,
    work: usize,
}

impl Field {
    pub fn new(config: Config, first_dig: CellId) -> Self {
        let grid = Grid::new(config.size());
        let covered = Deducer::covered(grid);
        Self {
            config,
            deducer: covered.clone(),
            minable: minable_cells(config, first_dig)
                .into_iter()
                .map(|cell| grid.spot(cell))
                .collect(),
            newly_opened: Vec::new(),
            grid,
            start: grid.spot(first_dig),
            covered,
            is_mine: vec![false; grid.len()],
            numbers: vec![0; grid.len()],
            work: 0,
        }
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.is_mine[spot]
    }

    pub fn layout(&self) -> Layout {
        let mines = self.minable.iter().filter(|&&spot| self.is_mine[spot]);
        Layout::with_mines(
            self.config,
            &mines.map(|&spot| self.grid.cell(spot)).collect::<Vec<_>>(),
        )
    }

    pub fn draw(&mut self, rng: &mut impl Rng) {
        self.work += self.grid.len();
        self.is_mine.fill(false);
        self.numbers.fill(0);
        // The sample ends up at the back, after the cells that stay safe.
        let (_, safe) = self.minable.partial_shuffle(rng, self.config.mines());
        for index in safe.len()..self.minable.len() {
            self.set(self.minable[index], true);
        }
    }

    /// Exchanges a mine and a safe cell, and lets the solver go on as if it had always been so.
    pub fn swap(&mut self, a: Spot, b: Spot) {
        for spot in [a, b] {
            self.set(spot, !self.is_mine[spot]);
            self.deducer.edit(spot, self.is_mine[spot]);
            if self.deducer.state(spot) == State::Clue {
                self.newly_opened.push(spot);
            }
        }
    }

    pub fn solve_from_start(&mut self) -> bool {
        self.work += self.deducer.take_work() + self.grid.len();
        self.deducer.clone_from(&self.covered);
        self.newly_opened.clear();
        self.deducer.load_numbers(&self.numbers);
        self.deducer.settle(self.start, false);
        self.open(self.start);
        self.solve_on()
    }

    /// Plays until stuck, and says whether the rest is all mines or all safe.
    pub fn solve_on(&mut self) -> bool {
        while let Some(step) = self.deducer.next_deduction() {
            for (spot, is_mine) in step.findings(self.grid) {
                self.deducer.settle(spot, is_mine);
                if !is_mine {
                    self.open(spot);
                }
            }
        }
        self.mines_left() == 0 || self.mines_left() == self.deducer.unknown_cells()
    }

    pub fn mines_left(&self) -> usize {
        self.config.mines() - self.deducer.known_mines()
    }

    /// The cells visited since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work) + self.deducer.take_work()
    }

    fn open(&mut self, spot: Spot) {
        self.deducer.open(spot);
        self.newly_opened.push(spot);
    }

    fn set(&mut self, spot: Spot, is_mine: bool) {
        self.work += SET_WORK;
        self.is_mine[spot] = is_mine;
        for other in self.grid.around(spot) {
            self.numbers[other] += if is_mine { 1 } else { -1 };
        }
    }
}
