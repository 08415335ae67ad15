//! The lessons, by name. What they say is in `script`.

use serde::{Deserialize, Serialize};

use super::{Exercise, script};

/// Saved progress names a lesson by its place here, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

    pub fn exercises(self) -> Vec<Exercise> {
        script::tasks(self)
            .iter()
            .map(script::Task::exercise)
            .collect()
    }
}
