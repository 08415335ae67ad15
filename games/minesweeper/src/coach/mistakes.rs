//! A player's own mistakes, as puzzles.

use std::rc::Rc;

use crc::{CRC_64_XZ, Crc, NoTable};

use super::puzzle::opened_cells;
use super::{Goal, Puzzle};
use crate::solver::{Analysis, Chance, Judgement, Position, analyse, prove, review};
use crate::{Board, CellId, Face, Game, Layout, Replay, Size};

/// The sides of the windows that are tried: what fits a phone, then what nearly does.
const WINDOW_SIDES: [usize; 2] = [8, 10];
/// A game of wild clicks would else fill the practice by itself.
const MOST_MISTAKES: usize = 10;

/// A safe cell is about the same spot as a slip if it is this close, or else one of the closest.
const SAME_SPOT: usize = 2;

pub struct OwnMistake {
    /// It comes from the board and the move, so a game that was played on from the past shares it
    /// with the first.
    pub id: u64,
    /// The move's number, from 1.
    pub number: usize,
    /// The cell that was dug, on the puzzle's board.
    pub cell: CellId,
    pub puzzle: Puzzle,
}

/// Puzzles from a game's last mistakes: digging a provable mine, or guessing without need.
pub fn mistakes(game: &Game) -> Vec<OwnMistake> {
    let Some((replay, layout)) = Replay::new(game).zip(game.layout()) else {
        return Vec::new();
    };
    let mut judgements = review(game, 0, &mut |_| {});
    judgements.retain(|judged| judged.verdict.is_mistake());
    let last = &judgements[judgements.len().saturating_sub(MOST_MISTAKES)..];
    let own_mistake = |&Judgement { number, cell, .. }: &Judgement| {
        let whole = Mistake::new(replay.board_at(number - 1), cell)?;
        let mistake = whole
            .cropped()
            .filter(|cropped| cropped.puzzle().is_some())
            .unwrap_or(whole);
        let name = [
            layout.bits(),
            &(number as u32).to_le_bytes(),
            &(cell.index() as u32).to_le_bytes(),
        ]
        .concat();
        let id = Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(&name);
        Some(OwnMistake {
            id,
            number,
            cell: mistake.cell,
            puzzle: mistake.puzzle()?,
        })
    };
    last.iter().filter_map(own_mistake).collect()
}

/// A position, and the cell that should not have been dug in it.
struct Mistake {
    layout: Rc<Layout>,
    board: Board,
    position: Position,
    analysis: Analysis,
    cell: CellId,
}

/// A rectangle of a board.
#[derive(Clone, Copy)]
struct Window {
    whole: Size,
    size: Size,
    left: usize,
    top: usize,
}

impl Window {
    fn on_whole(self, cell: CellId) -> CellId {
        self.whole.nearest(
            self.left + self.size.column(cell),
            self.top + self.size.row(cell),
        )
    }

    fn within(self, cell: CellId) -> Option<CellId> {
        self.size.cell(
            self.whole.column(cell).checked_sub(self.left)?,
            self.whole.row(cell).checked_sub(self.top)?,
        )
    }
}

impl Mistake {
    fn new(board: Board, cell: CellId) -> Option<Self> {
        let position = Position::from(&board);
        Some(Self {
            layout: board.layout()?.clone(),
            analysis: analyse(&position).ok()?,
            position,
            board,
            cell,
        })
    }

    /// It asks for a safe cell at the same spot. A provable mine that has none there is to be
    /// flagged instead.
    fn puzzle(&self) -> Option<Puzzle> {
        let size = self.board.size();
        let nearest = self
            .analysis
            .safe_cells()
            .map(|safe| size.distance(safe, self.cell))
            .min();
        let puzzle = |goal| Puzzle::new(goal, &self.layout, &self.board, &self.analysis);
        if self.analysis.chance(self.cell) == Chance::Mine
            && nearest.is_none_or(|distance| distance > SAME_SPOT)
        {
            return Some(puzzle(Goal::Flag).within(&[self.cell]));
        }
        let reach = nearest?.max(SAME_SPOT);
        let spot: Vec<CellId> = size
            .cells()
            .filter(|&cell| size.distance(cell, self.cell) <= reach)
            .collect();
        Some(puzzle(Goal::Dig).within(&spot))
    }

