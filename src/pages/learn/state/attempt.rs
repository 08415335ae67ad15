//! One exercise as it is being played, and what the coach is saying about it.

use minesweeper::coach::{Beat, Exercise, Response, Slip};
use minesweeper::{CellId, Intent};
use workers::ExplainPuzzle;

use crate::minefield::ShownBeat;
use crate::store::Task;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub exercise: Exercise,
    /// A hint, or what was wrong with a move. It stands in front of the exercise's own prompt.
    pub help: Task<ExplainPuzzle>,
    /// About a move that was not wrong, and yet not the one asked for.
    pub remark: Option<Remark>,
    /// There has been a hint or a wrong move, so the exercise is no success.
    pub had_help: bool,
    /// Among the beats that there are to show.
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    NeedsFlag,
    NotAsked,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            exercise,
            help: Task::default(),
            remark: None,
            had_help: false,
            index: 0,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.exercise.puzzle.is_solved()
    }

    pub fn shown(&self) -> Option<ShownBeat> {
        ShownBeat::among(&self.beats(), self.index)
    }

    pub(super) fn play(&mut self, intent: Intent, cell: CellId) -> Response {
        let outcome = self.exercise.puzzle.play(intent, cell);
        match outcome {
            Response::Ignored => {}
            Response::Right | Response::Solved => self.return_to_the_ask(None),
            Response::NeedsFlag => self.return_to_the_ask(Some(Remark::NeedsFlag)),
            Response::NotAsked => self.return_to_the_ask(Some(Remark::NotAsked)),
            Response::Wrong(slip) => self.ask_the_coach(Some(slip)),
        }
        outcome
    }

    /// Asks, then steps on, and after the last beat puts the help away.
    pub(super) fn press_hint(&mut self) {
        match self.help.job() {
            None if !self.is_solved() => self.ask_the_coach(None),
            Some(_) if self.index + 1 < self.beats().len() => self.index += 1,
            Some(_) if !self.help.is_working() => self.return_to_the_ask(None),
            _ => {}
        }
    }

    /// Shows the beat with this number, from 1, if there is one.
    pub(super) fn go_to(&mut self, number: usize) {
        if (1..=self.beats().len()).contains(&number) {
            self.index = number - 1;
        }
    }

    /// After a wrong move has been explained, the last beat asks for the right one again.
    fn beats(&self) -> Vec<Beat> {
        let Exercise { prompt, praise, .. } = &self.exercise;
        match (self.help.job(), self.help.output()) {
            _ if self.is_solved() => vec![praise.clone()],
            (Some(help), Some(beats)) => {
                let is_correction = help.slip.is_some();
                beats
                    .iter()
                    .chain(prompt.last().filter(|_| is_correction))
                    .cloned()
                    .collect()
            }
            (Some(_), _) => Vec::new(),
            (None, _) => prompt.clone(),
        }
    }

    fn ask_the_coach(&mut self, slip: Option<Slip>) {
        self.help.set(Some(ExplainPuzzle {
            puzzle: self.exercise.puzzle.clone(),
            slip,
        }));
        self.remark = None;
        self.had_help = true;
        self.index = 0;
    }

    fn return_to_the_ask(&mut self, remark: Option<Remark>) {
        self.help = Task::default();
        self.remark = remark;
        self.index = self.beats().len().saturating_sub(1);
    }
}
