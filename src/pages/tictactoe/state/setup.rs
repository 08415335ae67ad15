//! Choosing which game to play.

use tictactoe::{Action, Game, History, Players};

use super::link::Link;
use super::{Problem, State};
use crate::library::{GameId, Keepable};
use crate::store::{Arrival, Env, Finale, Kept, Query, Session};

#[derive(Clone, Debug)]
pub enum SetupMsg {
    /// A game between these players, unless they are playing already.
    Start(Players),
    /// Another game between the same players.
    NewGame,
    Restore,
}

impl State {
    pub(super) fn setup(&mut self, msg: SetupMsg, env: &mut Env) {
        match msg {
            SetupMsg::Start(players) if players == self.game().players() => {}
            SetupMsg::Start(players) => self.start(players, env),
            SetupMsg::NewGame => self.start(self.game().players(), env),
            SetupMsg::Restore => {
                if let Some(id) = self.session.restorable() {
                    self.open_kept(id, env);
                    self.board_focus += 1;
                }
            }
        }
    }

    pub(super) fn follow_link(&mut self, query: &Query, arrival: Arrival, env: &mut Env) {
        match Link::parse(query) {
            Ok(Link::Play(_)) if arrival == Arrival::LinkFollowed => {}
            Ok(Link::Play(game)) => self.dispatch(Action::Start(game), env),
            Ok(Link::Kept(id)) => self.open_kept(id, env),
            Ok(Link::None) if self.game().is_over() => {
                self.session = Session::resume(query, Game::default(), |game, _| game, env).0;
                self.clear_screen();
            }
            Ok(Link::None) => {}
            Err(error) => self.problem = Some(Problem::Link(error)),
        }
    }

    fn open_kept(&mut self, id: GameId, env: &mut Env) {
        match Kept::read(id, env.library, 0) {
            Ok(kept) => {
                self.session.open(kept, env);
                self.clear_screen();
            }
            Err(error) => self.problem = Some(Problem::Kept(error)),
        }
    }

    fn clear_screen(&mut self) {
        self.playback.stop();
        self.reply_at = None;
        self.finale = Finale::default();
        self.dialog = None;
        self.problem = None;
    }

    fn start(&mut self, players: Players, env: &mut Env) {
        self.dispatch(Action::Start(Game::new(players, History::default())), env);
    }
}
