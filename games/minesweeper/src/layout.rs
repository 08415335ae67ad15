//! Where the mines are.

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{CellId, Config, ConfigError, Size};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    config: Config,
    /// A bit for each cell, lowest first: the form in which games are saved after every move.
    bits: Vec<u8>,
}

impl Layout {
    /// The layout with a mine wherever `is_mine` says so.
    pub fn from_fn(size: Size, is_mine: impl Fn(CellId) -> bool) -> Result<Self, ConfigError> {
        let mines: Vec<CellId> = size.cells().filter(|&cell| is_mine(cell)).collect();
        Ok(Self::with_mines(
            Config::new(size.width(), size.height(), mines.len())?,
            &mines,
        ))
    }

    /// A uniform choice among the layouts that spare `first_dig` and, given room, its neighbours.
    pub fn random(config: Config, first_dig: CellId, rng: &mut impl Rng) -> Self {
        let mut places = minable_cells(config, first_dig);
        let (mines, _) = places.partial_shuffle(rng, config.mines());
        Self::with_mines(config, mines)
    }

    pub(crate) fn with_mines(config: Config, mines: &[CellId]) -> Self {
        let mut bits = vec![0; config.size().area().div_ceil(8)];
        for mine in mines {
            bits[mine.index() / 8] |= 1 << (mine.index() % 8);
        }
        Self { config, bits }
    }

    pub fn config(&self) -> Config {
        self.config
    }

    pub fn size(&self) -> Size {
        self.config.size()
    }

    pub fn is_mine(&self, cell: CellId) -> bool {
        self.bits[cell.index() / 8] >> (cell.index() % 8) & 1 == 1
    }

    pub fn mines(&self) -> impl Iterator<Item = CellId> {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }

    pub fn mines_around(&self, cell: CellId) -> u8 {
        self.size()
            .neighbours(cell)
            .filter(|&other| self.is_mine(other))
            .count() as u8
    }

    pub(crate) fn bits(&self) -> &[u8] {
        &self.bits
    }
}

/// The cells that may hold a mine when the game starts at `first_dig`.
pub(crate) fn minable_cells(config: Config, first_dig: CellId) -> Vec<CellId> {
    let size = config.size();
    let mut spared = vec![first_dig];
    if size.neighbours(first_dig).count() < config.safe_cells() {
        spared.extend(size.neighbours(first_dig));
    }
    size.cells().filter(|cell| !spared.contains(cell)).collect()
}
