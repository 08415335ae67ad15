//! Deleting a branch, and taking that back.

use tictactoe::{Game, NodeId, Step};

use super::{Computer, State};
use crate::library::kinds::tictactoe::first_ending;
use crate::store::Env;

impl State {
    /// Where the line being followed last leaves another. The game that was really played cannot be deleted.
    pub fn deletable_branch(&self) -> Option<NodeId> {
        let is_protected = self.watched().is_some() || self.first_ending() == Some(self.history().end());
        self.history().last_fork().filter(|_| !is_protected)
    }

    pub fn offers_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    /// Whether the line being followed has ended, and the game had come to another ending before.
    pub fn is_second_try(&self) -> bool {
        let end = self.history().end();
        self.history().position_at(end).is_over() && self.first_ending() != Some(end)
    }

    pub(super) fn delete_branch(&mut self, env: &mut Env) {
        if let Some(fork) = self.deletable_branch() {
            self.dialog = None;
            self.playback.stop();
            self.undos.push(self.history().clone());
            self.better_line = None;
            self.dispatch(Step::Delete(fork), env);
            self.board_focus += 1;
        }
    }

    pub(super) fn undo_delete(&mut self, env: &mut Env) {
        let Some(mut history) = self.undos.pop() else { return };
        if history.merge(self.history()).is_ok() {
            self.playback.stop();
            self.computer = Computer::default();
            self.better_line = None;
            self.session.play(Game::new(self.game().players(), history), env);
            self.board_focus += 1;
        }
    }

    fn first_ending(&self) -> Option<NodeId> {
        first_ending(self.game(), &self.session.entry()?.summary)
    }
}
