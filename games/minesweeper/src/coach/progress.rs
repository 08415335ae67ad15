//! How far a player has come.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Grade, Lesson};

/// This many successes more than failures lead to the next grade.
const POINTS_PER_GRADE: u8 = 3;
/// Far more than anybody solves. It keeps a made-up file from taking minutes.
const MOST_MISTAKES: usize = 10_000;
const MOST_POINTS: u8 = Grade::ALL.len() as u8 * POINTS_PER_GRADE - 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// A bit for each lesson that is done.
    lessons: u32,
    points: u8,
    practice_solved: u32,
    mistakes_solved: Vec<u64>,
}

impl Progress {
    pub fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split(' ');
        Some(Self {
            lessons: fields.next()?.parse().ok()?,
            points: fields.next()?.parse().ok()?,
            practice_solved: fields.next()?.parse().ok()?,
            mistakes_solved: fields.map(|id| id.parse().ok()).collect::<Option<_>>()?,
        })
    }

    pub fn is_done(&self, lesson: Lesson) -> bool {
        self.lessons & bit(lesson) != 0
    }

    pub fn finish(&mut self, lesson: Lesson) {
        self.lessons |= bit(lesson);
    }

    /// The first that is not done.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL
            .into_iter()
            .find(|&lesson| !self.is_done(lesson))
    }

    pub fn grade(&self) -> Grade {
        Grade::ALL[usize::from(self.points.min(MOST_POINTS) / POINTS_PER_GRADE)]
    }

    pub fn practice_solved(&self) -> u32 {
        self.practice_solved
    }

    /// Call once for each practice puzzle. It is a success if it was solved with no wrong move or
    /// hint.
    pub fn record_practice(&mut self, is_success: bool) {
        let points = if is_success {
            self.points.saturating_add(1)
        } else {
            self.points.saturating_sub(1)
        };
        self.points = points.min(MOST_POINTS);
        self.practice_solved = self.practice_solved.saturating_add(is_success.into());
    }

    /// Call once for each own mistake that is solved. It comes back unless that was with no wrong
    /// move or hint.
    pub fn record_mistake(&mut self, id: u64, is_success: bool) {
        if is_success {
            self.practice_solved = self.practice_solved.saturating_add(1);
            self.solve_mistake(id);
        }
    }

    /// `id` is the caller's name for one mistake of one game.
    pub fn is_mistake_solved(&self, id: u64) -> bool {
        self.mistakes_solved.contains(&id)
    }

    fn solve_mistake(&mut self, id: u64) {
        if self.mistakes_solved.len() < MOST_MISTAKES && !self.is_mistake_solved(id) {
            self.mistakes_solved.push(id);
        }
    }

    /// Keeps the further of the two in every respect, so restoring a backup twice adds nothing.
    pub fn merge(&mut self, other: &Self) {
        self.lessons |= other.lessons;
        self.points = self.points.max(other.points);
        self.practice_solved = self.practice_solved.max(other.practice_solved);
        for &id in &other.mistakes_solved {
            self.solve_mistake(id);
        }
    }
}

/// Numbers between spaces: the lessons' bits, the points, the puzzles solved, then each solved
/// mistake.
impl fmt::Display for Progress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{} {} {}",
            self.lessons, self.points, self.practice_solved
        )?;
        self.mistakes_solved
            .iter()
            .try_for_each(|id| write!(formatter, " {id}"))
    }
}

fn bit(lesson: Lesson) -> u32 {
    1 << lesson as u32
}
