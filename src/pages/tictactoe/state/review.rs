//! Travelling through the game's moves.

use tictactoe::{Action, Blunder, History, NodeId};

use super::State;
use crate::library::{Change, Prefs};
use crate::store::{Env, Track, Transport};

const REPLAY_STEP_MS: u32 = 700;

#[derive(Clone, Debug)]
pub enum ReviewMsg {
    Transport(Transport),
    GoTo(NodeId),
    ShowFirstMistake,
}

/// The first move of the line that gave something away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub number: usize,
    pub blunder: Blunder,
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
    pub fn first_mistake(&self) -> Option<Mistake> {
        let mut line = self.history().line().enumerate();
        line.find_map(|(number, node)| Some(Mistake { number, blunder: self.history().blunder_at(node)? }))
    }

    pub(super) fn review(&mut self, msg: ReviewMsg, env: &mut Env) {
        match msg {
            ReviewMsg::Transport(transport) => {
                let from = self.step();
                let step = self.playback.control(transport, self.session.game().history(), from, env.now);
                self.go_to_move(step, env);
            }
            ReviewMsg::GoTo(node) => {
                self.playback.stop();
                self.dispatch(Action::GoTo(node), env);
            }
            ReviewMsg::ShowFirstMistake => {
                if let Some(mistake) = self.first_mistake() {
                    self.dispatch(Action::GoToMove(mistake.number), env);
                    env.keep(Change::Prefs(Prefs { analysis: true, ..self.prefs }));
                }
            }
        }
    }

    pub(super) fn advance_playback(&mut self, env: &mut Env) {
        let from = self.step();
        let step = self.playback.advance(self.session.game().history(), from, env.now);
        self.go_to_move(step, env);
    }

    fn go_to_move(&mut self, step: usize, env: &mut Env) {
        if step != self.step() {
            self.dispatch(Action::GoToMove(step), env);
        }
    }
}
