//! A question for the solver, and how far it has got.

use std::rc::Rc;

use minesweeper::solver::{Answer, Question, Reply};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry {
    pub question: Rc<Question>,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// With the percentage done, once it is known.
    Working(Option<u8>),
    Done(Rc<Answer>),
    /// The worker could not be loaded.
    Failed,
}

impl Inquiry {
    pub fn new(question: Question) -> Self {
        Self { question: Rc::new(question), progress: Progress::Working(None) }
    }

    /// Makes `slot` about `question`. An answer lasts for as long as its question does.
    pub fn ask(slot: &mut Option<Self>, question: Option<Question>) {
        if slot.as_ref().map(|inquiry| &*inquiry.question) != question.as_ref() {
            *slot = question.map(Self::new);
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        match &self.progress {
            Progress::Done(answer) => Some(answer),
            Progress::Working(_) | Progress::Failed => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.progress, Progress::Working(_))
    }

    /// A reply to any other question is stale, and is dropped.
    pub fn hear(&mut self, question: &Rc<Question>, reply: &Option<Reply>) {
        if *question == self.question {
            self.progress = match reply {
                Some(Reply::Progress(percent)) => Progress::Working(Some(*percent)),
                Some(Reply::Done(answer)) => Progress::Done(Rc::new(answer.clone())),
                None => Progress::Failed,
            };
        }
    }
}
