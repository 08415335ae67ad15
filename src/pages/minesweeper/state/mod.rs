//! Everything that the minesweeper page knows and decides.
//!
//! A press on a cell arrives as [`Msg::Input`]. [`State::input`] asks the game which [`Action`]
//! that is, such as `OpenCell`, `ClickMine` or `FlagCell`. The game decides by the cell's
//! [`Code`](minesweeper::Code), which says what is under it and how it is marked. Then
//! [`State::dispatch`] runs the action through [`Game::reduce`] and saves the result. `Code` and
//! `Action` are in games/minesweeper/src/code.rs and action.rs.

mod advice;
mod clock;
mod daily;
mod dealing;
mod ending;
mod form;
mod help;
pub mod link;
mod opening;
mod overlay;
mod past;
mod race;
mod rewind;
mod screen;
mod setup;
mod share;
mod sounds;
#[cfg(test)]
pub mod tests;
mod ui;

use std::rc::Rc;

use derive_more::From;
use minesweeper::{Action, Board, CellId, Game, Intent};
use workers::{OpenFile, ReviewGame};

pub use self::advice::{Advice, Work};
use self::clock::Clock;
pub use self::dealing::{DealFailure, DealMsg, Dealing};
pub use self::ending::{Ending, Placing, Streak};
pub use self::form::{Form, FormField};
pub use self::help::{Help, HelpMsg};
pub use self::link::LinkError;
pub use self::past::{Moment, Past, Tally};
pub use self::rewind::RewindMsg;
pub use self::screen::Screen;
pub use self::setup::SetupMsg;
pub use self::share::{FileError, ShareMsg};
pub use self::ui::UiMsg;
use crate::library::Prefs;
use crate::minefield::LastMove;
use crate::store::{
    self, Env, Event, Instant, KeptError, LifeCycle, Query, Reply, Session, Task, life_cycle,
};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The player's own game, and its place in the library.
    pub session: Session<Game>,
    pub life_cycle: LifeCycle,
    pub prefs: Prefs,
    pub screen: Screen,
    clock: Clock,
    /// The hint and the odds.
    pub help: Help,
    /// A board or a replay that is being read.
    pub file: Task<OpenFile>,
    /// The form for a board of any size, while it is open.
    pub form: Option<Form>,
    pub dialog: Option<Dialog>,
    pub problem: Option<Problem>,
    /// The move that the board's animation starts from.
    pub last_move: Option<LastMove>,
    /// Grows whenever another board comes on show, which sends the view back to its start.
    pub board_serial: u32,
    /// The streak that the daily game on show made, on its day.
    pub day_streak: u32,
    /// No game of minesweeper had been played in this browser when the page opened.
    is_first_visit: bool,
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
    Deal(DealMsg),
    Help(HelpMsg),
    Rewind(RewindMsg),
    Share(ShareMsg),
    Reviewed(Reply<ReviewGame>),
    Ui(UiMsg),
    Event(Event),
}

impl store::State for State {
    type Msg = Msg;

    fn open(query: Query, env: &mut Env) -> Self {
        let mut state: Self = life_cycle::open(&query, env);
        state.refresh(env);
        state
    }

    fn update(&mut self, msg: Msg, env: &mut Env) {
        self.dispatch(Action::IncrementTimer { now: env.now }, env);
        match msg {
            Msg::Input(intent, cell) => self.input(intent, cell, env),
            Msg::TogglePause => self.toggle_pause(env),
            Msg::Setup(msg) => self.setup(msg, env),
            Msg::Deal(msg) => self.deal(msg, env),
            Msg::Help(msg) => self.ask_for_help(msg),
            Msg::Rewind(msg) => self.rewind(msg, env),
            Msg::Share(msg) => self.share(msg, env),
            Msg::Reviewed(reply) => {
                if let Some(review) = self.screen.review_mut() {
                    review.receive(reply);
                }
            }
            Msg::Ui(msg) => self.ui(msg, env),
            Msg::Event(event) => life_cycle::handle(self, event, env),
        }
        self.refresh(env);
    }

    fn deadline(&self) -> Option<Instant> {
        let playback = self.past().and_then(Past::deadline);
        let deadlines = [
            self.clock.deadline(),
            playback,
            self.life_cycle.deadline(),
            self.session.deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }
}

impl State {
    fn input(&mut self, intent: Intent, cell: CellId, env: &mut Env) {
        if self.past().is_some() {
            return self.play_on(intent, cell, env);
        }
        if !self.is_playable() {
            return;
        }
        if self.invitation().is_some() && intent != Intent::Mark {
            return self.begin_daily(env);
        }
        match self
            .game()
            .action_for(intent, cell, self.prefs.question_marks, env.now)
        {
            Some(Action::OpenCell { .. }) if self.game().needs_layout() => {
                self.screen = Screen::Dealing(Dealing::new(self.game().config(), cell, env.seed));
                self.form = None;
            }
            Some(action) => self.dispatch(action, env),
            None => {}
        }
    }

