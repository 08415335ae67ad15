//! Going back and forth through the game's moves, and along the better line.

use tictactoe::{Action, Mark, Move, NodeId};

use super::review::WaitingRewind;
use super::tree::Direction;
use super::{Mistake, State};
use crate::library::Keepable;
use crate::store::{Env, PlaybackMsg, Track};

const REPLAY_STEP_MS: u32 = 700;

#[derive(Clone, Debug)]
pub enum RewindMsg {
    /// Runs back to just before the player's first mistake, or to the start if there was none.
    Begin {
        allows_motion: bool,
    },
    NextMistake,
    Playback(PlaybackMsg),
    GoTo(NodeId),
    GoAcross(Direction),
    /// Plays the better line from its fork.
    Watch,
}

/// This many moves, an equal time apart.
pub(super) struct EvenTrack(pub usize);

impl Track for EvenTrack {
    fn length(&self) -> usize {
        self.0
    }

    fn time_of(&self, step: usize) -> u32 {
        step.min(self.0) as u32 * REPLAY_STEP_MS
    }
}

impl State {
    /// How many moves the timeline has.
    pub fn length(&self) -> usize {
        match &self.review.better_line {
            Some(line) if line.watched.is_some() => line.moves.len(),
            _ => self.history().line().count() - 1,
        }
    }

    pub fn is_past(&self) -> bool {
        self.is_watching() || self.history().next_move().is_some()
    }

    /// Whether the position on show is one of the better line's, past its fork.
    pub fn is_watching(&self) -> bool {
        self.review.watched().is_some()
    }

    /// Mistakes would be hints in a game that is still being played, so there they have to be asked
    /// for.
    pub fn shows_mistakes(&self) -> bool {
        self.prefs.analysis || self.game().is_over()
    }

    /// The mistake that was made next, once the board has come to rest.
    pub fn mistake_on_show(&self) -> Option<&Mistake> {
        let mistake = self
            .review
            .mistakes
            .iter()
            .find(|mistake| mistake.step == self.step());
        mistake.filter(|_| self.playback.is_still() && !self.is_watching())
    }

    /// The next move of a player who is playing the better line out.
    pub fn next_on_better_line(&self) -> Option<Move> {
        let line = self
            .review
            .better_line
            .as_ref()
            .filter(|line| !self.is_past() && line.player() == Mark::after(self.step()))?;
        let played = self.history().path_to(self.history().current());
        line.moves.strip_prefix(&played[..])?.first().copied()
    }

    /// The first beyond the position on show.
    pub fn next_mistake(&self) -> Option<&Mistake> {
        self.review
            .mistakes
            .iter()
            .find(|mistake| mistake.step > self.step())
    }

    pub(super) fn rewind(&mut self, msg: RewindMsg, env: &mut Env) {
        match msg {
            RewindMsg::Begin { allows_motion } => {
                self.dialog = None;
                self.review.waiting_rewind = Some(WaitingRewind { allows_motion });
            }
            RewindMsg::NextMistake => {
                if let Some(step) = self.next_mistake().map(|mistake| mistake.step) {
                    self.dialog = None;
                    self.playback.stop();
                    self.dispatch(Action::GoToMove(step), env);
                    env.focus_board();
                }
            }
            RewindMsg::Playback(PlaybackMsg::Play)
                if self.review.watched() == Some(self.length()) =>
            {
                self.play_better_line(env)
            }
            RewindMsg::Playback(command) => self.control_playback(command, env),
            RewindMsg::GoTo(node) => self.go_to(node, env),
            RewindMsg::GoAcross(direction) => {
                if let Some(node) = self.place_across(direction) {
                    self.go_to(node, env);
                }
            }
            RewindMsg::Watch => self.play_better_line(env),
        }
    }

    pub(super) fn advance_playback(&mut self, env: &mut Env) {
        let was_rewinding = self.playback.destination().is_some();
        let step = self
            .playback
            .advance(&EvenTrack(self.length()), self.step(), env.now);
        self.go_to_move(step, env);
        if was_rewinding && self.playback.is_still() {
            env.focus_board();
        }
    }

    pub(super) fn begin_waiting_rewind(&mut self, env: &mut Env) {
        if !self.review.analysis.search.is_working()
            && let Some(WaitingRewind { allows_motion }) = self.review.waiting_rewind.take()
        {
            let step = self
                .review
                .mistakes
                .first()
                .map_or(0, |mistake| mistake.step);
            self.control_playback(PlaybackMsg::back_to(step, allows_motion), env);
            env.focus_board();
        }
    }

    fn play_better_line(&mut self, env: &mut Env) {
        let Some(first_step) = self.review.better_line.as_ref().map(|line| line.fork + 1) else {
            return;
        };
        self.playback.stop();
        self.watch(first_step);
        if first_step < self.length() {
            self.control_playback(PlaybackMsg::Play, env);
        }
    }

    fn watch(&mut self, step: usize) {
        if let Some(line) = &mut self.review.better_line {
            line.watched = Some(step);
            self.life_cycle.cancel_finale();
        }
    }

    fn control_playback(&mut self, command: PlaybackMsg, env: &mut Env) {
        let step = self
            .playback
            .control(command, &EvenTrack(self.length()), self.step(), env.now);
        self.go_to_move(step, env);
    }

    fn go_to(&mut self, node: NodeId, env: &mut Env) {
        self.playback.stop();
        if self.history().has(node) {
            self.dispatch(Action::GoTo(node), env);
        } else if self.tree().has(node) {
            self.watch(self.tree().position_at(node).moves_played());
        }
    }

    /// Going back as far as its fork leaves the better line.
    fn go_to_move(&mut self, step: usize, env: &mut Env) {
        match self
            .review
            .better_line
            .as_ref()
            .filter(|_| self.is_watching())
        {
            Some(line) if step > line.fork => self.watch(step),
            Some(_) => {
                let shared = self.tree().line().nth(step);
                self.dispatch(Action::GoTo(shared.unwrap_or(NodeId::ROOT)), env);
            }
            None if step != self.step() => self.dispatch(Action::GoToMove(step), env),
            None => {}
        }
    }
}
