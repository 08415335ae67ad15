//! How hard a board is, and how well it was played.

use crate::{CellId, Face, Game, Layout, MoveKind, Phase};

/// The fewest clicks that clear a board without chording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// 3BV: the openings, plus the safe cells that touch no opening.
    pub bbbv: u32,
    pub openings: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub millis: u32,
    pub bbbv: u32,
    /// The part of `bbbv` that was cleared: all of it after a win.
    pub solved: u32,
    pub clicks: u32,
}

/// A game's clicks, by the mouse button that such a move takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chord: u32,
    /// Clicks of any kind that did nothing.
    pub wasted: u32,
}

impl Stats {
    /// 3BV per second, in hundredths. `None` if no time has passed.
    pub fn speed_in_hundredths(self) -> Option<u32> {
        rounded_ratio(u64::from(self.solved) * 100_000, self.millis)
    }

    /// 3BV per click, in percent. Chording can take it past 100.
    pub fn efficiency(self) -> Option<u32> {
        rounded_ratio(u64::from(self.solved) * 100, self.clicks)
    }

    /// The time that the whole board would have taken at this speed. `None` without a speed.
    pub fn estimated_millis(self) -> Option<u32> {
        rounded_ratio(u64::from(self.millis) * u64::from(self.bbbv), self.solved)
            .filter(|&millis| millis > 0)
    }
}

fn rounded_ratio(dividend: u64, divisor: u32) -> Option<u32> {
    let divisor = u64::from(divisor);
    (dividend + divisor / 2)
        .checked_div(divisor)?
        .try_into()
        .ok()
}

impl Layout {
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty_of(&|_| true)
    }

    /// Counts only the openings and lone cells that are wholly `included`.
    fn difficulty_of(&self, included: &dyn Fn(CellId) -> bool) -> Difficulty {
        let size = self.size();
        let empty: Vec<bool> = size
            .cells()
            .map(|cell| !self.is_mine(cell) && self.mines_around(cell) == 0)
            .collect();
        let mut in_opening = vec![false; size.area()];
        let mut openings = 0;
        for first in size.cells().filter(|cell| empty[cell.index()]) {
            if in_opening[first.index()] {
                continue;
            }
            in_opening[first.index()] = true;
            let mut pending = vec![first];
            let mut whole = true;
            while let Some(cell) = pending.pop() {
                whole &= included(cell);
                for other in size.neighbours(cell) {
                    if !in_opening[other.index()] && empty[other.index()] {
                        pending.push(other);
                    }
                    in_opening[other.index()] = true;
                }
            }
            openings += u32::from(whole);
        }
        let lone = size
            .cells()
            .filter(|&cell| !self.is_mine(cell) && !in_opening[cell.index()] && included(cell));
        Difficulty {
            bbbv: openings + lone.count() as u32,
            openings,
        }
    }
}

impl Game {
    /// `None` until the mines are laid.
    pub fn stats(&self) -> Option<Stats> {
        let layout = self.layout()?;
        Some(Stats {
            millis: self.elapsed(),
            bbbv: layout.difficulty().bbbv,
            solved: layout
                .difficulty_of(&|cell| matches!(self.board.face(cell), Face::Open(_)))
                .bbbv,
            clicks: self.wasted_clicks.saturating_add(self.moves.len() as u32),
        })
    }

    pub fn clicks(&self) -> Clicks {
        let mut clicks = Clicks {
            wasted: self.wasted_clicks,
            ..Clicks::default()
        };
        for step in self.moves() {
            match step.kind {
                MoveKind::Dig => clicks.left += 1,
                MoveKind::Chord => clicks.chord += 1,
                MoveKind::Flag | MoveKind::Question | MoveKind::Unmark => clicks.right += 1,
            }
        }
        clicks
    }

    pub fn is_no_flag_win(&self) -> bool {
        self.phase() == Phase::Won && self.clicks().right == 0
    }
}
