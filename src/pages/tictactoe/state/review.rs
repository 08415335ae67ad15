//! Travelling through the game's moves.

use tictactoe::{Game, History, NodeId, Step};

use super::tree::{self, Direction};
use super::{Computer, State};
use crate::store::{Env, Track, Transport};

const REPLAY_STEP_MS: u32 = 700;

#[derive(Clone, Debug)]
pub enum ReviewMsg {
    Transport(Transport),
    GoTo(NodeId),
    GoAcross(Direction),
    /// Deletes the line being followed, from its last fork on.
    DeleteBranch,
    UndoDelete,
    ToggleAnalysis,
    ShowFirstMistake,
    ShowNextMistake,
}

impl Track for History {
    fn length(&self) -> usize {
        self.line().count() - 1
    }

    fn time_of(&self, step: usize) -> u32 {
        step.min(self.length()) as u32 * REPLAY_STEP_MS
    }
}

impl State {
    pub(super) fn review(&mut self, msg: ReviewMsg, env: &mut Env) {
        match msg {
            ReviewMsg::Transport(transport) => {
                let from = self.step();
                let step = self.playback.control(transport, self.session.game().history(), from, env.now);
                self.go_to_move(step, env);
            }
            ReviewMsg::GoTo(node) => self.go_to(Some(node), env),
            ReviewMsg::GoAcross(direction) => self.go_to(tree::across(self.history(), direction), env),
            ReviewMsg::DeleteBranch => self.delete_branch(env),
            ReviewMsg::UndoDelete => self.undo_delete(env),
            ReviewMsg::ToggleAnalysis => self.toggle_analysis(env),
            ReviewMsg::ShowFirstMistake => self.show_first_mistake(),
            ReviewMsg::ShowNextMistake => self.go_to_mistake(self.next_mistake(), env),
        }
    }

    pub(super) fn advance_playback(&mut self, env: &mut Env) {
        let from = self.step();
        let step = self.playback.advance(self.session.game().history(), from, env.now);
        self.go_to_move(step, env);
    }

    fn go_to(&mut self, node: Option<NodeId>, env: &mut Env) {
        if let Some(node) = node {
            self.playback.stop();
            self.dispatch(Step::GoTo(node), env);
        }
    }

    fn delete_branch(&mut self, env: &mut Env) {
        if let Some(fork) = self.history().last_fork() {
            self.playback.stop();
            self.undos.push(self.history().clone());
            self.dispatch(Step::Delete(fork), env);
            self.board_focus += 1;
        }
    }

    fn undo_delete(&mut self, env: &mut Env) {
        let Some(mut history) = self.undos.pop() else { return };
        if history.merge(self.history()).is_ok() {
            self.playback.stop();
            self.computer = Computer::default();
            self.session.play(Game::new(self.game().players(), history), env);
            self.board_focus += 1;
        }
    }

    fn go_to_move(&mut self, step: usize, env: &mut Env) {
        if step != self.step() {
            self.dispatch(Step::GoToMove(step), env);
        }
    }
}
