//! Everything that the page of lessons and practice knows and decides.

mod attempt;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use derive_more::From;
use minesweeper::coach::{self, Exercise, Lesson, Response};
use minesweeper::{CellId, Intent};
use workers::{ExplainPuzzle, FindExercises};

pub use self::attempt::{Attempt, Remark};
use crate::library::{CellSize, Change, Entry, Kind};
use crate::store::{self, Address, Env, Event, Query, Reply, Task, Tune};

const PARAMETER: &str = "lesson";
const PRACTICE: &str = "practice";
/// Own mistakes come from this many of the latest games.
const GAMES_SEARCHED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// `None` in practice.
    pub lesson: Option<Lesson>,
    pub stage: Stage,
    pub progress: coach::Progress,
    pub is_path_open: bool,
    /// Grows with each exercise.
    pub board_serial: u32,
    /// Moving on hands the focus to the board, but arriving at the page does not.
    focuses_board: bool,
    pub has_bad_link: bool,
    /// Not a preference: it lasts for one exercise.
    pub zoom: CellSize,
    address: Address,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// Practice waits for the player's games, in case one has a mistake to go back to.
    LoadingGames,
    Searching(Task<FindExercises>),
    /// With the exercises of the lesson that are still to come.
    Playing(Box<Attempt>, Vec<Exercise>),
    /// After the last lesson.
    Finished,
}

#[derive(Clone, Debug, From)]
pub enum Msg {
    #[from(skip)]
    Input(Intent, CellId),
    #[from(skip)]
    Choose(Option<Lesson>),
    #[from(skip)]
    ShowPath(bool),
    Zoom(CellSize),
    Hint,
    /// The beat with this number.
    #[from(skip)]
    Step(usize),
    Next,
    /// Asks again whatever the solver failed to load for.
    Retry,
    DismissProblem,
    Found(Reply<FindExercises>),
    Explained(Reply<ExplainPuzzle>),
    Event(Event),
}

impl store::State for State {
    type Msg = Msg;

    fn open(query: Query, env: &mut Env) -> Self {
        let mut state = Self {
            lesson: None,
            stage: Stage::LoadingGames,
            progress: env.library.progress(),
            is_path_open: false,
            board_serial: 0,
            focuses_board: false,
            has_bad_link: false,
            zoom: CellSize::Fit,
            address: Address::default(),
        };
        state.address.read(&query);
        state.follow_link(&query, env);
        state
    }

    fn update(&mut self, msg: Msg, env: &mut Env) {
        self.progress = env.library.progress();
        match (msg, &mut self.stage) {
            (Msg::Input(intent, cell), Stage::Playing(attempt, _)) => {
                if attempt.play(intent, cell) == Response::Solved {
                    self.give_credit(env);
                }
            }
            (Msg::Hint, Stage::Playing(attempt, _)) => attempt.press_hint(),
            (Msg::Step(number), Stage::Playing(attempt, _)) => attempt.go_to(number),
            (Msg::Choose(lesson), _) => self.begin(lesson, env),
            (Msg::ShowPath(is_open), _) => self.is_path_open = is_open,
            (Msg::Zoom(size), _) => self.zoom = size,
            (Msg::Next, _) => self.go_on(env),
            (Msg::Retry, Stage::Playing(attempt, _)) => attempt.help.retry(),
            (Msg::Retry, _) => self.begin(self.lesson, env),
            (Msg::DismissProblem, _) => self.has_bad_link = false,
            (Msg::Found(reply), Stage::Searching(search)) => {
                search.receive(reply);
                let exercises = search.output().cloned().unwrap_or_default();
                self.play(exercises, env);
            }
            (Msg::Explained(reply), Stage::Playing(attempt, _)) => attempt.help.receive(reply),
            (Msg::Event(Event::Address(query)), _) => {
                if let Some(link) = self.address.read(&query) {
                    self.follow_link(&link, env);
                }
            }
            (Msg::Event(Event::Library), Stage::LoadingGames) => {
                self.stage = self.practice(GAMES_SEARCHED, env)
            }
            (
                Msg::Input(..)
                | Msg::Hint
                | Msg::Step(_)
                | Msg::Found(_)
                | Msg::Explained(_)
                | Msg::Event(_),
                _,
            ) => {}
        }
    }
}

