//! Everything that the tic-tac-toe page knows and decides.

pub mod link;
mod review;
mod setup;
#[cfg(test)]
pub mod tests;

use derive_more::From;
use tictactoe::{Action, Game, History, Square};

pub use self::link::LinkError;
pub use self::review::{Mistake, ReviewMsg};
pub use self::setup::SetupMsg;
use crate::library::{Change, Keepable, Kind, League, Library, Prefs, Score};
use crate::store::{self, Address, Arrival, Env, Event, Finale, Instant, KeptError, Playback, Query, Session};

/// Long enough to see one's own mark drawn first.
const THINKING_MS: u64 = 450;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub session: Session<Game>,
    pub prefs: Prefs,
    /// Against the opponent of the game on show.
    pub score: Score,
    pub playback: Playback,
    pub dialog: Option<Dialog>,
    pub problem: Option<Problem>,
    /// Grows whenever the board should take the focus.
    pub board_focus: u32,
    finale: Finale,
    /// No game of tic-tac-toe had been played in this browser.
    is_first_visit: bool,
    is_visible: bool,
    /// When the computer makes the move that it owes.
    reply_at: Option<Instant>,
    /// Another tab made the last change, so the computer replies there.
    is_following: bool,
    address: Address,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Result,
}

/// The line at the foot of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Goal,
    /// The position on show is the computer's to play, but lies in the past.
    ComputerWaits,
    NextGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Link(LinkError),
    Kept(KeptError),
}

#[derive(Clone, Debug, From)]
pub enum Msg {
    #[from(skip)]
    Input(Square),
    Setup(SetupMsg),
    Review(ReviewMsg),
    Ui(UiMsg),
    Event(Event),
}

#[derive(Clone, Debug)]
pub enum UiMsg {
    CloseDialog,
    DismissProblem,
    SetPrefs(Prefs),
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
            dialog: None,
            problem: None,
            board_focus: 0,
            finale: Finale::default(),
            is_first_visit: !env.library.has_played(Kind::TicTacToe),
            is_visible: false,
            reply_at: None,
            is_following: false,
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
            Msg::Input(square) => self.dispatch(Action::Play(square), env),
            Msg::Setup(msg) => self.setup(msg, env),
            Msg::Review(msg) => self.review(msg, env),
            Msg::Ui(msg) => self.ui(msg, env),
            Msg::Event(event) => self.event(event, env),
        }
        self.settle(env);
    }

    fn deadline(&self) -> Option<Instant> {
        let playback = self.playback.deadline(self.history(), self.step());
        [self.reply_at, playback, self.finale.deadline(), self.session.deadline()].into_iter().flatten().min()
    }
}

impl State {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn history(&self) -> &History {
        self.game().history()
    }

    /// How many moves are on the board.
    pub fn step(&self) -> usize {
        self.history().board().moves_played()
    }

    pub fn note(&self) -> Option<Note> {
        let game = self.game();
        if self.history().board().is_over() {
            (self.prefs.result_line && !self.finale.is_playing() && self.dialog.is_none()).then_some(Note::NextGame)
        } else if !game.is_persons_turn() && !game.awaits_computer() && !self.playback.is_playing() {
            Some(Note::ComputerWaits)
        } else {
            (self.is_first_visit && !game.is_begun()).then_some(Note::Goal)
        }
    }

    /// Whether the result is on show, so that Space or Enter starts the next game.
    pub fn offers_next_game(&self) -> bool {
        self.dialog == Some(Dialog::Result) || self.note() == Some(Note::NextGame)
    }

    /// Runs an action on the game, and keeps the outcome as firmly as it deserves.
    fn dispatch(&mut self, action: Action, env: &mut Env) {
        let Some(game) = self.game().reduce(action.clone()) else { return };
        self.reply_at = None;
        self.is_following = false;
        self.finale = if game.just_ended() { Finale::start(env) } else { Finale::default() };
        self.dialog = None;
        if !matches!(action, Action::PlayComputer { .. }) {
            self.problem = None;
        }
        match action {
            Action::Start(_) => {
                self.playback.stop();
                self.session.start(game, env);
            }
            Action::Play(_) | Action::PlayComputer { .. } => {
                self.playback.stop();
                self.session.play(game, env);
            }
            Action::GoTo(_) | Action::GoToMove(_) => self.session.amend(game, env),
        }
    }

    /// What follows from the state as it now stands, whichever message led there.
    fn settle(&mut self, env: &mut Env) {
        let is_owed = self.game().awaits_computer() && self.is_visible && !self.playback.is_playing();
        // If the other tab has gone before its reply, this one steps in.
        let wait = if self.is_following { 3 * THINKING_MS } else { THINKING_MS };
        self.reply_at = is_owed.then(|| self.reply_at.unwrap_or(env.now + wait));

        self.count_score(env.library);

        // The plain address opens a new game once this one is over, so a reload needs its name.
        let query = if self.game().is_over() { self.session.query() } else { Query::default() };
        self.address.write(query, env);
    }

    fn ui(&mut self, msg: UiMsg, env: &mut Env) {
        match msg {
            UiMsg::CloseDialog => self.dialog = None,
            UiMsg::DismissProblem => self.problem = None,
            UiMsg::SetPrefs(prefs) => env.keep(Change::Prefs(prefs)),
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
                    self.is_following = true;
                    self.reply_at = None;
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
                if self.reply_at.is_some_and(|reply_at| reply_at <= env.now) {
                    self.dispatch(Action::PlayComputer { seed: env.seed }, env);
                }
            }
        }
    }

    fn count_score(&mut self, library: &Library) {
        self.score = library.score(&League { kind: Kind::TicTacToe, level: self.game().players().key().to_owned() });
    }
}
