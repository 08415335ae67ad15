//! Everything that the minesweeper page knows and decides.

mod advice;
mod assist;
mod daily;
mod ending;
pub mod link;
mod overlay;
mod play;
mod race;
mod rewind;
mod setup;
mod share;
#[cfg(test)]
pub mod tests;

use std::rc::Rc;

use derive_more::From;
use minesweeper::{Board, CellId, Game, Intent, Preset, solver};

pub use self::advice::{Advice, Tally, Task};
pub use self::assist::{AssistMsg, DealFailure, Topic};
pub use self::ending::{Ending, Placing, Streak};
pub use self::link::LinkError;
pub use self::rewind::{Moment, Past, RewindMsg};
pub use self::setup::{Field, Form, SetupMsg};
pub use self::share::{FileError, ShareMsg};
use crate::library::kinds::minesweeper::{Level, Source};
use crate::library::{CellSize, Change, GameId, Kind, Prefs};
use crate::minefield::LastMove;
use crate::pages::games;
use crate::store::{self, Address, Arrival, Env, Event, Finale, Instant, KeptError, Query, Session};

pub type Inquiry = store::Inquiry<solver::Question, solver::Answer>;
pub type Progress = store::Progress<solver::Answer>;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub session: Session<Game>,
    pub prefs: Prefs,
    pub screen: Screen,
    pub help: assist::Help,
    /// Once the player's own game is over.
    pub ending: Option<Ending>,
    /// The move that the board's motion starts from.
    pub last_move: Option<LastMove>,
    pub form: Option<Form>,
    pub dialog: Option<Dialog>,
    pub problem: Option<Problem>,
    /// Grows whenever another game takes the board.
    pub scene: u32,
    /// The streak that the daily game on show made, on its day.
    pub day_streak: u32,
    finale: Finale,
    /// A file that the worker is reading.
    file: Option<Inquiry>,
    /// No game of minesweeper had been played in this browser.
    is_first_visit: bool,
    is_visible: bool,
    /// When the running clock shows its next second.
    next_second: Option<Instant>,
    /// What other windows were last told of the clock: its game, and its second while it runs.
    published_clock: Option<(GameId, u32)>,
    pub address: Address,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Play,
    /// The first dig of a no-guess game, waiting for a board to be found around it.
    Dealing {
        cell: CellId,
        search: Inquiry,
    },
    /// A finished game at an earlier move. The player's own game waits behind it untouched.
    Past(Past),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Result,
    More,
    Share(Option<FileError>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Link(LinkError),
    Kept(KeptError),
    EmptyReplay,
}

#[derive(Clone, Debug, From)]
pub enum Msg {
    #[from(skip)]
    Input(Intent, CellId),
    #[from(skip)]
    TogglePause,
    Setup(SetupMsg),
    Rewind(RewindMsg),
    Assist(AssistMsg),
    Share(ShareMsg),
    Ui(UiMsg),
    Event(Event),
}

#[derive(Clone, Debug)]
pub enum UiMsg {
    ShowResult,
    ShowRecords,
    ShowMore,
    ShowShare,
    ToggleResultMore,
    CloseDialog,
    DismissProblem,
    ToggleFlagMode,
    Zoom(CellSize),
}

impl store::State for State {
    type Msg = Msg;

    fn open(query: Query, env: &mut Env) -> Self {
        let mut address = Address::default();
        let link = link::with_frames_day(address.read(&query).unwrap_or_default(), env);
        let first = Game::new(Preset::Beginner.config(), setup::mode(env.library.prefs()), 0);
        let (session, arrival) = Session::resume(&link, first, setup::renew, env);
        let mut state = Self {
            session,
            prefs: env.library.prefs(),
            screen: Screen::Play,
            help: assist::Help::default(),
            ending: None,
            last_move: None,
            form: None,
            dialog: None,
            problem: None,
            scene: 0,
            finale: Finale::default(),
            file: None,
            day_streak: 0,
            published_clock: None,
            is_first_visit: !env.library.has_played(Kind::Minesweeper),
            is_visible: false,
            next_second: None,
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
        self.read_clock(env);
        match msg {
            Msg::Input(intent, cell) => self.input(intent, cell, env),
            Msg::TogglePause => self.toggle_pause(env),
            Msg::Setup(msg) => self.setup(msg, env),
            Msg::Rewind(msg) => self.rewind(msg, env),
            Msg::Assist(msg) => self.assist(msg, env),
            Msg::Share(msg) => self.share(msg, env),
            Msg::Ui(msg) => self.ui(msg, env),
            Msg::Event(event) => self.event(event, env),
        }
        self.settle(env);
    }

    fn deadline(&self) -> Option<Instant> {
        let playback = self.past().and_then(Past::deadline);
        [self.next_second, playback, self.finale.deadline(), self.session.deadline(), self.address.deadline()]
            .into_iter()
            .flatten()
            .min()
    }
}

impl State {
    /// The player's own game, even while the past is in front of it.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn past(&self) -> Option<&Past> {
        match &self.screen {
            Screen::Past(past) => Some(past),
            Screen::Play | Screen::Dealing { .. } => None,
        }
    }