    /// Runs an action on the game, and saves the result unless only the clock has moved.
    fn dispatch(&mut self, action: Action, env: &mut Env) {
        let Some(game) = self.game().reduce(action.clone()) else {
            return;
        };
        match action {
            Action::StartGame { .. } | Action::LoadGame(_) => {
                self.switch_game(env, |session, env| session.start(game, env));
            }
            Action::OpenCell { .. }
            | Action::ClickMine { .. }
            | Action::ChordCell { .. }
            | Action::FlagCell { .. }
            | Action::QuestionCell { .. }
            | Action::NormalizeCell { .. }
            | Action::LayMines { .. } => self.take_move(game, env),
            Action::Pause { .. }
            | Action::Resume { .. }
            | Action::StopTimer { .. }
            | Action::MarkAssisted => {
                self.session.save_change(game, env);
            }
            // Saving these would have two tabs on one game answer each other every second.
            Action::IncrementTimer { .. } | Action::StartTimer { .. } | Action::WasteClick => {
                self.session.set_unsaved(game);
            }
        }
    }

    fn take_move(&mut self, game: Game, env: &mut Env) {
        let before = self.game().board().clone();
        self.last_move = game.report().map(|report| LastMove {
            number: report.number,
            cell: report.cell,
            before,
        });
        self.screen = Screen::of(&game);
        self.form = None;
        self.problem = None;
        self.help.put_hint_away();
        if game.phase().is_over() {
            self.help.wants_odds = false;
            // The board shows the end for a moment before the result comes.
            self.life_cycle.start_finale(env);
        }
        env.sound(sounds::tune(&game));
        self.session.save_move(game, env);
    }

    fn toggle_pause(&mut self, env: &mut Env) {
        if self.is_paused() {
            self.dispatch(Action::Resume { now: env.now }, env);
            env.focus_board();
        } else if self.screen == Screen::Play {
            self.dispatch(Action::Pause { now: env.now }, env);
            self.last_move = None;
        }
    }

    fn deal(&mut self, msg: DealMsg, env: &mut Env) {
        if let Screen::Dealing(dealing) = &mut self.screen
            && let Some(action) = dealing.update(msg, env.now)
        {
            self.screen = Screen::Play;
            self.dispatch(action, env);
        }
    }

    /// Brings each part up to date with the game on show, whichever message has changed that.
    fn refresh(&mut self, env: &mut Env) {
        // The clock runs only while the player can see their game.
        let (is_watched, now) = (
            self.life_cycle.is_visible && self.screen == Screen::Play,
            env.now,
        );
        clock::catch_up(&mut self.session, env);
        self.dispatch(
            if is_watched {
                Action::StartTimer { now }
            } else {
                Action::StopTimer { now }
            },
            env,
        );
        self.clock.refresh(&self.session, env);

        self.help.refresh(self.session.game(), &self.screen);
        // A game becomes assisted when help appears on the board, and not when it is asked for.
        if self.is_playable() && self.help.is_on_show() {
            self.dispatch(Action::MarkAssisted, env);
        }

        // Ranking goes through every kept game, so it waits until the last move has been drawn.
        if let Screen::Over(ending) = &mut self.screen
            && !self.life_cycle.is_in_finale()
        {
            ending.rank(&self.session, env.library);
        }
        self.day_streak = daily::streak_of(self.shown_game(), env.library.days());
        self.write_address(env);
    }

    fn show_result(&mut self) {
        if matches!(self.screen, Screen::Over(_)) {
            self.life_cycle.cancel_finale();
            self.dialog = Some(Dialog::Result);
        }
    }

    /// Stops the clock of the game on show, and lets `switch` put another in the session.
    fn switch_game(&mut self, env: &mut Env, switch: impl FnOnce(&mut Session<Game>, &mut Env)) {
        self.dispatch(Action::StopTimer { now: env.now }, env);
        self.clock.refresh(&self.session, env);
        switch(&mut self.session, env);
        self.show(Screen::of(self.game()), env);
        self.board_serial += 1;
    }

    /// Puts away everything that belonged to the screen before.
    fn show(&mut self, screen: Screen, env: &mut Env) {
        if self.past().is_some() && !matches!(screen, Screen::Past(_)) {
            env.focus_board();
        }
        self.screen = screen;
        self.life_cycle.cancel_finale();
        self.help = Help::default();
        self.file = Task::default();
        self.form = None;
        self.dialog = None;
        self.problem = None;
        self.last_move = None;
    }
}

/// What the page reads.
impl State {
    /// The player's own game, even while the past is in front of it.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn past(&self) -> Option<&Past> {
        self.screen.past()
    }

    /// The game being rewound, or else the player's own.
    pub fn shown_game(&self) -> &Game {
        self.past().map_or(self.game(), Past::game)
    }

    pub fn shown_board(&self) -> &Rc<Board> {
        self.past().map_or(self.game().board(), |past| &past.board)
    }

    pub fn shown_millis(&self) -> u32 {
        self.past()
            .map_or(self.game().elapsed(), |past| past.playback.millis())
    }

    /// Whether a curtain hides the board.
    pub fn is_paused(&self) -> bool {
        self.screen == Screen::Play && self.game().is_paused()
    }

    pub fn is_playable(&self) -> bool {
        self.screen == Screen::Play && !self.game().is_paused()
    }

    /// How the game ended, once the board has finished showing its last move.
    pub fn result(&self) -> Option<&Ending> {
        match &self.screen {
            Screen::Over(ending) if !self.life_cycle.is_in_finale() => Some(ending),
            _ => None,
        }
    }

    /// Whether the result is on show, so that Space or Enter starts the next game.
    pub fn offers_next_game(&self) -> bool {
        let shows_result_line = self.prefs.result_line && self.result().is_some();
        shows_result_line || self.dialog == Some(Dialog::Result)
    }
}
