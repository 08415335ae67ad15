//! The daily board, as docs/formats.md defines it.
//!
//! Every release must deal the same board for a date, so this file uses neither `rand` nor the
//! solver, and nothing in it may be improved.

use std::rc::Rc;

use crate::{CellId, Config, Game, Layout, Occasion, Preset, Size};
use calendar::Day;

const CONFIG: Config = Preset::Intermediate.config();

impl Game {
    /// The board of `day`, with its starting cell.
    pub fn daily(day: Day) -> Self {
        let mut random = SplitMix64(day.0.into());
        loop {
            let (start, layout) = draw(&mut random);
            if needs_no_guess(&layout, start) {
                return Self {
                    start: Some(start),
                    occasion: Occasion::Daily(day),
                    ..Self::on_layout(Rc::new(layout))
                };
            }
        }
    }
}

struct SplitMix64(u64);

impl SplitMix64 {
    fn cell(&mut self) -> CellId {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        // The top byte names one of the 256 cells. The generator's last step does not change it.
        CellId::new((mixed >> 56) as usize)
    }
}

fn draw(random: &mut SplitMix64) -> (CellId, Layout) {
    let start = random.cell();
    let mut mines = Vec::new();
    while mines.len() < CONFIG.mines() {
        let cell = random.cell();
        if CONFIG.size().distance(cell, start) > 1 && !mines.contains(&cell) {
            mines.push(cell);
        }
    }
    (start, Layout::with_mines(CONFIG, &mines))
}

/// What an open number says: this many of these undecided cells are mines.
#[derive(Default)]
struct Clue {
    cells: Vec<CellId>,
    mines: usize,
}

/// Whether one number at a time, or two together, decide every safe cell.
fn needs_no_guess(layout: &Layout, start: CellId) -> bool {
    let size = layout.size();
    let mut is_decided = vec![false; size.area()];
    let mut news = vec![start];
    while !news.is_empty() {
        for cell in news.drain(..) {
            is_decided[cell.index()] = true;
        }
        let clues = clues(layout, size, &is_decided);
        for first in &clues {
            for second in &clues {
                apply_rule(first, second, &mut news);
            }
        }
    }
    size.cells()
        .all(|cell| is_decided[cell.index()] || layout.is_mine(cell))
}

/// They begin with an empty clue. Paired with that, a number is read on its own.
fn clues(layout: &Layout, size: Size, is_decided: &[bool]) -> Vec<Clue> {
    let mut clues = vec![Clue::default()];
    for number in size
        .cells()
        .filter(|&cell| is_decided[cell.index()] && !layout.is_mine(cell))
    {
        let mut clue = Clue::default();
        for cell in size
            .neighbours(number)
            .filter(|cell| !is_decided[cell.index()])
        {
            clue.cells.push(cell);
            clue.mines += usize::from(layout.is_mine(cell));
        }
        if !clue.cells.is_empty() {
            clues.push(clue);
        }
    }
    clues
}

/// If `first` needs as many more mines than `second` as it has cells of its own, those are all
/// mines, and the cells that only `second` has are all safe.
fn apply_rule(first: &Clue, second: &Clue, decided: &mut Vec<CellId>) {
    let own_cells = first
        .cells
        .iter()
        .filter(|cell| !second.cells.contains(cell))
        .count();
    if first.mines == second.mines + own_cells {
        for &cell in first.cells.iter().chain(&second.cells) {
            if first.cells.contains(&cell) != second.cells.contains(&cell) {
                decided.push(cell);
            }
        }
    }
}
