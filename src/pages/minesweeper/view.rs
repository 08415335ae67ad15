//! What the page shows besides the game, and the commands that change either.

use std::rc::Rc;

use minesweeper::{CellId, Config, Game, Intent, Layout, Replay};

use crate::components::Playhead;
use crate::hooks::Address;

#[derive(Clone, Default, PartialEq)]
pub struct View {
    pub dialog: Option<Panel>,
    pub alert: Option<String>,
    pub form: bool,
    pub hint: bool,
    pub odds: bool,
    pub deal: Option<Deal>,
    pub review: Option<Review>,
    /// The finished game set a best time.
    pub is_best: bool,
}

impl View {
    /// The game being replayed, or else the player's `own`.
    pub fn shown_game<'a>(&'a self, own: &'a Game) -> &'a Game {
        self.review.as_ref().map_or(own, |review| review.replay.game())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Result,
    Records,
    Options,
    Exchange,
    Help,
}

/// A first dig that is waiting for its no-guess board.
#[derive(Clone, Copy, PartialEq)]
pub struct Deal {
    pub cell: CellId,
    pub seed: u64,
}

/// A replay in front of the game, which waits behind it untouched.
#[derive(Clone, PartialEq)]
pub struct Review {
    pub replay: Rc<Replay>,
    pub playhead: Playhead,
}

#[derive(Clone)]
pub enum Command {
    Act(Intent, CellId),
    /// The layout for the waiting first dig, or `None` to settle for an ordinary board.
    Deal(Option<Rc<Layout>>),
    /// A move has just ended this game.
    Finish(Rc<Game>),
    Start(Config),
    Restart,
    ToggleNoGuess,
    /// Plays this game instead, and shelves the current one if it is unfinished.
    Load(Rc<Game>),
    Follow(Address),
    Restore,
    /// Replays this game, or the current one.
    Watch(Option<Rc<Game>>),
    Seek(Playhead),
    TakeOver,
    Retry,
    /// Puts away everything that is not the game.
    ClearView,
    ShowForm(bool),
    ToggleHint,
    ToggleOdds,
    /// Drops whatever the solver is doing for the game.
    CancelSolving,
    Show(Option<Panel>),
    Alert(Option<String>),
}
