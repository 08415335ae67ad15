//! Bringing a game out of an iframe.
//!
//! A browser may give an iframe on another site a storage of its own. So its link to the full page
//! carries the whole game, and not only the game's id.

use std::rc::Rc;

use super::{CARRY, GAME, Kept, Session};
use crate::library::{Change, Entry, GameId, Keepable, Scoring, Summary};
use crate::store::{Env, Query};

impl<G: Keepable> Session<G> {
    /// The game that `link` carries, and its id if it has moves. `None` if the library has this
    /// game, unless its copy is unscored and the link has more moves.
    pub fn carried(link: &Query, env: &Env) -> Option<(Option<GameId>, G)> {
        let game = G::from_game_code(link.get(CARRY)?, env.seed)?;
        let id = link.get(GAME).and_then(|id| id.parse().ok());
        let Some(entry) = id
            .or(game.daily().map(GameId::daily))
            .and_then(|id| env.library.get(id))
        else {
            return Some((id, game));
        };
        let kept = Kept::<G>::read(entry.id, env.library, env.seed).ok()?;
        let is_further_on = game.contains(&kept.game) && !kept.game.contains(&game);
        (entry.summary.scoring == Scoring::Unscored && is_further_on).then_some((id, game))
    }

    /// Shows a carried game, and keeps it under the id that it came with. Anyone could have written
    /// that link, so the game is unscored.
    pub fn adopt(&mut self, id: GameId, game: G, env: &mut Env) {
        let kept = env.library.get(id);
        let entry = Entry {
            id,
            kind: G::KIND,
            played_at: env.date,
            revision: kept.map(|kept| kept.revision.moved()).unwrap_or_default(),
            summary: match kept {
                Some(kept) if kept.is_finished() => kept.summary.clone(),
                _ => Summary {
                    scoring: Scoring::Unscored,
                    ..game.summary()
                },
            },
            game_code: Some(game.to_game_code().into()),
        };
        if Some(id) != self.id() {
            self.leave(env);
        }
        env.change_library(Change::Put(entry.clone()));
        self.is_visiting = false;
        self.take(Kept {
            entry: Rc::new(entry),
            game,
        });
        self.bookmark(env);
    }
}
