//! Travelling through the game's moves, and through what might have been.

use tictactoe::{NodeId, Step};

use super::tree::{self, Direction};
use super::{BetterLine, Inquiry, Mistake, State};
use crate::library::Keepable;
use crate::store::{Env, Track, Transport};

const REPLAY_STEP_MS: u32 = 700;

#[derive(Clone, Debug)]
pub enum RewindMsg {
    /// Runs back to just before the player's first mistake, or to the start if there was none.
    Begin {
        allows_motion: bool,
    },
    NextMistake,
    Transport(Transport),
    GoTo(NodeId),
    GoAcross(Direction),
    /// Plays the better line from its fork.
    Watch,
}

/// A Rewind that waits for Ultimate's review, which says where it is to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingRewind {
    allows_motion: bool,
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
        match &self.better_line {
            Some(line) if line.watched.is_some() => line.moves.len(),
            _ => self.history().line().count() - 1,
        }
    }

    pub fn is_past(&self) -> bool {
        self.watched().is_some() || self.history().next_move().is_some()
    }

    /// Whether the position on show is one of the better line's own.
    pub fn has_left_the_game(&self) -> bool {
        self.better_line.as_ref().is_some_and(|line| line.watched.is_some_and(|step| step > line.fork))
    }

    /// Mistakes would be hints in a game that is still being played, so there they have to be asked for.
    pub fn shows_mistakes(&self) -> bool {
        self.prefs.analysis || self.game().is_over()
    }

    /// The mistake that was made next, once the board has come to rest.
    pub fn mistake_on_show(&self) -> Option<&Mistake> {
        let mistake = self.mistakes.iter().find(|mistake| mistake.step == self.step());
        mistake.filter(|_| self.playback.is_still() && !self.has_left_the_game())
    }

    /// The first beyond the position on show.
    pub fn next_mistake(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.step > self.step())
    }

    pub(super) fn watched(&self) -> Option<usize> {
        self.better_line.as_ref()?.watched
    }

    pub(super) fn rewind(&mut self, msg: RewindMsg, env: &mut Env) {
        match msg {
            RewindMsg::Begin { allows_motion } => {
                self.dialog = None;
                self.pending_rewind = Some(PendingRewind { allows_motion });
            }
            RewindMsg::NextMistake => {
                if let Some(step) = self.next_mistake().map(|mistake| mistake.step) {
                    self.dialog = None;
                    self.playback.stop();
                    self.dispatch(Step::GoToMove(step), env);
                    self.board_focus += 1;
                }
            }
            RewindMsg::Transport(transport) => self.transport(transport, env),
            RewindMsg::GoTo(node) => self.go_to(node, env),
            RewindMsg::GoAcross(direction) => {
                if let Some(node) = tree::across(&self.tree, direction) {
                    self.go_to(node, env);
                }
            }
            RewindMsg::Watch => {
                if let Some(line) = &mut self.better_line {
                    line.watched = Some(line.fork + 1);
                    self.playback.stop();
                    self.transport(Transport::Play, env);
                }
            }
        }
    }

    pub(super) fn advance_playback(&mut self, env: &mut Env) {
        let was_rewinding = self.playback.destination().is_some();
        let step = self.playback.advance(&EvenTrack(self.length()), self.step(), env.now);
        self.go_to_move(step, env);
        if was_rewinding && self.playback.is_still() {
            self.board_focus += 1;
        }
    }

    /// Brings the mistakes, a waiting Rewind and the better line up to date with the game.
    pub(super) fn review(&mut self, env: &mut Env) {
        self.analysis.follow(self.session.game());
        self.mistakes = if self.shows_mistakes() { self.analysis.mistakes(self.game()) } else { Vec::new() };

        let is_reviewing = self.analysis.search.as_ref().is_some_and(Inquiry::is_working);
        if let Some(PendingRewind { allows_motion }) = self.pending_rewind.take_if(|_| !is_reviewing) {
            let step = self.mistakes.first().map_or(0, |mistake| mistake.step);
            self.transport(Transport::back_to(step, allows_motion), env);
            self.board_focus += 1;
        }
        if self.watched().is_none() {
            self.better_line = self.choose_better_line();
        }
    }

    /// A line stays for as long as it can, so that the tree does not change at every step.
    fn choose_better_line(&self) -> Option<BetterLine> {
        let history = self.history();
        let played = history.path_to(history.end());
        let kept = self.better_line.clone().filter(|line| {
            let is_being_played = line.moves.starts_with(&played) && played.len() > line.fork;
            let is_at_a_mistake = self.mistakes.iter().any(|mistake| mistake.step == line.fork);
            is_being_played || is_at_a_mistake && played.starts_with(&line.moves[..line.fork])
        });
        match self.mistake_on_show() {
            Some(mistake) => BetterLine::new(history, mistake.step),
            None => kept.or_else(|| BetterLine::new(history, self.mistakes.first()?.step)),
        }
    }

    fn transport(&mut self, transport: Transport, env: &mut Env) {
        let step = self.playback.control(transport, &EvenTrack(self.length()), self.step(), env.now);
        self.go_to_move(step, env);
    }

    fn go_to(&mut self, node: NodeId, env: &mut Env) {
        self.playback.stop();
        if self.history().has(node) {
            self.dispatch(Step::GoTo(node), env);
        } else if let Some(line) = self.better_line.as_mut().filter(|_| self.tree.has(node)) {
            line.watched = Some(self.tree.position_at(node).moves_played());
        }
    }

    fn go_to_move(&mut self, step: usize, env: &mut Env) {
        if let Some(watched) = self.better_line.as_mut().and_then(|line| line.watched.as_mut()) {
            *watched = step;
        } else if step != self.step() {
            self.dispatch(Step::GoToMove(step), env);
        }
    }
}
