//! Choosing which game to play.

use tictactoe::{Action, Game, History, Players, Variant};

use super::link::{self, Link};
use super::{Analysis, Computer, Problem, State};
use crate::library::{GameId, Keepable};
use crate::store::{Arrival, Env, Finale, Kept, Query, Session};

#[derive(Clone, Debug)]
pub enum SetupMsg {
    /// A game of this kind between these players, unless they are playing it already.
    Start(Variant, Players),
    /// Another game between the same players. Against the computer, the other side starts.
    NewGame,
    Restore,
}

impl State {
    pub(super) fn setup(&mut self, msg: SetupMsg, env: &mut Env) {
        match msg {
            SetupMsg::Start(variant, players)
                if (variant, players) == (self.game().variant(), self.game().players()) => {}
            SetupMsg::Start(variant, players) => self.start(variant, players, env),
            SetupMsg::NewGame => self.start(self.game().variant(), rematch(self.game()), env),
            SetupMsg::Restore => {
                if let Some(id) = self.session.restorable() {
                    self.open_kept(id, env);
                    env.focus_board();
                }
            }
        }
    }

    pub(super) fn follow_link(&mut self, query: &Query, arrival: Arrival, env: &mut Env) {
        self.address.take_held_link();
        if !Link::load_games(query, env) {
            return self.address.hold(query.clone(), arrival);
        }
        match Link::parse(query, env) {
            Ok(Link::Play(_)) if arrival == Arrival::LinkFollowed => {}
            Ok(Link::Play(game)) => self.dispatch(Action::Start(game), env),
            Ok(Link::Carried(id, game)) => {
                self.session.adopt(id, game, env);
                self.clear_screen();
            }
            Ok(Link::Kept(id)) => self.open_kept(id, env),
            Ok(Link::FromMenu) if self.session.id().is_some() && !self.game().is_over() => {}
            Ok(Link::FromMenu) => self.start(Variant::Classic, link::against_computer(env.library), env),
            Ok(Link::None) if self.game().has_ended() => {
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

    /// Ends whatever was under way on the position on show, because another has taken its place.
    pub(super) fn interrupt(&mut self) {
        self.playback.stop();
        self.finale = Finale::default();
        self.dialog = None;
        self.better_line = None;
        self.pending_rewind = None;
        self.wrong_taps = 0;
    }

    pub(super) fn clear_screen(&mut self) {
        self.interrupt();
        self.computer = Computer::default();
        self.analysis = Analysis::default();
        self.undos.clear();
        self.problem = None;
    }

    fn start(&mut self, variant: Variant, players: Players, env: &mut Env) {
        self.dispatch(Action::Start(Game::new(players, History::new(variant))), env);
    }
}

/// The players of the game after this one. A game that was never begun takes nobody's turn to start.
pub fn rematch(game: &Game) -> Players {
    match game.players() {
        Players::Computer { level, person } if game.has_begun() => Players::Computer { level, person: person.other() },
        players => players,
    }
}
