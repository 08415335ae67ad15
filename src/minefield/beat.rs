//! The coach's beats for one position, and which of them is on show.

use minesweeper::coach::Beat;
use minesweeper::solver::{Answer, Question};

use crate::store;

type Inquiry = store::Inquiry<Question, Answer>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coaching {
    pub is_wanted: bool,
    pub inquiry: Option<Inquiry>,
    index: usize,
}

/// A beat, and its place among the others, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownBeat {
    pub beat: Beat,
    pub number: usize,
    pub of: usize,
}

impl ShownBeat {
    pub fn among(beats: &[Beat], index: usize) -> Option<Self> {
        Some(Self { beat: beats.get(index)?.clone(), number: index + 1, of: beats.len() })
    }

    pub fn alone(beat: Beat) -> Self {
        Self { beat, number: 1, of: 1 }
    }
}

impl Coaching {
    /// Another question starts from its first beat.
    pub fn ask(&mut self, question: Option<Question>) {
        Inquiry::ask(&mut self.inquiry, question);
        if self.beats().is_empty() {
            self.index = 0;
        }
    }

    /// Asks, then steps on, and after the last beat puts the hint away. While the answer is on its way, does nothing.
    pub fn press_hint(&mut self) {
        if !self.is_wanted {
            self.is_wanted = true;
        } else if self.index + 1 < self.beats().len() {
            self.index += 1;
        } else if !self.inquiry.as_ref().is_some_and(Inquiry::is_working) {
            *self = Self::default();
        }
    }

    /// Shows the beat with this number, from 1, if there is one.
    pub fn go_to(&mut self, number: usize) {
        if (1..=self.beats().len()).contains(&number) {
            self.index = number - 1;
        }
    }

    pub fn shown(&self) -> Option<ShownBeat> {
        ShownBeat::among(self.beats(), self.index)
    }

    fn beats(&self) -> &[Beat] {
        match self.inquiry.as_ref().and_then(Inquiry::answer) {
            Some(Answer::Beats(beats)) => beats,
            _ => &[],
        }
    }
}