impl State {
    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.stage {
            Stage::Playing(attempt, _) => Some(attempt),
            _ => None,
        }
    }

    /// Whether the exercise on show is the last of its lesson.
    pub fn is_last_exercise(&self) -> bool {
        matches!(&self.stage, Stage::Playing(_, rest) if rest.is_empty())
    }

    pub fn pending_search(&self) -> Option<Rc<FindExercises>> {
        match &self.stage {
            Stage::Searching(search) => search.pending(),
            _ => None,
        }
    }

    pub fn pending_help(&self) -> Option<Rc<ExplainPuzzle>> {
        self.attempt()?.help.pending()
    }

    /// The solver could not be loaded, or had no exercise to give.
    pub fn has_failed(&self) -> bool {
        match &self.stage {
            Stage::Searching(search) => !search.is_working(),
            _ => self
                .attempt()
                .is_some_and(|attempt| attempt.help.has_failed()),
        }
    }

    fn follow_link(&mut self, query: &Query, env: &mut Env) {
        let key = query.get(PARAMETER);
        let named = key.and_then(Lesson::from_key);
        let is_practice = key == Some(PRACTICE);
        self.begin(
            if is_practice {
                None
            } else {
                named.or(self.progress.next_lesson())
            },
            env,
        );
        self.has_bad_link = key.is_some() && named.is_none() && !is_practice;
    }

    fn begin(&mut self, lesson: Option<Lesson>, env: &mut Env) {
        // The player's own mistakes take turns with new positions, and come first.
        let was_own_mistake = self
            .attempt()
            .is_some_and(|attempt| attempt.exercise.mistake.is_some());
        self.stage = match lesson {
            Some(lesson) => Stage::Searching(Task::new(FindExercises::Lesson(lesson))),
            None => self.practice(if was_own_mistake { 0 } else { GAMES_SEARCHED }, env),
        };
        self.lesson = lesson;
        self.is_path_open = false;
        self.focuses_board = false;
        self.has_bad_link = false;
        self.address.write(
            Query::default().with(PARAMETER, lesson.map_or(PRACTICE, Lesson::key)),
            env,
        );
    }

    fn practice(&self, games_searched: usize, env: &mut Env) -> Stage {
        let library = env.library;
        let is_wanted = |entry: &Entry| entry.kind == Kind::Minesweeper && entry.is_finished();
        let summaries = library.latest(games_searched, is_wanted);
        if !library.is_listed() || !env.load(summaries.iter().map(|entry| entry.id)) {
            return Stage::LoadingGames;
        }
        let code = |entry: &&Entry| {
            Some((
                entry.id.0,
                library.get(entry.id)?.game_code.as_deref()?.to_owned(),
            ))
        };
        let games = summaries.iter().filter_map(code).collect();
        Stage::Searching(Task::new(FindExercises::Practice {
            progress: self.progress.clone(),
            games,
            seed: env.seed,
        }))
    }

    fn play(&mut self, mut exercises: Vec<Exercise>, env: &mut Env) {
        if !exercises.is_empty() {
            self.stage = Stage::Playing(Box::new(Attempt::new(exercises.remove(0))), exercises);
            self.board_serial += 1;
            self.zoom = CellSize::Fit;
            if self.focuses_board {
                env.focus_board();
            }
        }
    }

    /// To the next exercise, the next lesson, or the end. A lesson's exercise has to be solved
    /// first.
    fn go_on(&mut self, env: &mut Env) {
        let Stage::Playing(attempt, rest) = &self.stage else {
            return;
        };
        match self.lesson {
            None => self.begin(None, env),
            Some(_) if !attempt.is_solved() => return,
            Some(_) if !rest.is_empty() => {
                let rest = rest.clone();
                self.focuses_board = true;
                self.play(rest, env);
            }
            // After the last lesson come any that were skipped.
            Some(lesson) => match self
                .progress
                .next_lesson()
                .map(|skipped| lesson.next().unwrap_or(skipped))
            {
                Some(next) => self.begin(Some(next), env),
                None => self.stage = Stage::Finished,
            },
        }
        self.focuses_board = true;
    }

    fn give_credit(&mut self, env: &mut Env) {
        let Stage::Playing(attempt, rest) = &self.stage else {
            return;
        };
        match (self.lesson, attempt.exercise.mistake) {
            (Some(lesson), _) if rest.is_empty() => self.progress.finish(lesson),
            (Some(_), _) => {}
            (None, Some(id)) => self.progress.record_mistake(id, !attempt.had_help),
            (None, None) => self.progress.record_practice(!attempt.had_help),
        }
        env.change_library(Change::Progress(self.progress.clone()));
        env.sound(&Tune::WIN);
    }
}
