//! Everything that the page of lessons and practice knows and decides.

#[cfg(test)]
mod tests;

use derive_more::From;
use minesweeper::coach::{self, Exercise, Lesson, Outcome};
use minesweeper::solver::{Answer, Question};
use minesweeper::{CellId, Intent};

use crate::library::{CellSize, Change, Entry, Kind};
use crate::minefield::Coaching;
use crate::store::{self, Address, Env, Event, Query, Tune};

pub type Inquiry = store::Inquiry<Question, Answer>;

const PARAMETER: &str = "lesson";
const PRACTICE: &str = "practice";
/// Own mistakes come from this many of the latest games.
const GAMES_SEARCHED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// `None` in practice.
    pub lesson: Option<Lesson>,
    pub progress: coach::Progress,
    /// The search for an exercise, until there is one.
    pub search: Option<Inquiry>,
    pub exercise: Option<Exercise>,
    pub coaching: Coaching,
    /// Grows with each exercise.
    pub scene: u32,
    /// "Next" hands the focus to the board, and the list of lessons keeps it.
    pub focuses_board: bool,
    pub has_bad_link: bool,
    /// Not a preference: it lasts for one exercise.
    pub zoom: CellSize,
    /// The cell of the move that was just taken back.
    wrong: Option<CellId>,
    /// A hint or a wrong move: the exercise is then no success.
    had_help: bool,
    follows_own_mistake: bool,
    address: Address,
}

#[derive(Clone, Debug, From)]
pub enum Msg {
    #[from(skip)]
    Input(Intent, CellId),
    #[from(skip)]
    Choose(Option<Lesson>),
    Zoom(CellSize),
    Hint,
    /// The step of the hint with this number.
    #[from(skip)]
    Step(usize),
    Next,
    /// Asks again whatever the solver failed to load for.
    Retry,
    DismissProblem,
    News(Inquiry),
    Event(Event),
}

impl store::State for State {
    type Msg = Msg;

    fn open(query: Query, env: &mut Env) -> Self {
        let mut state = Self {
            lesson: None,
            progress: env.library.progress(),
            search: None,
            exercise: None,
            coaching: Coaching::default(),
            scene: 0,
            focuses_board: false,
            has_bad_link: false,
            zoom: CellSize::Fit,
            wrong: None,
            had_help: false,
            follows_own_mistake: false,
            address: Address::default(),
        };
        state.address.read(&query);
        state.follow_link(&query, env);
        state
    }

    fn update(&mut self, msg: Msg, env: &mut Env) {
        self.progress = env.library.progress();
        match msg {
            Msg::Input(intent, cell) => self.play(intent, cell, env),
            Msg::Choose(lesson) => self.begin(lesson, env),
            Msg::Zoom(size) => self.zoom = size,
            Msg::Hint => self.coaching.press_hint(),
            Msg::Step(number) => self.coaching.go_to(number),
            Msg::Next => {
                self.begin(self.lesson.and_then(Lesson::next), env);
                self.focuses_board = true;
            }
            Msg::Retry if self.exercise.is_some() => self.coaching = Coaching::wanted(),
            Msg::Retry => self.begin(self.lesson, env),
            Msg::DismissProblem => self.has_bad_link = false,
            Msg::News(news) => self.hear(&news),
            Msg::Event(Event::Address(query)) => {
                if let Some(link) = self.address.read(&query) {
                    self.follow_link(&link, env);
                }
            }
            Msg::Event(_) => self.search_exercise(env),
        }
        self.ask_the_coach();
    }
}

impl State {
    pub fn is_solved(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.puzzle.is_solved())
    }

    /// The solver could not be loaded, or had no exercise to give.
    pub fn has_failed(&self) -> bool {
        self.search.as_ref().is_some_and(|search| !search.is_working())
            || self.coaching.inquiry.as_ref().is_some_and(Inquiry::has_failed)
    }

    fn follow_link(&mut self, query: &Query, env: &mut Env) {
        let key = query.get(PARAMETER);
        let named = key.and_then(Lesson::from_key);
        let is_practice = key == Some(PRACTICE);
        self.begin(if is_practice { None } else { named.or(self.progress.next_lesson()) }, env);
        self.has_bad_link = key.is_some() && named.is_none() && !is_practice;
    }

    fn begin(&mut self, lesson: Option<Lesson>, env: &mut Env) {
        self.follows_own_mistake = self.exercise.as_ref().is_some_and(|exercise| exercise.mistake.is_some());
        self.lesson = lesson;
        self.search = None;
        self.exercise = None;
        self.coaching = Coaching::default();
        self.scene += 1;
        self.focuses_board = false;
        self.has_bad_link = false;
        self.zoom = CellSize::Fit;
        self.had_help = false;
        self.address.write(Query::default().with(PARAMETER, lesson.map_or(PRACTICE, Lesson::key)), env);
        self.search_exercise(env);
    }

    fn search_exercise(&mut self, env: &mut Env) {
        if self.exercise.is_none() && self.search.is_none() {
            self.search = self.lesson.map(Question::Lesson).or_else(|| self.practice(env)).map(Inquiry::new);
        }
    }

    /// The player's own mistakes take turns with new positions, and come first. `None` until their games have loaded.
    fn practice(&self, env: &mut Env) -> Option<Question> {
        let library = env.library;
        let is_wanted = |entry: &Entry| entry.kind == Kind::Minesweeper && entry.is_finished();
        let summaries = library.latest(if self.follows_own_mistake { 0 } else { GAMES_SEARCHED }, is_wanted);
        if !library.is_listed() || !env.load(summaries.iter().map(|entry| entry.id)) {
            return None;
        }
        let code = |entry: &&Entry| Some((entry.id.0, library.get(entry.id)?.code.as_deref()?.to_owned()));
        let games = summaries.iter().filter_map(code).collect();
        Some(Question::Practice { progress: self.progress.clone(), games, seed: env.seed })
    }

    fn hear(&mut self, news: &Inquiry) {
        for inquiry in [&mut self.search, &mut self.coaching.inquiry].into_iter().flatten() {
            inquiry.hear(news);
        }
        if let Some(Answer::Exercise(exercise)) = self.search.as_ref().and_then(Inquiry::answer) {
            self.exercise = Some(exercise.clone());
            self.search = None;
        }
    }

    fn play(&mut self, intent: Intent, cell: CellId, env: &mut Env) {
        let Some(exercise) = &mut self.exercise else { return };
        match exercise.puzzle.play(intent, cell) {
            Outcome::Ignored => {}
            Outcome::Right => self.coaching = Coaching::default(),
            Outcome::Wrong(cell) => {
                self.wrong = Some(cell);
                self.coaching = Coaching::wanted();
            }
            Outcome::Solved => {
                match (self.lesson, exercise.mistake) {
                    (Some(lesson), _) => self.progress.finish(lesson),
                    (None, Some(_)) if self.had_help => {}
                    (None, Some(id)) => self.progress.solve_mistake(id),
                    (None, None) => self.progress.record_practice(!self.had_help),
                }
                env.keep(Change::Progress(self.progress.clone()));
                env.sound(&Tune::WIN);
            }
        }
    }

    fn ask_the_coach(&mut self) {
        let unsolved = self.exercise.as_ref().filter(|exercise| !exercise.puzzle.is_solved());
        let Some(exercise) = unsolved.filter(|_| self.coaching.is_wanted) else {
            self.coaching = Coaching::default();
            self.wrong = None;
            return;
        };
        self.had_help = true;
        self.coaching.ask(Some(Question::ExplainPuzzle { puzzle: exercise.puzzle.clone(), wrong: self.wrong }));
    }
}
