//! Everything that the tic-tac-toe page knows and decides.
//!
//! A press on a square arrives as [`Msg::Input`], and a jump through the history as a
//! [`RewindMsg`]. Both become an [`Action`], which [`State::dispatch`] runs through
//! [`Game::reduce`] before it saves the result. `Action` is in games/tictactoe/src/game.rs.

mod analysis;
mod better_line;
mod branches;
mod computer;
pub mod link;
mod note;
mod opening;
mod review;
mod rewind;
mod score;
mod setup;
mod sounds;
#[cfg(test)]
pub mod tests;
mod tree;

use derive_more::From;
use tictactoe::{Action, Game, History, Move, MoveError, Position};
use workers::{ChooseMove, ReviewMoves};

pub use self::analysis::{Mistake, Why};
use self::better_line::BetterLine;
use self::branches::Deletions;
use self::computer::Computer;
pub use self::link::LinkError;
pub use self::note::Note;
use self::review::Review;
use self::rewind::EvenTrack;
pub use self::rewind::RewindMsg;
use self::score::CountedScore;
pub use self::setup::SetupMsg;
pub use self::tree::{Direction, Place};
use crate::library::{Change, Prefs};
use crate::store::{
    self, Env, Event, Instant, KeptError, LifeCycle, Playback, Query, Reply, Session, life_cycle,
};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The game, and its place in the library.
    pub session: Session<Game>,
    pub life_cycle: LifeCycle,
    pub prefs: Prefs,
    /// Moves the history backwards or forwards by itself.
    pub playback: Playback,
    pub computer: Computer,
    /// The player's mistakes, and what would have been better.
    pub review: Review,
    pub deletions: Deletions,
    pub score: CountedScore,
    pub dialog: Option<Dialog>,
    pub problem: Option<Problem>,
    /// Taps in a wrong board of Ultimate since the position last changed.
    pub wrong_taps: u32,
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
    MoveChosen(Reply<ChooseMove>),
    Reviewed(Reply<ReviewMoves>),
    Ui(UiMsg),
    Event(Event),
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
    /// Starts again the searches whose worker failed to load.
    Retry,
}

impl store::State for State {
    type Msg = Msg;

    fn open(query: Query, env: &mut Env) -> Self {
        let mut state: Self = life_cycle::open(&query, env);
        state.refresh(env);
        state
    }

    fn update(&mut self, msg: Msg, env: &mut Env) {
        match msg {
            Msg::Input(mv) => self.input(mv, env),
            Msg::Setup(msg) => self.setup(msg, env),
            Msg::Rewind(msg) => self.rewind(msg, env),
            Msg::MoveChosen(reply) => self.computer.search.receive(reply),
            Msg::Reviewed(reply) => self.review.analysis.search.receive(reply),
            Msg::Ui(msg) => self.ui(msg, env),
            Msg::Event(event) => life_cycle::handle(self, event, env),
        }
        self.refresh(env);
    }

    fn deadline(&self) -> Option<Instant> {
        let playback = self
            .playback
            .deadline(&EvenTrack(self.length()), self.step());
        let deadlines = [
            self.computer.deadline(),
            playback,
            self.life_cycle.deadline(),
            self.session.deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }
}

impl State {
    fn input(&mut self, mv: Move, env: &mut Env) {
        if !self.is_persons_turn() || self.playback.destination().is_some() {
            return;
        }
        match self.position().play(mv) {
            Ok(_) => {
                // A move on the better line makes the way there part of the game.
                if let Some((line, step)) =
                    self.review.better_line.as_ref().zip(self.review.watched())
                {
                    self.session.set_unsaved(Game::new(
                        self.game().players(),
                        line.played_in(self.history(), step),
                    ));
                }
                self.dispatch(Action::Play(mv), env);
            }
            Err(MoveError::Taken) if self.position().is_playable(mv.board) => {}
            Err(_) => self.wrong_taps += 1,
        }
    }

