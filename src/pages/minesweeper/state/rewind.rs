//! Going into the past, and coming out of it by closing it or by playing on.

use minesweeper::{Action, CellId, Game, Intent, Phase};

use super::{Ending, Past, Problem, Screen, State};
use crate::store::{Env, PlaybackMsg, Query};

#[derive(Clone, Debug)]
pub enum RewindMsg {
    /// Runs the game that has just ended backwards: a loss to just before its last move, and a win
    /// to its start.
    Begin {
        allows_motion: bool,
    },
    Playback(PlaybackMsg),
    /// Goes to the next mistake or long pause.
    NextMoment,
    Close,
}

impl State {
    pub(super) fn rewind(&mut self, msg: RewindMsg, env: &mut Env) {
        match msg {
            RewindMsg::Begin { allows_motion } => self.rewind_own_game(allows_motion, env),
            RewindMsg::Playback(command) => self.travel(command, env),
            RewindMsg::NextMoment => {
                self.dialog = None;
                if let Some((step, _)) = self.past().and_then(Past::next_moment) {
                    self.travel(PlaybackMsg::Seek(step), env);
                }
            }
            RewindMsg::Close => self.close_past(env),
        }
    }

    /// Shows a game from a link, a file or the library at `step`. With no step, it plays from the
    /// start.
    pub(super) fn show_past(
        &mut self,
        game: &Game,
        source: Query,
        step: Option<usize>,
        env: &mut Env,
    ) {
        let Some(mut past) = Past::new(game, source) else {
            self.dialog = None;
            self.problem = Some(Problem::EmptyReplay);
            return;
        };
        past.control(PlaybackMsg::Seek(step.unwrap_or(0)), env.now);
        if step.is_none() {
            past.control(PlaybackMsg::Play, env.now);
        }
        self.enter_past(past, env);
        self.board_serial += 1;
    }

    /// A move in the past begins an assisted game from there. The game that was rewound stays as it
    /// was.
    pub(super) fn play_on(&mut self, intent: Intent, cell: CellId, env: &mut Env) {
        let Some(past) = self
            .past()
            .filter(|past| past.playback.destination().is_none())
        else {
            return;
        };
        let game = past.take_over();
        let action = game.action_for(intent, cell, self.prefs.question_marks, env.now);
        let Some(action) =
            action.filter(|action| *action != Action::WasteClick && !past.board.phase().is_over())
        else {
            return;
        };
        // It is the same board, so the view stays where it is.
        let board_serial = self.board_serial;
        self.load(game, env);
        self.board_serial = board_serial;
        self.dispatch(action, env);
    }

    fn rewind_own_game(&mut self, allows_motion: bool, env: &mut Env) {
        let game = self.game();
        let step = match (game.phase(), &self.screen) {
            (Phase::Lost, Screen::Over(_)) => game.moves().len() - 1,
            (Phase::Won, Screen::Over(_)) => 0,
            _ => return,
        };
        if let Some(mut past) = Past::new(game, self.session.query()) {
            past.control(PlaybackMsg::back_to(step, allows_motion), env.now);
            self.enter_past(past, env);
        }
    }

    fn enter_past(&mut self, mut past: Past, env: &mut Env) {
        if let Screen::Over(ending) = &self.screen {
            past.ending_behind = Some(Box::new(ending.clone()));
        }
        self.show(Screen::Past(past), env);
    }

    /// Shows the player's own game again.
    pub(super) fn close_past(&mut self, env: &mut Env) {
        let Some(past) = self.past() else { return };
        let screen = match &past.ending_behind {
            Some(ending) => Screen::Over(Ending::clone(ending)),
            None => Screen::of(self.game()),
        };
        if past.game().layout() != self.game().layout() {
            self.board_serial += 1;
        }
        self.show(screen, env);
    }

    fn travel(&mut self, command: PlaybackMsg, env: &Env) {
        if let Screen::Past(past) = &mut self.screen {
            past.control(command, env.now);
            self.help.put_hint_away();
        }
    }
}
