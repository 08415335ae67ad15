//! Games in the address.

use std::rc::Rc;

use tictactoe::{Game, History, Level, Mark, Players, TextError, Variant};

use super::setup::rematch;
use crate::library::{Entry, GameId, Keepable, Kind, Library};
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
    #[error("the link has fewer moves than it says")]
    Cut,
    #[error("the game's id is not a hex number")]
    Id,
}

impl Link {
    /// Whether the games that following `query` may open are in memory. If not, they are asked for.
    pub fn load_games(query: &Query, env: &mut Env) -> bool {
        !is_from_menu(query)
            || (env.library.is_listed() && env.load(latest_of_each_level(env.library)))
    }

    pub fn parse(query: &Query, env: &Env) -> Result<Self, LinkError> {
        match Session::<Game>::carried(query, env) {
            Some((Some(id), game)) => return Ok(Self::Carried(id, game)),
            // The computer's opening move would count as one that the player was handed.
            Some((None, blank)) => {
                return Ok(Self::Play(Game::new(
                    blank.players(),
                    History::new(blank.variant()),
                )));
            }
            None => {}
        }
        if let Some(id) = query.get(GAME) {
            return id.parse().map(Self::Kept).map_err(|_| LinkError::Id);
        }
        let is_from_menu = is_from_menu(query);
        if !query.has_any(&["count", "variant", "moves", "tree", "opponent", "as"]) {
            return Ok(if is_from_menu {
                Self::FromMenu
            } else {
                Self::None
            });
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
        if query
            .get("count")
            .is_some_and(|count| count.trim().parse() != Ok(history.moves()))
        {
            return Err(LinkError::Cut);
        }
        let game = Game::new(players, history);
        let in_progress = if is_from_menu {
            in_progress_like(&game, env.library)
        } else {
            None
        };
        Ok(in_progress.map_or(Self::Play(game), Self::Kept))
    }
}

/// The whole game, open at the position on show. The count of its moves comes first, so that a link
/// which has lost its end is known for one.
pub fn to_game(page_url: &str, game: &Game) -> String {
    let mut history = game.history().clone();
    if history.to_tree().len() > History::MAX_TREE_TEXT {
        history = history.without_branches();
    }
    let query = Query::default()
        .with("count", history.moves())
        .join(to_new_game(game.variant(), game.players()));
    let query = if history.moves() == history.position().moves_played() {
        query.with("moves", history.moves_to(history.current()))
    } else {
        query.with("tree", history.to_tree())
    };
    format!("{page_url}?{query}")
}

fn is_from_menu(query: &Query) -> bool {
    query.get("from") == Some("menu")
}

/// The games that a link on the menu may continue, or offer a rematch of.
pub fn latest_of_each_level(library: &Library) -> Vec<GameId> {
    let mut latest: Vec<&Entry> = Vec::new();
    for entry in library
        .summaries()
        .filter(|entry| entry.kind == Kind::TicTacToe)
    {
        match latest
            .iter_mut()
            .find(|so_far| so_far.summary.level == entry.summary.level)
        {
            Some(so_far) if so_far.played_at < entry.played_at => *so_far = entry,
            Some(_) => {}
            None => latest.push(entry),
        }
    }
    latest.into_iter().map(|entry| entry.id).collect()
}

fn latest(library: &Library, wanted: impl Fn(&Entry) -> bool) -> Option<&Entry> {
    let games = latest_of_each_level(library)
        .into_iter()
        .filter_map(|id| library.get(id));
    games
        .map(Rc::as_ref)
        .filter(|entry| wanted(entry))
        .max_by_key(|entry| entry.played_at)
}

/// The last game of the sort that a link on the menu offers, if it is unfinished. Ultimate's link
/// stands for every opponent.
fn in_progress_like(game: &Game, library: &Library) -> Option<GameId> {
    let level = game.summary().level;
    let is_like = |entry: &Entry| match game.variant() {
        Variant::Classic => entry.summary.level == level,
        Variant::Ultimate => entry.summary.level.starts_with(Variant::Ultimate.key()),
    };
    let last = latest(library, is_like)?;
    Kind::TicTacToe
        .can_continue(last.game_code.as_ref()?)
        .then_some(last.id)
}

/// The players of the menu's classic game: a rematch of the last against the computer, if there was
/// one.
pub fn against_computer(library: &Library) -> Players {
    let is_wanted = |entry: &Entry| Level::from_key(&entry.summary.level).is_some();
    let last = latest(library, is_wanted).and_then(|entry| Game::decode(entry.game_code.as_ref()?));
    let first = Players::Computer {
        level: Level::Medium,
        person: Mark::X,
    };
    last.map_or(first, |game| rematch(&game))
}

fn to_new_game(variant: Variant, players: Players) -> Query {
    let mut query = Query::default();
    if variant != Variant::Classic {
        query = query.with("variant", variant.key());
    }
    if let Players::Computer { level, person } = players {
        query = query
            .with("opponent", level.key_in(variant))
            .with("as", person.letter().to_ascii_lowercase());
    }
    query
}