    /// The same mistake on a small board of its own, if a window holds all that matters.
    fn cropped(&self) -> Option<Self> {
        let whole = self.board.size();
        let essential = self.essential_cells()?;
        let windows = WINDOW_SIDES
            .into_iter()
            .flat_map(|side| windows_around(whole, self.cell, side));
        windows
            .filter(|window| essential.iter().all(|&cell| window.within(cell).is_some()))
            .find_map(|window| self.crop(window))
    }

    /// The dug cell, and the covered cells and numbers in the proofs of what should have been seen:
    /// that it was a mine, and that the nearest safe cell was safe. `None` if they take the total.
    fn essential_cells(&self) -> Option<Vec<CellId>> {
        let size = self.board.size();
        let mine = Some(self.cell).filter(|&cell| self.analysis.chance(cell) == Chance::Mine);
        let safe = self
            .analysis
            .safe_cells()
            .min_by_key(|&safe| size.distance(safe, self.cell));
        let mut cells = vec![self.cell];
        for goal in [mine, safe].into_iter().flatten() {
            for step in prove(&self.position, &self.analysis, &[], &[goal], None) {
                if step.uses_total() {
                    return None;
                }
                let around = step
                    .numbers
                    .iter()
                    .flat_map(|&number| size.neighbours(number));
                cells.extend(around.filter(|&cell| self.position.number(cell).is_none()));
                cells.extend(step.numbers);
            }
        }
        Some(cells)
    }

    /// The window as a board of its own: its edge numbers and its total count only the mines
    /// inside. `None` if that decides a cell that the player could not, or leaves a 0 beside a
    /// covered cell.
    fn crop(&self, window: Window) -> Option<Self> {
        let inside = |cells: Vec<CellId>| {
            cells
                .into_iter()
                .filter_map(|cell| window.within(cell))
                .collect::<Vec<_>>()
        };
        let layout = Layout::from_fn(window.size, |cell| {
            self.layout.is_mine(window.on_whole(cell))
        })
        .ok()?;
        let board = Board::arranged(
            Rc::new(layout),
            &inside(opened_cells(&self.board)),
            &inside(flagged_cells(&self.board)),
        );
        let cropped = Self::new(board, window.within(self.cell)?)?;

        let is_honest = cropped
            .analysis
            .chances()
            .all(|(cell, chance)| match chance {
                Chance::Safe | Chance::Mine => {
                    chance == self.analysis.chance(window.on_whole(cell))
                }
                Chance::Open | Chance::Unsure(_) => true,
            });
        let is_new_zero = |cell| {
            cropped.position.number(cell) == Some(0)
                && self.position.number(window.on_whole(cell)) != Some(0)
        };
        let mut beside_new_zeros = window
            .size
            .cells()
            .filter(|&cell| is_new_zero(cell))
            .flat_map(|cell| window.size.neighbours(cell));
        let looks_real = beside_new_zeros.all(|cell| cropped.position.number(cell).is_some());
        (is_honest && looks_real).then_some(cropped)
    }
}

/// Every square of `side`, or as much as the board has, that holds `cell`: the most centred first.
fn windows_around(whole: Size, cell: CellId, side: usize) -> Vec<Window> {
    let Some(size) = Size::new(side.min(whole.width()), side.min(whole.height())) else {
        return Vec::new();
    };
    let middle = size.nearest(size.width() / 2, size.height() / 2);
    let window_with_cell_at = |place| {
        let left = whole.column(cell).checked_sub(size.column(place))?;
        let top = whole.row(cell).checked_sub(size.row(place))?;
        let fits = left + size.width() <= whole.width() && top + size.height() <= whole.height();
        fits.then_some(Window {
            whole,
            size,
            left,
            top,
        })
    };
    let ring = |distance| {
        size.cells()
            .filter(move |&place| size.distance(place, middle) == distance)
    };
    (0..side)
        .flat_map(ring)
        .filter_map(window_with_cell_at)
        .collect()
}

fn flagged_cells(board: &Board) -> Vec<CellId> {
    board
        .size()
        .cells()
        .filter(|&cell| board.face(cell) == Face::Flag)
        .collect()
}
