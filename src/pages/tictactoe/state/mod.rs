//! Everything that the tic-tac-toe page knows and decides.

mod analysis;
mod better_line;
mod branches;
mod computer;
pub mod link;
mod note;
mod rewind;
mod setup;
mod sounds;
#[cfg(test)]
pub mod tests;
mod tree;

use std::rc::Rc;

use derive_more::From;
use tictactoe::{Action, Game, History, Move, MoveError, Position, ultimate};

pub use self::analysis::{Analysis, Mistake, Why};
pub use self::better_line::BetterLine;
use self::computer::Computer;
pub use self::link::LinkError;
pub use self::note::Note;
pub use self::rewind::RewindMsg;
use self::rewind::{EvenTrack, PendingRewind};
pub use self::setup::SetupMsg;
pub use self::tree::{Direction, Place};
use crate::library::{Change, Keepable, Kind, League, Library, Prefs, Score};
use crate::store::{self, Address, Arrival, Env, Event, Finale, Instant, KeptError, Playback, Query, Session};

/// A question for Ultimate's search.
pub type Inquiry = store::Inquiry<ultimate::Question, ultimate::Answer>;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub session: Session<Game>,
    pub prefs: Prefs,
    /// Against the opponent of the game on show.
    pub score: Score,
    pub playback: Playback,
    pub computer: Computer,
    pub analysis: Analysis,
    /// The player's, on the line being followed. Empty unless [`shows_mistakes`](Self::shows_mistakes).
    pub mistakes: Vec<Mistake>,
    pub better_line: Option<BetterLine>,
    /// What is drawn: the game's history with the better line added, at the position on show.
    pub tree: Rc<History>,
    /// Taps in a wrong board of Ultimate since the position last changed.
    pub wrong_taps: u32,
    pub dialog: Option<Dialog>,
    pub problem: Option<Problem>,
    finale: Finale,
    pending_rewind: Option<PendingRewind>,
    is_visible: bool,
    /// The tree as it was before each deletion since the player's last move, the latest last.
    undos: Vec<History>,
    has_just_deleted: bool,
    pub address: Address,
    /// The level and the library's revision that the score was counted for.
    score_is_for: Option<(String, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Result,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Link(LinkError),
    Kept(KeptError),
}

#[derive(Clone, Debug, From)]
pub enum Msg {
    #[from(skip)]
    Input(Move),
    Setup(SetupMsg),
    Rewind(RewindMsg),
    Search(SearchMsg),
    Ui(UiMsg),
    Event(Event),
}

#[derive(Clone, Debug)]
pub enum SearchMsg {
    News(Inquiry),
    Retry,
}

#[derive(Clone, Debug)]
pub enum UiMsg {
    ShowMore,
    ToggleResultMore,
    ToggleAnalysis,
    /// Deletes the line being followed, from its last fork on.
    DeleteBranch,
    UndoDelete,
    CloseDialog,
    DismissProblem,
}

impl store::State for State {
    type Msg = Msg;

    fn open(query: Query, env: &mut Env) -> Self {
        let mut address = Address::default();
        let link = address.read(&query).unwrap_or_default();
        let (session, arrival) = Session::resume(&link, Game::default(), |game, _| game, env);
        let mut state = Self {
            session,
            prefs: env.library.prefs(),
            score: Score::default(),
            playback: Playback::default(),
            computer: Computer::default(),
            analysis: Analysis::default(),
            mistakes: Vec::new(),
            better_line: None,
            tree: Rc::default(),
            wrong_taps: 0,
            dialog: None,
            problem: None,
            finale: Finale::default(),
            pending_rewind: None,
            is_visible: false,
            undos: Vec::new(),
            has_just_deleted: false,
            address,
            score_is_for: None,
        };
        state.follow_link(&link, arrival, env);
        if arrival == Arrival::Damaged {
            state.problem = Some(Problem::Kept(KeptError::Damaged));
        }
        state.settle(env);
        state
    }

    fn update(&mut self, msg: Msg, env: &mut Env) {
        match msg {
            Msg::Input(mv) => self.input(mv, env),
            Msg::Setup(msg) => self.setup(msg, env),
            Msg::Rewind(msg) => self.rewind(msg, env),
            Msg::Search(msg) => self.search(msg),
            Msg::Ui(msg) => self.ui(msg, env),
            Msg::Event(event) => self.event(event, env),
        }
        self.settle(env);
    }

    fn deadline(&self) -> Option<Instant> {
        let playback = self.playback.deadline(&EvenTrack(self.length()), self.step());
        [self.computer.deadline(), playback, self.finale.deadline(), self.session.deadline()]
            .into_iter()
            .flatten()
            .min()
    }
}

impl State {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn history(&self) -> &History {
        self.game().history()
    }

    /// The position on show, which may be one of the better line's.
    pub fn position(&self) -> Position {
        self.tree.position()
    }

    /// How many moves are on the board.
    pub fn step(&self) -> usize {
        self.watched().unwrap_or_else(|| self.history().position().moves_played())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.game().players().is_persons_turn(self.position())
    }

    /// Whether the game has ended on the board, and no result stands in front of it or is on its way.
    pub fn offers_rewind(&self) -> bool {
        let awaits_result = self.finale.is_playing() || self.dialog == Some(Dialog::Result);
        self.position().is_over() && !self.is_past() && !awaits_result
    }

    /// Whether the result is on show, so that Space or Enter starts the next game.
    pub fn offers_next_game(&self) -> bool {
        self.dialog == Some(Dialog::Result) || self.shows_result_line()
    }

