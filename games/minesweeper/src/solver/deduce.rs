//! The two rules that people use: one number alone, then two that overlap.
//!
//! Only numbers whose surroundings have changed are looked at again, so solving a board costs
//! about as much as visiting each cell once.

use super::Position;
use super::grid::{Grid, MARGIN, STEPS, Spot, bits};

/// What it costs, in cells visited, to settle a cell and to look for a number's partner.
const SETTLE_WORK: usize = 9;
const PAIR_WORK: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    /// Holds no mine, but shows no number either. The margin is all `Safe`.
    Safe,
    Mine,
    /// Open, with its number in view.
    Clue,
}

/// One use of a rule.
#[derive(Clone, Copy)]
pub struct Deduction {
    /// Sets of cells in the 7x7 window around `centre`, a byte for each row.
    safe: u64,
    mines: u64,
    centre: Spot,
}

impl Deduction {
    /// Each cell that the step decides, and whether it is a mine.
    pub fn findings(self, grid: Grid) -> impl Iterator<Item = (Spot, bool)> {
        bits(self.safe | self.mines).map(move |bit| {
            (
                grid.step(self.centre, (bit as isize % 8 - 3, bit as isize / 8 - 3)),
                self.mines >> bit & 1 == 1,
            )
        })
    }
}

/// A set of neighbours, moved to the middle of a 7x7 window.
const WINDOW: [u64; 256] = {
    let mut table = [0; 256];
    let mut set = 1_usize;
    while set < 256 {
        let (right, down) = STEPS[set.trailing_zeros() as usize];
        table[set] = table[set & (set - 1)] | 1 << ((down + 3) * 8 + right + 3);
        set += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Cell {
    state: State,
    /// A bit for each neighbour that is `Unknown`.
    unknown: u8,
    /// Mines among those neighbours. Meaningful only for a clue.
    need: i8,
    awaits_pairing: bool,
}

#[derive(Clone)]
pub struct Deducer {
    grid: Grid,
    cells: Vec<Cell>,
    singles: Vec<Spot>,
    pairs: Vec<Spot>,
    unknown_cells: usize,
    known_mines: usize,
    work: usize,
}

impl Deducer {
    pub fn new(position: &Position) -> Self {
        let grid = Grid::new(position.size());
        let mut deducer = Self::with_unknown(
            grid,
            position
                .size()
                .cells()
                .map(|cell| position.number(cell).is_none()),
        );
        for (spot, cell) in grid.spots().zip(position.size().cells()) {
            if let Some(number) = position.number(cell) {
                deducer.cells[spot].need = number as i8;
                deducer.open(spot);
            }
        }
        deducer
    }

    /// A board with nothing open.
    pub fn covered(grid: Grid) -> Self {
        Self::with_unknown(grid, std::iter::repeat(true))
    }

    fn with_unknown(grid: Grid, is_unknown: impl Iterator<Item = bool>) -> Self {
        let mut cells = vec![
            Cell {
                state: State::Safe,
                unknown: 0,
                need: 0,
                awaits_pairing: false
            };
            grid.len()
        ];
        let mut unknown_cells = 0;
        for (spot, _) in grid
            .spots()
            .zip(is_unknown)
            .filter(|&(_, is_unknown)| is_unknown)
        {
            cells[spot].state = State::Unknown;
            unknown_cells += 1;
            for (direction, other) in grid.around(spot).into_iter().enumerate() {
                cells[other].unknown |= 0x80 >> direction;
            }
        }
        Self {
            grid,
            cells,
            singles: Vec::new(),
            pairs: Vec::new(),
            unknown_cells,
            known_mines: 0,
            work: 0,
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn state(&self, spot: Spot) -> State {
        self.cells[spot].state
    }

    pub fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    pub fn known_mines(&self) -> usize {
        self.known_mines
    }

    /// The cells visited since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// How many of a clue's unknown neighbours are mines. Out of range in an impossible position.
    pub fn need(&self, clue: Spot) -> i8 {
        self.cells[clue].need
    }

    pub fn can_be_met(&self, clue: Spot) -> bool {
        (0..=self.unknown_count(clue)).contains(&self.need(clue))
    }

    pub fn unknown_count(&self, spot: Spot) -> i8 {
        self.cells[spot].unknown.count_ones() as i8
    }

    pub fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        let around = self.grid.around(spot);
        bits(self.cells[spot].unknown.into()).map(move |direction| around[direction])
    }

    /// Whether `spot` is a number that still touches an unknown cell.
    pub fn is_frontier(&self, spot: Spot) -> bool {
        self.cells[spot].state == State::Clue && self.cells[spot].unknown != 0
    }

    /// Sets the numbers that cells will show once opened. Until then they are not looked at.
    pub fn load_numbers(&mut self, numbers: &[i8]) {
        self.cells
            .iter_mut()
            .zip(numbers)
            .for_each(|(cell, &number)| cell.need = number);
    }

    /// Records what an unknown cell is.
    pub fn settle(&mut self, spot: Spot, is_mine: bool) {
        self.cells[spot].state = if is_mine { State::Mine } else { State::Safe };
        self.work += SETTLE_WORK;
        self.unknown_cells -= 1;
        self.known_mines += usize::from(is_mine);
        for (direction, other) in self.grid.around(spot).into_iter().enumerate() {
            self.cells[other].unknown &= !(0x80 >> direction);
            self.cells[other].need -= i8::from(is_mine);
            self.reconsider(other);
        }
    }

    /// Brings a safe cell's number into view.
    pub fn open(&mut self, spot: Spot) {
        self.cells[spot].state = State::Clue;
        self.reconsider(spot);
    }

    /// Follows a change to the board itself: a mine put at `spot`, or taken from it.
    pub fn edit(&mut self, spot: Spot, is_mine: bool) {
        match self.state(spot) {
            State::Unknown => {
                for other in self.grid.around(spot) {
                    self.cells[other].need += if is_mine { 1 } else { -1 };
                    self.reconsider(other);
                }
            }
            _ if is_mine => {
                self.known_mines += 1;
                self.cells[spot].state = State::Mine;
            }
            _ => {
                self.known_mines -= 1;
                self.open(spot);
            }
        }
    }

    /// The simplest step that decides something. The caller settles its findings.
    pub fn next_deduction(&mut self) -> Option<Deduction> {
        while let Some(clue) = self.singles.pop() {
            let Cell { unknown, need, .. } = self.cells[clue];
            if self.is_frontier(clue) && (need == 0 || need == self.unknown_count(clue)) {
                let cells = WINDOW[usize::from(unknown)];
                let (safe, mines) = if need == 0 { (cells, 0) } else { (0, cells) };
                return Some(Deduction {
                    safe,
                    mines,
                    centre: clue,
                });
            }
        }
        while let Some(&clue) = self.pairs.last() {
            if self.is_frontier(clue) {
                self.work += PAIR_WORK;
                // A clue that yields stays listed, because another partner may yield more.
                if let Some(step) = self.pair(clue) {
                    return Some(step);
                }
            }
            self.cells[clue].awaits_pairing = false;
            self.pairs.pop();
        }
        None
    }

    /// Applies the rules until they find nothing more.
    pub fn exhaust(&mut self) {
        while let Some(step) = self.next_deduction() {
            step.findings(self.grid)
                .for_each(|(spot, is_mine)| self.settle(spot, is_mine));
        }
    }

    #[inline]
    fn reconsider(&mut self, spot: Spot) {
        let cell = &mut self.cells[spot];
        if cell.state != State::Clue || cell.unknown == 0 {
            return;
        }
        if cell.need == 0 || cell.need == cell.unknown.count_ones() as i8 {
            self.singles.push(spot);
        } else if !cell.awaits_pairing {
            cell.awaits_pairing = true;
            self.pairs.push(spot);
        }
    }

    /// If one number needs as many more mines than another as it has cells of its own, those
    /// cells are all mines, and the other's own cells are all safe.
    fn pair(&self, centre: Spot) -> Option<Deduction> {
        const REACH: isize = MARGIN as isize;
        let ours = WINDOW[usize::from(self.cells[centre].unknown)];
        for down in -REACH..=REACH {
            for right in -REACH..=REACH {
                let other = self.grid.step(centre, (right, down));
                if !self.is_frontier(other) {
                    continue;
                }
                let theirs = WINDOW[usize::from(self.cells[other].unknown)]
                    .rotate_left((down * 8 + right) as u32);
                if ours & theirs == 0 || ours == theirs {
                    continue;
                }
                let only_ours = ours & !theirs;
                let only_theirs = theirs & !ours;
                let excess = self.need(centre) - self.need(other);
                if excess == only_ours.count_ones() as i8 {
                    return Some(Deduction {
                        safe: only_theirs,
                        mines: only_ours,
                        centre,
                    });
                }
                if -excess == only_theirs.count_ones() as i8 {
                    return Some(Deduction {
                        safe: only_ours,
                        mines: only_theirs,
                        centre,
                    });
                }
            }
        }
        None
    }
}
