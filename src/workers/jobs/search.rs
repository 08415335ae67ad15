use derive_more::From;
use serde::{Deserialize, Serialize};
use tictactoe::Move;
use tictactoe::ultimate::{Board, Level, Verdict, review};

use crate::{Job, Monitor, Request, run_and_encode};

/// This leaves room within a second for the worker to start and to answer.
const THINKING_MS: u64 = 700;

#[derive(Serialize, Deserialize, From)]
pub enum SearchRequest {
    ChooseMove(ChooseMove),
    ReviewMoves(ReviewMoves),
}

impl Request for SearchRequest {
    const WORKER: &'static str = "search";

    fn answer(&self, monitor: &mut Monitor) -> Vec<u8> {
        match self {
            Self::ChooseMove(job) => run_and_encode(job, monitor),
            Self::ReviewMoves(job) => run_and_encode(job, monitor),
        }
    }
}

/// The computer's move in Ultimate, after `moves` from the empty board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChooseMove {
    pub moves: Vec<Move>,
    pub level: Level,
    pub seed: u64,
}

impl Job for ChooseMove {
    type Output = Option<Move>;
    type Request = SearchRequest;

    fn run(&self, Monitor { clock, .. }: &mut Monitor) -> Self::Output {
        let start = clock();
        let board = self
            .moves
            .iter()
            .try_fold(Board::default(), |board, &mv| board.play(mv))
            .ok()?;
        // A clock that is set back must not leave the search running.
        let mut is_out_of_time = || clock().abs_diff(start) >= THINKING_MS;
        self.level.choose(&board, self.seed, &mut is_out_of_time)
    }
}

/// Who was winning at each position along `moves`, except for the first `known`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewMoves {
    pub moves: Vec<Move>,
    pub known: usize,
}

impl Job for ReviewMoves {
    type Output = Vec<Verdict>;
    type Request = SearchRequest;

    fn run(&self, monitor: &mut Monitor) -> Self::Output {
        review(&self.moves, self.known, monitor.clock, monitor.report).unwrap_or_default()
    }
}
