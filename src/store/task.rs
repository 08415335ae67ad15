//! A question for a worker, and how far it has got.

use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry<Q, A> {
    pub question: Rc<Q>,
    pub progress: Progress<A>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress<A> {
    /// With the percentage done, once it is known.
    Working(Option<u8>),
    Done(Rc<A>),
    /// The worker could not be loaded.
    Failed,
}

impl<Q: PartialEq, A: Clone> Inquiry<Q, A> {
    pub fn new(question: Q) -> Self {
        Self { question: Rc::new(question), progress: Progress::Working(None) }
    }

    /// Makes `slot` about `question`. An answer lasts for as long as its question does.
    pub fn ask(slot: &mut Option<Self>, question: Option<Q>) {
        if slot.as_ref().map(|inquiry| &*inquiry.question) != question.as_ref() {
            *slot = question.map(Self::new);
        }
    }

    pub fn answer(&self) -> Option<&A> {
        match &self.progress {
            Progress::Done(answer) => Some(answer),
            Progress::Working(_) | Progress::Failed => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.progress, Progress::Working(_))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.progress, Progress::Failed)
    }

    pub fn retry(&mut self) {
        if self.has_failed() {
            self.progress = Progress::Working(None);
        }
    }

    /// What a worker should be busy with.
    pub fn open_question(&self) -> Option<Rc<Q>> {
        self.is_working().then(|| self.question.clone())
    }

    /// News of any other question is stale, and is dropped.
    pub fn hear(&mut self, news: &Self) {
        if news.question == self.question {
            self.progress = news.progress.clone();
        }
    }
}
