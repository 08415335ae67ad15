//! The four things that the board can be showing. Each holds what exists only while it is on show.

use std::rc::Rc;

use minesweeper::Game;
use workers::{FindLayout, ReviewGame};

use super::{Dealing, Ending, Past};
use crate::store::Task;

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Play,
    /// The first dig of a no-guess game is waiting for a board to be found around it.
    Dealing(Dealing),
    Over(Ending),
    /// A finished game at an earlier move. The player's own game waits behind it untouched.
    Past(Past),
}

impl Screen {
    /// The screen for the player's own game.
    pub(super) fn of(game: &Game) -> Self {
        if game.phase().is_over() {
            Self::Over(Ending::new(game))
        } else {
            Self::Play
        }
    }

    pub fn past(&self) -> Option<&Past> {
        match self {
            Self::Past(past) => Some(past),
            _ => None,
        }
    }

    pub fn dealing(&self) -> Option<&Dealing> {
        match self {
            Self::Dealing(dealing) => Some(dealing),
            _ => None,
        }
    }

    pub fn pending_layout(&self) -> Option<Rc<FindLayout>> {
        self.dealing()?.search.pending()
    }

    pub fn pending_review(&self) -> Option<Rc<ReviewGame>> {
        match self {
            Self::Over(ending) => ending.review.pending(),
            // A review would slow the rewind down, and nothing shows it until that has ended.
            Self::Past(past) if past.playback.destination().is_none() => past.review.pending(),
            _ => None,
        }
    }

    pub(super) fn review_mut(&mut self) -> Option<&mut Task<ReviewGame>> {
        match self {
            Self::Over(Ending { review, .. }) | Self::Past(Past { review, .. }) => Some(review),
            Self::Play | Self::Dealing(_) => None,
        }
    }

    pub(super) fn retry(&mut self) {
        match self {
            Self::Over(Ending { review, .. }) | Self::Past(Past { review, .. }) => review.retry(),
            Self::Dealing(dealing) => dealing.search.retry(),
            Self::Play => {}
        }
    }
}
