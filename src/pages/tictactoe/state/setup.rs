//! Starting a new game, and choosing what kind it is.

use tictactoe::{Action, Game, History, Players, Variant};

use super::State;
use crate::store::Env;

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

    pub(super) fn start(&mut self, variant: Variant, players: Players, env: &mut Env) {
        self.dispatch(
            Action::Start(Game::new(players, History::new(variant))),
            env,
        );
    }
}

/// The players of the game after this one. A game that was never begun takes nobody's turn to
/// start.
pub fn rematch(game: &Game) -> Players {
    match game.players() {
        Players::Computer { level, person } if game.has_begun() => Players::Computer {
            level,
            person: person.other(),
        },
        players => players,
    }
}
