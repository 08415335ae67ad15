//! The lessons, as tiny boards.

use serde::{Deserialize, Serialize};

use super::{Goal, Puzzle};
use crate::{CellId, Layout, Size};

/// Saved progress names a lesson by its place here, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    Counting,
    Flags,
    Chording,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reducing,
    MineCount,
    Guessing,
}

impl Lesson {
    /// In the order in which they are taught.
    pub const ALL: [Self; 10] = [
        Self::Counting,
        Self::Flags,
        Self::Chording,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reducing,
        Self::MineCount,
        Self::Guessing,
    ];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// A name for addresses.
    pub fn key(self) -> &'static str {
        match self {
            Self::Counting => "counting",
            Self::Flags => "flags",
            Self::Chording => "chording",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reducing => "reducing",
            Self::MineCount => "mine-count",
            Self::Guessing => "guessing",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.key() == key)
    }

    /// A digit is open and `F` a flagged mine. Of the covered cells, `D` is right to dig and `M` a
    /// provable mine; `*` and `.` are a mine and a safe cell that nothing proves.
    #[rustfmt::skip]
    pub fn picture(self) -> (Goal, &'static [&'static str]) {
        match self {
            Self::Counting => (Goal::DigAll, &[
                "DM11MD",
                "111111",
                "000000",
            ]),
            Self::Flags => (Goal::FlagAll, &[
                "1M2MMD",
                "112221",
                "000000",
            ]),
            Self::Chording => (Goal::Chord, &[
                "01DDD",
                "01F1D",
                "0111D",
            ]),
            Self::OneOne => (Goal::DigAll, &[
                "*.D*.",
                "11111",
                "00000",
            ]),
            Self::OneTwo => (Goal::FlagAll, &[
                "*.M*.",
                "12221",
                "00000",
            ]),
            Self::OneTwoOne => (Goal::DigAll, &[
                "MDM",
                "121",
                "000",
            ]),
            Self::OneTwoTwoOne => (Goal::DigAll, &[
                "DMMD",
                "1221",
                "0000",
            ]),
            Self::Reducing => (Goal::DigAll, &[
                "*.D*.",
                "12221",
                "01F10",
                "01110",
            ]),
            Self::MineCount => (Goal::DigAll, &[
                "DDF2",
                "*.F3",
                "13F2",
                "0111",
            ]),
            Self::Guessing => (Goal::Guess, &[
                "1D.",
                "D**",
                "*.2",
            ]),
        }
    }

    pub fn puzzle(self) -> Puzzle {
        let (goal, rows) = self.picture();
        let size = Size::new(rows[0].len(), rows.len()).expect("a lesson is a small rectangle");
        let symbol = |cell| char::from(rows[size.row(cell)].as_bytes()[size.column(cell)]);
        let cells =
            |symbols: &str| -> Vec<CellId> { size.cells().filter(|&cell| symbols.contains(symbol(cell))).collect() };
        let layout = Layout::from_fn(size, |cell| cells("FM*").contains(&cell)).expect("a lesson has a mine");
        Puzzle { goal, layout, opened: cells("012345678"), flags: cells("F"), digs: cells("D"), mines: cells("FM") }
    }
}
