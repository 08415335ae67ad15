//! Games in the address.

use tictactoe::{Game, History, Level, Mark, Players, TextError, Variant};

use super::setup::rematch;
use crate::library::{Entry, GameId, Kind, Library};
use crate::store::{Env, GAME, Query, Session};

#[derive(Debug, PartialEq)]
pub enum Link {
    None,
    Play(Game),
    Kept(GameId),
    /// From an iframe.
    Carried(GameId, Game),
    /// The game in progress, else one against the computer.
    FromMenu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Moves(#[from] TextError),
    #[error("the variant must be classic or ultimate")]
    Variant,
    #[error("the variant has no such opponent")]
    Opponent(Variant),
    #[error("the side must be x or o")]
    Side,
    #[error("the game's id is not a hex number")]
    Id,
}

impl Link {
    pub fn parse(query: &Query, env: &Env) -> Result<Self, LinkError> {
        match Session::<Game>::carried(query, env) {
            Some((Some(id), game)) => return Ok(Self::Carried(id, game)),
            // The computer's opening move would count as one that the player was handed.
            Some((None, blank)) => return Ok(Self::Play(Game::new(blank.players(), History::new(blank.variant())))),
            None => {}
        }
        if let Some(id) = query.get(GAME) {
            return id.parse().map(Self::Kept).map_err(|_| LinkError::Id);
        }
        if !query.has_any(&["variant", "moves", "tree", "opponent", "as"]) {
            return Ok(if query.get("from") == Some("menu") { Self::FromMenu } else { Self::None });
        }
        let variant = match query.get("variant") {
            Some(key) => Variant::from_key(key).ok_or(LinkError::Variant)?,
            None => Variant::Classic,
        };
        let person = match query.get("as") {
            None | Some("x" | "X") => Mark::X,
            Some("o" | "O") => Mark::O,
            Some(_) => return Err(LinkError::Side),
        };
        let players = match query.get("opponent") {
            Some(key) => {
                let level = Level::from_key_in(variant, key).ok_or(LinkError::Opponent(variant))?;
                Players::Computer { level, person }
            }
            None => Players::TwoPeople,
        };
        let history = match query.get("tree") {
            Some(tree) => History::from_tree(variant, tree.trim())?,
            None => History::from_line(variant, query.get("moves").unwrap_or_default().trim())?,
        };
        Ok(Self::Play(Game::new(players, history)))
    }
}

/// The whole tree if it has branches, or else the moves up to the position on show.
pub fn to_game(page_url: &str, game: &Game) -> String {
    let history = game.history();
    let tree = history.last_fork().map(|_| history.to_tree()).filter(|tree| tree.len() <= History::MAX_TREE_TEXT);
    let query = match tree {
        Some(tree) => Query::default().with("tree", tree),
        None => Query::default().with("moves", history.moves_to(history.current())),
    };
    format!("{page_url}?{}", query.join(to_new_game(game.variant(), game.players())))
}

/// The players of the menu's classic game: a rematch of the last against the computer, if there was one.
pub fn against_computer(library: &Library) -> Players {
    let is_wanted = |entry: &Entry| entry.kind == Kind::TicTacToe && Level::from_key(&entry.summary.level).is_some();
    let last = library.latest(1, is_wanted).pop().and_then(|entry| Game::decode(entry.code.as_ref()?));
    let first = Players::Computer { level: Level::Medium, person: Mark::X };
    last.map_or(first, |game| rematch(&game))
}

fn to_new_game(variant: Variant, players: Players) -> Query {
    let mut query = Query::default();
    if variant != Variant::Classic {
        query = query.with("variant", variant.key());
    }
    if let Players::Computer { level, person } = players {
        query = query.with("opponent", level.key_in(variant)).with("as", person.letter().to_ascii_lowercase());
    }
    query
}
