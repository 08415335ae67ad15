//! Everything that the tic-tac-toe page knows and decides.

mod analysis;
mod computer;
pub mod link;
mod review;
mod setup;
#[cfg(test)]
pub mod tests;
mod tree;

use derive_more::From;
use tictactoe::{Game, History, Mark, Move, Position, Status, Step, Variant, ultimate};

pub use self::analysis::{Analysis, Cost, Mistake};
use self::computer::Computer;
pub use self::link::LinkError;
pub use self::review::ReviewMsg;
pub use self::setup::SetupMsg;
pub use self::tree::{Direction, Place, places};
use crate::library::{Change, Keepable, Kind, League, Library, Prefs, Score};
use crate::store::{self, Address, Arrival, Env, Event, Finale, Instant, KeptError, Playback, Query, Session, Tune};

const CROSS: Tune = Tune { hertz: &[590.0], seconds_per_note: 0.04 };
const NOUGHT: Tune = Tune { hertz: &[440.0], seconds_per_note: 0.04 };
const SMALL_WIN: Tune = Tune { hertz: &[590.0, 790.0], seconds_per_note: 0.06 };
const DRAW: Tune = Tune { hertz: &[392.0, 392.0], seconds_per_note: 0.12 };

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
    pub dialog: Option<Dialog>,
    pub problem: Option<Problem>,
    /// Grows whenever the board should take the focus.
    pub board_focus: u32,
    finale: Finale,
    /// No game of tic-tac-toe had been played in this browser.
    is_first_visit: bool,
    is_visible: bool,
    /// The tree as it was before each deletion since the player's last move, the latest last.
    undos: Vec<History>,
    address: Address,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Result,
}

/// The line under the board: the most pressing thing there is to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    SearchFailed,
    /// The computer is searching for its move.
    Thinking,
    Deleted,
    /// The next move of the line was this one.
    Mistake(Mistake),
    /// With the percentage done.
    Reviewing(u8),
    Assessment(ultimate::Assessment),
    Goal,
    /// The position on show is the computer's to play, but lies in the past.
    ComputerWaits,
    NextGame,
    Score,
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
    Review(ReviewMsg),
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
    ToggleResultMore,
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
            dialog: None,
            problem: None,
            board_focus: 0,
            finale: Finale::default(),
            is_first_visit: !env.library.has_played(Kind::TicTacToe),
            is_visible: false,
            undos: Vec::new(),
            address,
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
            Msg::Input(mv) => self.dispatch(Step::Play(mv), env),
            Msg::Setup(msg) => self.setup(msg, env),
            Msg::Review(msg) => self.review(msg, env),
            Msg::Search(msg) => self.search(msg),
            Msg::Ui(msg) => self.ui(msg, env),
            Msg::Event(event) => self.event(event, env),
        }
        self.settle(env);
    }

    fn deadline(&self) -> Option<Instant> {
        let playback = self.playback.deadline(self.history(), self.step());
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

    pub fn position(&self) -> Position {
        self.history().position()
    }

    /// How many moves are on the board.
    pub fn step(&self) -> usize {
        self.position().moves_played()
    }

    pub fn note(&self) -> Note {
        let game = self.game();
        let searches = [&self.computer.search, &self.analysis.search];
        if searches.into_iter().flatten().any(Inquiry::has_failed) {
            Note::SearchFailed
        } else if !self.undos.is_empty() {
            Note::Deleted
        } else if let Some(note) = self.commentary() {
            note
        } else if self.computer.search.as_ref().is_some_and(Inquiry::is_working) {
            Note::Thinking
        } else if self.shows_result_line() {
            Note::NextGame
        } else if self.is_computer_in_the_past() {
            Note::ComputerWaits
        } else if !game.is_begun() && (self.is_first_visit || game.variant() == Variant::Ultimate) {
            Note::Goal
        } else {
            Note::Score
        }
    }

    /// Whether the result is on show, so that Space or Enter starts the next game.
    pub fn offers_next_game(&self) -> bool {
        self.dialog == Some(Dialog::Result) || self.shows_result_line()
    }

    fn shows_result_line(&self) -> bool {
        self.position().is_over() && self.prefs.result_line && !self.finale.is_playing() && self.dialog.is_none()
    }

    fn is_computer_in_the_past(&self) -> bool {
        let is_computers_turn = !self.position().is_over() && !self.game().is_persons_turn();
        is_computers_turn && !self.game().awaits_computer() && !self.playback.is_playing()
    }

    /// Runs a step on the game, and keeps the outcome as firmly as it deserves.
    fn dispatch(&mut self, step: Step, env: &mut Env) {
        let Some(game) = self.game().apply(step.clone()) else { return };
        self.computer = Computer::default();
        self.finale = if game.just_ended() { Finale::start(env) } else { Finale::default() };
        self.dialog = None;
        if matches!(step, Step::Play(_)) {
            self.undos.clear();
        }
        self.analysis.seeks_mistake = false;
        if !matches!(step, Step::PlayComputer(_)) {
            self.problem = None;
        }
        match step {
            Step::Start(_) => {
                self.clear_screen();
                self.session.start(game, env);
            }
            Step::Play(_) | Step::PlayComputer(_) => {
                self.playback.stop();
                env.sound(tune(self.position(), &game));
                self.session.play(game, env);
            }
            Step::Delete(_) => self.session.play(game, env),
            Step::GoTo(_) | Step::GoToMove(_) => self.session.amend(game, env),
        }
    }

    /// What follows from the state as it now stands, whichever message led there.
    fn settle(&mut self, env: &mut Env) {
        self.analyse(env);
        let may_move = self.is_visible && !self.playback.is_playing();
        self.computer.think(self.session.game(), may_move, env);
        self.count_score(env.library);

        // The plain address opens a new game once this one is over, so a reload needs its name.
        let query = if self.game().is_over() { self.session.query() } else { Query::default() };
        self.address.write(query, env);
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
            UiMsg::ToggleResultMore => {
                env.keep(Change::Prefs(Prefs { result_more: !self.prefs.result_more, ..self.prefs }))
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
                    self.computer = Computer::following();
                    self.playback.stop();
                    self.finale = Finale::default();
                    self.dialog = None;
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
                    self.dispatch(Step::PlayComputer(reply), env);
                }
            }
        }
    }

    fn count_score(&mut self, library: &Library) {
        self.score = library.score(&League { kind: Kind::TicTacToe, level: self.game().summary().level });
    }
}

/// The sound of the move from `before` to the position that `game` shows.
fn tune(before: Position, game: &Game) -> &'static Tune {
    let after = game.history().position();
    match after.status() {
        Status::Won(winner) if game.players().person() == Some(winner.other()) => &Tune::LOSS,
        Status::Won(_) => &Tune::WIN,
        Status::Draw => &DRAW,
        Status::Turn(_) if game.variant() == Variant::Ultimate && after.large() != before.large() => &SMALL_WIN,
        Status::Turn(Mark::O) => &CROSS,
        Status::Turn(Mark::X) => &NOUGHT,
    }
}