    fn shows_result_line(&self) -> bool {
        self.prefs.result_line && self.offers_rewind() && self.dialog.is_none()
    }

    fn input(&mut self, mv: Move, env: &mut Env) {
        if !self.is_persons_turn() || self.playback.destination().is_some() {
            return;
        }
        match self.position().play(mv) {
            Ok(_) => {
                // A move on the better line makes the way there part of the game.
                if let Some((line, step)) = self.better_line.as_ref().zip(self.watched()) {
                    self.session.show(Game::new(self.game().players(), line.played_in(self.history(), step)));
                }
                self.dispatch(Action::Play(mv), env);
            }
            Err(MoveError::Taken) if self.position().is_playable(mv.board) => {}
            Err(_) => self.wrong_taps += 1,
        }
    }

    /// Runs a step on the game, and keeps the result.
    fn dispatch(&mut self, step: Action, env: &mut Env) {
        let Some(game) = self.game().reduce(step.clone()) else { return };
        self.computer = Computer::default();
        self.finale = if game.just_ended() { Finale::start(env) } else { Finale::default() };
        self.dialog.take_if(|dialog| *dialog == Dialog::Result);
        self.pending_rewind = None;
        self.wrong_taps = 0;
        self.has_just_deleted = false;
        if let Some(line) = &mut self.better_line {
            line.watched = None;
        }
        if matches!(step, Action::Play(_)) {
            self.undos.clear();
        }
        if !matches!(step, Action::PlayComputer(_)) {
            self.problem = None;
        }
        match step {
            Action::Start(_) => {
                self.clear_screen();
                self.session.start(game, env);
            }
            Action::Play(_) | Action::PlayComputer(_) => {
                self.better_line = self.better_line.take().and_then(|line| line.after_move(game.history()));
                self.playback.stop();
                env.sound(sounds::tune(self.history().position(), &game));
                self.session.play(game, env);
            }
            Action::Delete(_) => self.session.play(game, env),
            Action::GoTo(_) | Action::GoToMove(_) => self.session.amend(game, env),
        }
    }

    /// What follows from the state as it now stands, whichever message led there.
    fn settle(&mut self, env: &mut Env) {
        self.review(env);
        self.tree = Rc::new(self.tree_to_draw());
        let is_held_up = self.is_watching() || self.history().is_full() && !self.is_past();
        let may_move = self.is_visible && !self.address.is_opening() && self.playback.is_still() && !is_held_up;
        self.computer.think(self.session.game(), may_move, env);
        self.count_score(env.library);

        // The plain address leads away from a game that has ended, so a reload needs its name.
        let query = if self.game().has_ended() { self.session.query() } else { Query::default() };
        self.address.write(query, env);
    }

    fn tree_to_draw(&self) -> History {
        let history = self.history();
        let Some(line) = &self.better_line else { return history.clone() };
        let mut tree = line.played_in(history, line.moves.len());
        if line.watched.is_none() {
            tree.go_to(history.end());
        }
        tree.go_to_move(self.step());
        tree
    }

    fn search(&mut self, msg: SearchMsg) {
        for inquiry in [&mut self.computer.search, &mut self.analysis.search].into_iter().flatten() {
            match &msg {
                SearchMsg::News(news) => inquiry.hear(news),
                SearchMsg::Retry => inquiry.retry(),
            }
        }
    }

    fn ui(&mut self, msg: UiMsg, env: &mut Env) {
        match msg {
            UiMsg::ShowMore => self.dialog = Some(Dialog::More),
            UiMsg::ToggleAnalysis => {
                self.prefs.analysis = !self.prefs.analysis;
                self.better_line = None;
                env.change_library(Change::Prefs(self.prefs));
            }
            UiMsg::DeleteBranch => self.delete_branch(env),
            UiMsg::UndoDelete => self.undo_delete(env),
            UiMsg::ToggleResultMore => {
                env.change_library(Change::Prefs(Prefs { result_more: !self.prefs.result_more, ..self.prefs }))
            }
            UiMsg::CloseDialog => self.dialog = None,
            UiMsg::DismissProblem => self.problem = None,
        }
    }

    fn event(&mut self, event: Event, env: &mut Env) {
        match event {
            Event::Address(query) => {
                if let Some(link) = self.address.read(&query) {
                    self.follow_link(&link, Arrival::Fresh, env);
                }
            }
            Event::Library => {
                self.prefs = env.library.prefs();
                if self.session.follow(env).is_some() {
                    self.interrupt();
                    self.computer = Computer::following();
                }
                if let Some((link, arrival)) = self.address.take_held_link() {
                    self.follow_link(&link, arrival, env);
                }
            }
            Event::Visible(is_visible) => self.is_visible = is_visible,
            Event::Time => {
                self.session.pass_time(env);
                if self.finale.pass_time(env) {
                    self.dialog = Some(Dialog::Result);
                }
                self.advance_playback(env);
                if let Some(reply) = self.computer.reply(self.game(), env) {
                    self.dispatch(Action::PlayComputer(reply), env);
                }
            }
        }
    }

    fn count_score(&mut self, library: &Library) {
        let level = self.game().summary().level;
        let is_for = Some((level.clone(), library.list_revision()));
        if self.score_is_for != is_for {
            self.score_is_for = is_for;
            self.score = library.score(&League { kind: Kind::TicTacToe, level });
        }
    }
}