    /// Runs an action on the game, and saves the result.
    fn dispatch(&mut self, action: Action, env: &mut Env) {
        let Some(game) = self.game().reduce(action.clone()) else {
            return;
        };
        self.computer = Computer::default();
        self.review.return_to_game();
        self.deletions.is_fresh = false;
        self.dialog.take_if(|dialog| *dialog == Dialog::Result);
        self.wrong_taps = 0;
        self.life_cycle.cancel_finale();
        if !matches!(action, Action::PlayComputer(_)) {
            self.problem = None;
        }
        match action {
            Action::Start(_) => self.switch_game(env, |session, env| session.start(game, env)),
            Action::Play(_) => {
                self.deletions = Deletions::default();
                self.take_move(game, env);
            }
            Action::PlayComputer(_) => self.take_move(game, env),
            Action::Delete(_) => self.session.save_move(game, env),
            Action::GoTo(_) | Action::GoToMove(_) => self.session.save_change(game, env),
        }
    }

    fn take_move(&mut self, game: Game, env: &mut Env) {
        self.review.follow_move(game.history());
        self.playback.stop();
        if game.just_ended() {
            self.life_cycle.start_finale(env);
        }
        env.sound(sounds::tune(self.history().position(), &game));
        self.session.save_move(game, env);
    }

    fn ui(&mut self, msg: UiMsg, env: &mut Env) {
        match msg {
            UiMsg::ShowMore => self.dialog = Some(Dialog::More),
            UiMsg::ToggleAnalysis => {
                self.prefs.analysis = !self.prefs.analysis;
                self.review.better_line = None;
                env.change_library(Change::Prefs(self.prefs));
            }
            UiMsg::DeleteBranch => self.delete_branch(env),
            UiMsg::UndoDelete => self.undo_delete(env),
            UiMsg::ToggleResultMore => env.change_library(Change::Prefs(Prefs {
                result_more: !self.prefs.result_more,
                ..self.prefs
            })),
            UiMsg::Retry => {
                self.computer.search.retry();
                self.review.analysis.search.retry();
            }
            UiMsg::CloseDialog => self.dialog = None,
            UiMsg::DismissProblem => self.problem = None,
        }
    }

    /// Brings each part up to date with the game, whichever message has changed that.
    fn refresh(&mut self, env: &mut Env) {
        self.review
            .find_mistakes(self.session.game(), self.shows_mistakes());
        self.begin_waiting_rewind(env);
        self.review
            .choose_better_line(self.session.game().history(), self.playback.is_still());

        let is_on_show = self.life_cycle.is_visible && !self.life_cycle.is_opening();
        let has_no_room = self.history().is_full() && !self.is_past();
        let may_move =
            is_on_show && self.playback.is_still() && !self.is_watching() && !has_no_room;
        self.computer.think(self.session.game(), may_move, env);

        self.score.refresh(self.session.game(), env.library);
        self.write_address(env);
    }

    /// Lets `switch` put another game in the session, and puts away what belonged to the last.
    fn switch_game(&mut self, env: &mut Env, switch: impl FnOnce(&mut Session<Game>, &mut Env)) {
        switch(&mut self.session, env);
        self.interrupt();
        self.computer = Computer::default();
        self.review = Review::default();
        self.deletions = Deletions::default();
        self.problem = None;
    }

    /// Ends whatever was under way on the position on show, because another has taken its place.
    fn interrupt(&mut self) {
        self.playback.stop();
        self.life_cycle.cancel_finale();
        self.review.return_to_game();
        self.review.better_line = None;
        self.dialog = None;
        self.wrong_taps = 0;
    }
}

/// What the page reads.
impl State {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn history(&self) -> &History {
        self.game().history()
    }

    /// What is drawn: the history with any better line added, at the position on show.
    pub fn tree(&self) -> &History {
        self.review.tree().unwrap_or(self.history())
    }

    /// The position on show, which may be one of the better line's.
    pub fn position(&self) -> Position {
        self.tree().position()
    }

    /// How many moves are on the board.
    pub fn step(&self) -> usize {
        self.review
            .watched()
            .unwrap_or_else(|| self.history().position().moves_played())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.game().players().is_persons_turn(self.position())
    }

    /// Whether the game has ended on the board, and no result stands in front of it or is on its
    /// way.
    pub fn offers_rewind(&self) -> bool {
        let awaits_result = self.life_cycle.is_in_finale() || self.dialog == Some(Dialog::Result);
        self.position().is_over() && !self.is_past() && !awaits_result
    }

    /// Whether the result is on show, so that Space or Enter starts the next game.
    pub fn offers_next_game(&self) -> bool {
        self.dialog == Some(Dialog::Result) || self.shows_result_line()
    }

    fn shows_result_line(&self) -> bool {
        self.prefs.result_line && self.offers_rewind() && self.dialog.is_none()
    }
}