    /// The game being rewound, or else the player's own.
    pub fn shown_game(&self) -> &Game {
        self.past().map_or(self.game(), Past::game)
    }

    pub fn shown_board(&self) -> &Rc<Board> {
        self.past().map_or(self.game().board(), |past| &past.board)
    }

    pub fn shown_millis(&self) -> u32 {
        self.past().map_or(self.game().elapsed(), |past| past.playback.millis())
    }

    /// Whether a curtain hides the board.
    pub fn is_paused(&self) -> bool {
        self.screen == Screen::Play && self.game().is_paused()
    }

    pub fn is_playable(&self) -> bool {
        self.screen == Screen::Play && !self.game().is_paused() && !self.game().phase().is_over()
    }

    /// Whether the result is on show, so that Space or Enter starts the next game.
    pub fn offers_next_game(&self) -> bool {
        self.dialog == Some(Dialog::Result) || self.prefs.result_line && self.has_ended()
    }

    /// Whether the game is over, and the board has had its moment.
    pub fn has_ended(&self) -> bool {
        self.result_line().is_some()
    }

    /// The result, once the board has had its moment.
    fn result_line(&self) -> Option<&Ending> {
        self.ending.as_ref().filter(|_| self.screen == Screen::Play && !self.finale.is_playing())
    }

    /// What follows from the state as it now stands, whichever message led there.
    fn settle(&mut self, env: &mut Env) {
        self.run_clock(env);
        self.ask_for_help(env);
        self.count_standing(env);
        self.day_streak = self.streak_of_shown_day(env);
        match self.past().map(Past::address) {
            Some(place) => self.address.follow(place, env),
            None => self.address.write(self.own_address(env), env),
        }
    }

    /// What brings the game back after a reload or the Back button, where the plain address would open another: if it
    /// is over, or is a daily board that has not been begun.
    fn own_address(&self, env: &Env) -> Query {
        if let Some(day) = self.game().day().filter(|_| self.session.id().is_none()) {
            return link::of_day(day, env);
        }
        let Some(id) = self.session.id().filter(|_| self.game().phase().is_over()) else { return Query::default() };
        let query = Query::default().with(link::RESULT, id);
        if self.dialog == Some(Dialog::Result) || self.finale.is_playing() {
            query
        } else {
            query.with(link::VIEW, "board")
        }
    }

    /// The parameters of Your games at the level of this game, or else at the preset that is most like it.
    fn records_query(&self) -> Query {
        let mut level = Level::of(self.game());
        if level.config.preset().is_none() {
            level.config = Preset::Beginner.config();
        }
        if matches!(level.source, Source::Known | Source::Challenge) {
            level.source = if self.prefs.no_guess { Source::NoGuess } else { Source::Classic };
        }
        Query::default().with(games::state::LEVEL, level)
    }

    fn ui(&mut self, msg: UiMsg, env: &mut Env) {
        match msg {
            UiMsg::ShowResult => self.show_result(),
            UiMsg::ShowRecords => env.visit(games::state::PATH, self.records_query()),
            UiMsg::ShowMore => self.dialog = Some(Dialog::More),
            UiMsg::ToggleResultMore => {
                env.change_library(Change::Prefs(Prefs { result_more: !self.prefs.result_more, ..self.prefs }))
            }
            UiMsg::ShowShare => self.dialog = Some(Dialog::Share(None)),
            UiMsg::CloseDialog => self.dialog = None,
            UiMsg::DismissProblem => self.problem = None,
            UiMsg::ToggleFlagMode => {
                env.change_library(Change::Prefs(Prefs { flag_mode: !self.prefs.flag_mode, ..self.prefs }))
            }
            UiMsg::Zoom(zoom) => env.change_library(Change::Prefs(self.prefs.with_zoom(zoom, env.embedded))),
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
                self.follow_other_tabs(env);
                self.take_prefs(env.library.prefs(), env);
                if let Some((link, arrival)) = self.address.take_held_link() {
                    self.follow_link(&link, arrival, env);
                }
            }
            Event::Visible(is_visible) => {
                self.is_visible = is_visible;
            }
            Event::Time => {
                self.session.pass_time(env);
                if self.finale.pass_time(env) && self.dialog.is_none() {
                    self.show_result();
                }
                if let Screen::Past(past) = &mut self.screen {
                    past.advance(env.now);
                }
            }
        }
    }

    /// Puts away everything but the player's own game.
    fn clear_screen(&mut self, env: &mut Env) {
        if self.past().is_some() {
            env.focus_board();
        }
        if self.shown_game().layout() != self.game().layout() {
            self.scene += 1;
        }
        self.last_move = None;
        self.finale = Finale::default();
        self.screen = Screen::Play;
        self.help = assist::Help::default();
        self.file = None;
        self.form = None;
        self.dialog = None;
        self.problem = None;
    }
}
