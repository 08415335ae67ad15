//! The player's score against the opponent of the game on show.

use tictactoe::Game;

use crate::library::{Keepable, Kind, League, Library, Score};

/// Counting goes through every kept game, so it is done only when the result may have changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CountedScore {
    pub total: Score,
    /// The level and the library's revision that it was counted for.
    counted_for: Option<(String, u32)>,
}

impl CountedScore {
    pub(super) fn refresh(&mut self, game: &Game, library: &Library) {
        let level = game.summary().level;
        let wanted = Some((level.clone(), library.list_revision()));
        if self.counted_for != wanted {
            self.counted_for = wanted;
            self.total = library.score(&League {
                kind: Kind::TicTacToe,
                level,
            });
        }
    }
}
