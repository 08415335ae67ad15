//! The coach's slides for one position, and which of them is on show.

use minesweeper::coach::Slide;
use minesweeper::solver::{Answer, Question};

use crate::store;

type Inquiry = store::Inquiry<Question, Answer>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coaching {
    pub is_wanted: bool,
    pub inquiry: Option<Inquiry>,
    index: usize,
}

/// A slide, and its place among the others, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told {
    pub slide: Slide,
    pub number: usize,
    pub of: usize,
}

impl Coaching {
    pub fn wanted() -> Self {
        Self { is_wanted: true, ..Self::default() }
    }

    /// Another question starts from its first slide.
    pub fn ask(&mut self, question: Option<Question>) {
        Inquiry::ask(&mut self.inquiry, question);
        if self.slides().is_empty() {
            self.index = 0;
        }
    }

    /// Asks, then steps on, and after the last slide puts the hint away. While the answer is on its way, does nothing.
    pub fn press_hint(&mut self) {
        if !self.is_wanted {
            self.is_wanted = true;
        } else if self.index + 1 < self.slides().len() {
            self.index += 1;
        } else if !self.inquiry.as_ref().is_some_and(Inquiry::is_working) {
            *self = Self::default();
        }
    }

    /// Shows the slide with this number, from 1, if there is one.
    pub fn go_to(&mut self, number: usize) {
        if (1..=self.slides().len()).contains(&number) {
            self.index = number - 1;
        }
    }

    pub fn told(&self) -> Option<Told> {
        let slides = self.slides();
        Some(Told { slide: slides.get(self.index)?.clone(), number: self.index + 1, of: slides.len() })
    }

    fn slides(&self) -> &[Slide] {
        match self.inquiry.as_ref().and_then(Inquiry::answer) {
            Some(Answer::Slides(slides)) => slides,
            _ => &[],
        }
    }
}
