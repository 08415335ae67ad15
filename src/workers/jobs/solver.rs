use derive_more::From;
use minesweeper::coach::{self, Beat, Exercise, Lesson, Progress, Puzzle, Slip, Topic};
use minesweeper::formats::read_game;
use minesweeper::solver::{Judgement, Odds, Position, Verdict, analyse, no_guess_layout, review};
use minesweeper::{CellId, Config, Layout};
use serde::{Deserialize, Serialize};

use crate::{Job, Monitor, Request, run_and_encode};

#[derive(Serialize, Deserialize, From)]
pub enum SolverRequest {
    FindLayout(FindLayout),
    CountOdds(CountOdds),
    ReviewGame(ReviewGame),
    JudgeLosses(JudgeLosses),
    Explain(Explain),
    ExplainPuzzle(ExplainPuzzle),
    FindExercises(FindExercises),
}

impl Request for SolverRequest {
    const WORKER: &'static str = "solver";

    fn answer(&self, monitor: &mut Monitor) -> Vec<u8> {
        match self {
            Self::FindLayout(job) => run_and_encode(job, monitor),
            Self::CountOdds(job) => run_and_encode(job, monitor),
            Self::ReviewGame(job) => run_and_encode(job, monitor),
            Self::JudgeLosses(job) => run_and_encode(job, monitor),
            Self::Explain(job) => run_and_encode(job, monitor),
            Self::ExplainPuzzle(job) => run_and_encode(job, monitor),
            Self::FindExercises(job) => run_and_encode(job, monitor),
        }
    }
}

/// Looks for a board that needs no guess after `first_dig`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindLayout {
    pub config: Config,
    pub first_dig: CellId,
    pub seed: u64,
}

impl Job for FindLayout {
    type Output = Option<Layout>;
    type Request = SolverRequest;

    fn run(&self, monitor: &mut Monitor) -> Self::Output {
        no_guess_layout(self.config, self.first_dig, self.seed, monitor.report)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountOdds(pub Position);

impl Job for CountOdds {
    type Output = Option<Odds>;
    type Request = SolverRequest;

    fn run(&self, _: &mut Monitor) -> Self::Output {
        analyse(&self.0).ok().map(Odds::from)
    }
}

/// Judges the digs of the game with this code, after its first `skip` moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame {
    pub game_code: String,
    pub skip: usize,
}

impl Job for ReviewGame {
    type Output = Vec<Judgement>;
    type Request = SolverRequest;

    fn run(&self, monitor: &mut Monitor) -> Self::Output {
        let judgements =
            read_game(&self.game_code, 0).map(|game| review(&game, self.skip, monitor.report));
        judgements.unwrap_or_default()
    }
}

/// Judges the last dig of each game with one of these codes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeLosses(pub Vec<String>);

impl Job for JudgeLosses {
    /// A game that cannot be read is left out.
    type Output = Vec<Verdict>;
    type Request = SolverRequest;

    fn run(&self, _: &mut Monitor) -> Self::Output {
        let last_verdict = |code: &String| {
            let game = read_game(code, 0).ok()?;
            let judgements = review(&game, game.moves().len().checked_sub(1)?, &mut |_| {});
            Some(judgements.first()?.verdict)
        };
        self.0.iter().filter_map(last_verdict).collect()
    }
}

/// A hint, or the reason behind a moment of a rewind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explain {
    pub position: Position,
    pub flags: Vec<CellId>,
    pub topic: Topic,
}

impl Job for Explain {
    type Output = Vec<Beat>;
    type Request = SolverRequest;

    fn run(&self, _: &mut Monitor) -> Self::Output {
        coach::explain(&self.position, &self.flags, self.topic).unwrap_or_default()
    }
}

/// A hint in a lesson, or what was wrong with a move there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainPuzzle {
    pub puzzle: Puzzle,
    pub slip: Option<Slip>,
}

impl Job for ExplainPuzzle {
    type Output = Vec<Beat>;
    type Request = SolverRequest;

    fn run(&self, _: &mut Monitor) -> Self::Output {
        coach::explain_puzzle(&self.puzzle, self.slip).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FindExercises {
    Lesson(Lesson),
    /// One exercise, which may be a mistake from `games`. Each of those is an id and a code.
    Practice {
        progress: Progress,
        games: Vec<(u64, String)>,
        seed: u64,
    },
}

impl Job for FindExercises {
    type Output = Vec<Exercise>;
    type Request = SolverRequest;

    fn run(&self, _: &mut Monitor) -> Self::Output {
        match self {
            Self::Lesson(lesson) => lesson.exercises(),
            Self::Practice {
                progress,
                games,
                seed,
            } => Exercise::next(progress, games, *seed).into_iter().collect(),
        }
    }
}
