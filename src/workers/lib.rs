//! Work that is too slow or too large for the page, as [`Job`]s for three web workers.
//!
//! A page only builds a job and reads its output. It never calls [`Job::run`], so the solver, the
//! file readers and the search stay out of its download. The workers are a crate of their own so
//! that they can be built for speed, while the page is built for size.
//!
//! ```
//! use minesweeper::solver::{Position, Risk};
//! use workers::{CountOdds, Job, Monitor};
//!
//! let job = CountOdds(Position::parse(["1."], 1)?);
//! let odds = job.run(&mut Monitor { report: &mut |_| {}, clock: &mut || 0 }).unwrap();
//! assert_eq!(odds.risks[1], Risk::Mine);
//! # Ok::<(), minesweeper::solver::PositionError>(())
//! ```

mod jobs;
mod serve;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::jobs::reader::OpenFile;
pub use self::jobs::search::{ChooseMove, ReviewMoves, SearchRequest};
pub use self::jobs::solver::{
    CountOdds, Explain, ExplainPuzzle, FindExercises, FindLayout, JudgeLosses, ReviewGame,
    SolverRequest,
};
pub use self::serve::serve;

/// A question for a worker. Its type says which worker that is, and what comes back.
pub trait Job: Clone + Debug + PartialEq + 'static {
    type Output: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Request: Request + From<Self>;

    fn run(&self, monitor: &mut Monitor) -> Self::Output;
}

/// Any one of a worker's jobs, as it is sent there.
pub trait Request: Serialize + DeserializeOwned {
    /// The name of the `<meta>` in index.html that has the worker's address.
    const WORKER: &'static str;

    /// Runs the job, and encodes its output.
    fn answer(&self, monitor: &mut Monitor) -> Vec<u8>;
}

/// What a job needs from the worker that runs it.
pub struct Monitor<'a> {
    /// Takes the percentage of the work that is done.
    pub report: &'a mut dyn FnMut(u8),
    /// Gives milliseconds, from any origin.
    pub clock: &'a mut dyn FnMut() -> u64,
}

fn run_and_encode(job: &impl Job, monitor: &mut Monitor) -> Vec<u8> {
    postcard::to_allocvec(&job.run(monitor)).unwrap_or_default()
}
