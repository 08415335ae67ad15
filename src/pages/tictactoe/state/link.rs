//! Games in the address.

use tictactoe::{Game, History, Level, Mark, MovesError, Players};

use crate::library::GameId;
use crate::store::{GAME, Query};

#[derive(Debug, PartialEq)]
pub enum Link {
    None,
    Play(Game),
    Kept(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Moves(#[from] MovesError),
    #[error("the opponent must be easy, medium or perfect")]
    Opponent,
    #[error("the side must be x or o")]
    Side,
    #[error("the game's id is not a hex number")]
    Id,
}

impl Link {
    pub fn parse(query: &Query) -> Result<Self, LinkError> {
        if let Some(id) = query.get(GAME) {
            return id.parse().map(Self::Kept).map_err(|_| LinkError::Id);
        }
        if !query.has_any(&["moves", "opponent", "as"]) {
            return Ok(Self::None);
        }
        let person = match query.get("as") {
            None | Some("x" | "X") => Mark::X,
            Some("o" | "O") => Mark::O,
            Some(_) => return Err(LinkError::Side),
        };
        let players = match query.get("opponent") {
            Some(key) => Players::Computer { level: Level::from_key(key).ok_or(LinkError::Opponent)?, person },
            None => Players::TwoPeople,
        };
        let history = History::from_moves(query.get("moves").unwrap_or_default().trim())?;
        Ok(Self::Play(Game::new(players, history)))
    }
}

/// The position on show, with the moves that led to it and who is playing.
pub fn to_position(page_url: &str, game: &Game) -> String {
    let history = game.history();
    let mut query = Query::default().with("moves", history.moves_to(history.current()));
    if let Players::Computer { level, person } = game.players() {
        query = query.with("opponent", level.key()).with("as", person.letter().to_ascii_lowercase());
    }
    format!("{page_url}?{query}")
}
