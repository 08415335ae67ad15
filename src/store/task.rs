//! A job that a state wants a worker to do, and how far it has got.

use std::rc::Rc;

use workers::Job;

/// The state only writes the job down here. The page passes [`Task::pending`] to `use_task`, which
/// runs it, and sends each [`Reply`] back as a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Task<J: Job> {
    job: Option<Rc<J>>,
    status: Status<J::Output>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status<T> {
    /// There is no job.
    Idle,
    /// With the percentage done, once it is known.
    Working(Option<u8>),
    Done(Rc<T>),
    /// The worker could not be loaded.
    Failed,
}

/// News from a worker.
#[derive(Clone, Debug)]
pub struct Reply<J: Job> {
    pub job: Rc<J>,
    pub status: Status<J::Output>,
}

impl<J: Job> Default for Task<J> {
    fn default() -> Self {
        Self {
            job: None,
            status: Status::Idle,
        }
    }
}

impl<J: Job> Task<J> {
    pub fn new(job: J) -> Self {
        Self {
            job: Some(Rc::new(job)),
            status: Status::Working(None),
        }
    }

    /// Starts `job`, unless it is the one in hand, whose progress or output then stays.
    pub fn set(&mut self, job: Option<J>) {
        if self.job() != job.as_ref() {
            *self = job.map(Self::new).unwrap_or_default();
        }
    }

    /// A reply about any other job is out of date, and is dropped.
    pub fn receive(&mut self, reply: Reply<J>) {
        if self.job == Some(reply.job) {
            self.status = reply.status;
        }
    }

    pub fn retry(&mut self) {
        if self.has_failed() {
            self.status = Status::Working(None);
        }
    }

    pub fn job(&self) -> Option<&J> {
        self.job.as_deref()
    }

    /// What a worker should be busy with.
    pub fn pending(&self) -> Option<Rc<J>> {
        self.job.clone().filter(|_| self.is_working())
    }

    pub fn output(&self) -> Option<&J::Output> {
        match &self.status {
            Status::Done(output) => Some(output),
            _ => None,
        }
    }

    /// How much is done, if the worker is at it and has said.
    pub fn percent(&self) -> Option<u8> {
        match self.status {
            Status::Working(percent) => percent,
            _ => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.status, Status::Working(_))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.status, Status::Failed)
    }
}
