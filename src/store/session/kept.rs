//! Reading one game, with its moves, from the library.

use std::rc::Rc;

use crate::library::{Entry, GameId, Keepable, Library};

/// Why a kept game cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeptError {
    #[error("this browser has no such game")]
    Missing,
    #[error("the browser's database could not be read")]
    Unavailable,
    #[error("only the game's summary is kept")]
    NoMoves,
    #[error("the game's moves are damaged")]
    Damaged,
}

/// A game as it was read from the library.
pub struct Kept<G> {
    pub entry: Rc<Entry>,
    pub game: G,
}

impl<G: Keepable> Kept<G> {
    pub fn read(id: GameId, library: &Library, seed: u64) -> Result<Self, KeptError> {
        let absence = if library.cannot_read() {
            KeptError::Unavailable
        } else {
            KeptError::Missing
        };
        let entry = library
            .get(id)
            .filter(|entry| entry.kind == G::KIND)
            .ok_or(absence)?;
        let code = entry.game_code.as_ref().ok_or(KeptError::NoMoves)?;
        let game = G::from_game_code(code, seed).ok_or(KeptError::Damaged)?;
        Ok(Self {
            entry: entry.clone(),
            game,
        })
    }
}
