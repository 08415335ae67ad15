//! A layout under construction, with a solver playing it.

use rand::Rng;

use crate::layout::{draw, minable_cells};
use crate::solver::deduce::Deducer;
use crate::solver::grid::{Grid, Spot};
use crate::{CellId, Config, Layout};

pub struct Field {
    pub config: Config,
    pub deducer: Deducer,
    /// Where a mine may go.
    pub minable: Vec<Spot>,
    grid: Grid,
    start: Spot,
    covered: Deducer,
    is_mine: Vec<bool>,
    numbers: Vec<i8>,
}

impl Field {
    pub fn new(config: Config, first_dig: CellId) -> Self {
        let grid = Grid::new(config.size());
        let covered = Deducer::covered(grid);
        Self {
            config,
            deducer: covered.clone(),
            minable: minable_cells(config, first_dig).into_iter().map(|cell| grid.spot(cell)).collect(),
            grid,
            start: grid.spot(first_dig),
            covered,
            is_mine: vec![false; grid.len()],
            numbers: vec![0; grid.len()],
        }
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.is_mine[spot]
    }

    pub fn layout(&self) -> Layout {
        let mines = self.minable.iter().filter(|&&spot| self.is_mine[spot]);
        Layout::with_mines(self.config, &mines.map(|&spot| self.grid.cell(spot)).collect::<Vec<_>>())
    }

    pub fn draw(&mut self, rng: &mut impl Rng) {
        self.is_mine.fill(false);
        self.numbers.fill(0);
        draw(&mut self.minable, self.config.mines(), rng);
        for index in 0..self.config.mines() {
            self.set(self.minable[index], true);
        }
    }

    /// Exchanges a mine and a safe cell, and lets the solver go on as if it had always been so.
    pub fn swap(&mut self, a: Spot, b: Spot) {
        for spot in [a, b] {
            self.set(spot, !self.is_mine[spot]);
            self.deducer.edit(spot, self.is_mine[spot]);
        }
    }

    pub fn solve_from_start(&mut self) -> bool {
        self.deducer.clone_from(&self.covered);
        self.deducer.load_numbers(&self.numbers);
        self.deducer.settle(self.start, false);
        self.deducer.open(self.start);
        self.solve_on()
    }

    /// Plays until stuck, and says whether the rest is all mines or all safe.
    pub fn solve_on(&mut self) -> bool {
        while let Some(step) = self.deducer.next_step() {
            for (spot, is_mine) in step.findings(self.grid) {
                self.deducer.settle(spot, is_mine);
                if !is_mine {
                    self.deducer.open(spot);
                }
            }
        }
        self.mines_left() == 0 || self.mines_left() == self.deducer.unknown_cells()
    }

    pub fn mines_left(&self) -> usize {
        self.config.mines() - self.deducer.known_mines()
    }

    fn set(&mut self, spot: Spot, is_mine: bool) {
        self.is_mine[spot] = is_mine;
        for other in self.grid.around(spot) {
            self.numbers[other] += if is_mine { 1 } else { -1 };
        }
    }
}
