//! How a lesson is written down: a few tasks, each a tiny board with one thing to do on it.

mod lessons;

use std::rc::Rc;

use language::Phrase;

pub use self::lessons::tasks;
use super::beat::{AT_MOST, EXACTLY};
use super::{Beat, Exercise, Goal, Group, Mark, Puzzle};
use crate::solver::{Position, analyse};
use crate::{Board, CellId, Layout, Size};

pub struct Task {
    goal: Goal,
    /// Rows between slashes. `o` is open, `.` is covered and safe, `*` is a covered mine, and `F` a
    /// flagged one.
    board: &'static str,
    /// The last one asks for the move.
    cues: &'static [Cue],
    /// What is said once the move is made.
    praise: &'static Phrase,
}

/// A sentence, and a picture of the board that says what it marks. The picture is empty if it marks
/// nothing.
///
/// `N` is the number that it speaks of, and `#` a covered cell. `m` is a mine that has been shown,
/// and `?` a likely one. The cells with `1` hold exactly one mine, and those with `<` at most one.
/// Those with `+` are outlined, together with the number.
struct Cue(&'static Phrase, &'static str);

impl Task {
    pub fn exercise(&self) -> Exercise {
        let rows = self.board.split('/');
        let size = Size::new(
            self.board.find('/').unwrap_or(self.board.len()),
            rows.count(),
        )
        .expect("a lesson is a small rectangle");
        let mines = cells_with("*F", self.board, size);
        let layout =
            Layout::from_fn(size, |cell| mines.contains(&cell)).expect("a lesson has a mine");
        let board = Board::arranged(
            Rc::new(layout.clone()),
            &cells_with("o", self.board, size),
            &cells_with("F", self.board, size),
        );
        let position = Position::from(&board);
        let puzzle = Puzzle::new(
            self.goal,
            &layout,
            &board,
            &analyse(&position).expect("a layout fits its own numbers"),
        );

        let mut praise = Beat::saying(self.praise, &[]);
        if self.goal == Goal::Point {
            praise = praise.marking(&puzzle.answers(), Mark::Mine);
        }
        let prompt = self.cues.iter().map(|cue| cue.beat(&position)).collect();
        Exercise {
            puzzle,
            prompt,
            praise,
            mistake: None,
        }
    }
}

impl Cue {
    fn beat(&self, position: &Position) -> Beat {
        let Self(phrase, picture) = *self;
        let cells = |symbols| cells_with(symbols, picture, position.size());
        let mut beat = Beat::saying(phrase, &[])
            .marking(&cells("m"), Mark::KnownMine)
            .marking(&cells("?"), Mark::IfMine)
            .marking(&cells("#+"), Mark::Plain);
        for (group, label) in [(cells("1"), EXACTLY), (cells("<"), AT_MOST)] {
            if !group.is_empty() {
                beat = beat.counting(&group, label, 1);
            }
        }
        if picture.contains('+') {
            beat.groups.push(Group {
                cells: cells("+N"),
                label: None,
            });
        }
        beat.about(&cells("N"), position)
    }
}

fn cells_with(symbols: &str, picture: &str, size: Size) -> Vec<CellId> {
    let cells = size
        .cells()
        .zip(picture.chars().filter(|&symbol| symbol != '/'));
    cells
        .filter(|&(_, symbol)| symbols.contains(symbol))
        .map(|(cell, _)| cell)
        .collect()
}
