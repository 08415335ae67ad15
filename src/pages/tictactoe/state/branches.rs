//! Deleting a branch, and taking that back.

use tictactoe::{Action, Game, History, NodeId};

use super::{Computer, State};
use crate::library::Keepable;
use crate::library::kinds::tictactoe::scored_endings;
use crate::store::Env;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deletions {
    /// The tree as it was before each deletion since the player's last move, the latest last.
    undos: Vec<History>,
    /// Nothing has happened since the latest.
    pub(super) is_fresh: bool,
}

impl Deletions {
    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }
}

impl State {
    /// Where the line being followed last leaves another. The game that was really played cannot be
    /// deleted.
    pub fn deletable_branch(&self) -> Option<NodeId> {
        let is_protected = self.is_watching() || self.follows_scored_line();
        self.history().branch_start().filter(|_| !is_protected)
    }

    /// Whether the ending that has just been reached came after another.
    pub fn is_second_try(&self) -> bool {
        self.game().is_over() && (self.history().endings() > 1 || !self.follows_scored_line())
    }

    pub(super) fn delete_branch(&mut self, env: &mut Env) {
        if let Some(fork) = self.deletable_branch() {
            self.dialog = None;
            self.playback.stop();
            self.deletions.undos.push(self.history().clone());
            self.review.better_line = None;
            self.dispatch(Action::Delete(fork), env);
            self.deletions.is_fresh = true;
            env.focus_board();
        }
    }

    pub(super) fn undo_delete(&mut self, env: &mut Env) {
        let Some(mut history) = self.deletions.undos.pop() else {
            return;
        };
        if history.merge(self.history()).is_ok() {
            self.playback.stop();
            self.computer = Computer::default();
            self.deletions.is_fresh = false;
            self.review.better_line = None;
            self.session
                .save_move(Game::new(self.game().players(), history), env);
            env.focus_board();
        }
    }

    fn follows_scored_line(&self) -> bool {
        let end = self.history().end();
        self.session.entry().is_some_and(|entry| {
            scored_endings(self.game(), &entry.summary).any(|node| node == end)
        })
    }
}
