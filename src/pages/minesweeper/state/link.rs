//! Games in the address.

use std::rc::Rc;

use calendar::{Day, DayError};
use minesweeper::formats::{FormatError, read_game, read_mbf_hex, write_game, write_game_within};
use minesweeper::{Config, ConfigError, Game, Mode, Preset};

use super::race;
use crate::library::kinds::minesweeper::{Level, Source};
use crate::library::{GameId, Prefs};
use crate::pages::games;
use crate::store::{CARRY, Env, GAME, Query, Session};

const DAILY: &str = "daily";
const BOARD: &str = "board";
const RACE: &str = "race";
const RESULT: &str = "result";
/// With `board`, a result opens with its modal closed.
const VIEW: &str = "view";
/// How many moves of a finished game are on show.
const MOVE: &str = "move";
const REPLAY: &str = "replay";
const SEAL: &str = "&v=1";
/// Some chat programs and mail clients cut a link that is any longer.
const MOST_SHARED_CHARACTERS: usize = 1_999;
/// Every browser keeps an address this long.
const MOST_OWN_CHARACTERS: usize = 60_000;

#[derive(Debug, PartialEq)]
pub enum Link {
    None,
    Play(Game),
    Challenge(Game),
    /// A kept game's board, against that game.
    RaceKept(GameId),
    /// From an iframe, with its id if it has moves.
    Carried(Option<GameId>, Game),
    Daily(Day),
    /// These two have the move to open at, if the link gives one.
    Replay(Game, Option<usize>),
    Kept(GameId, Option<usize>),
    Result {
        id: GameId,
        shows_modal: bool,
    },
    /// The `b` and `m` of other sites, which only the file readers understand.
    Foreign,
    Records,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Size(ConfigError),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("the mode must be no-guess or classic")]
    Mode,
    #[error("the game's id is not a hex number")]
    Id,
    #[error("the move is not a whole number")]
    Move,
    #[error(transparent)]
    Date(#[from] DayError),
    #[error("{0} is still to come")]
    Future(Day),
}

impl Link {
    /// A link that gives only a mode keeps the `current` size.
    pub fn parse(query: &Query, current: Config, env: &Env) -> Result<Self, LinkError> {
        let seed = env.seed;
        if let Some((id, game)) = Session::carried(query, env) {
            Ok(Self::Carried(id, game))
        } else if let Some(id) = query.get(GAME) {
            Ok(Self::Kept(
                id.parse().map_err(|_| LinkError::Id)?,
                step(query)?,
            ))
        } else if let Some(id) = query.get(RESULT) {
            Ok(Self::Result {
                id: id.parse().map_err(|_| LinkError::Id)?,
                shows_modal: query.get(VIEW) != Some("board"),
            })
        } else if let Some(code) = query.get(REPLAY) {
            Ok(Self::Replay(read_game(code, 0)?, step(query)?))
        } else if let Some(hex) = query.get("mbf") {
            Ok(Self::Play(Game::on_layout(Rc::new(read_mbf_hex(hex)?))))
        } else if let Some(code) = query.get(BOARD) {
            Ok(Self::Challenge(
                read_game(code, 0)?.accept().ok_or(FormatError::Empty)?,
            ))
        } else if let Some(id) = query.get(RACE) {
            Ok(Self::RaceKept(id.parse().map_err(|_| LinkError::Id)?))
        } else if let Some(date) = query.get(DAILY) {
            day(date, env).map(Self::Daily)
        } else if let Some(day) = query
            .get(CARRY)
            .and_then(|code| read_game(code, 0).ok()?.day())
        {
            // The frame's board was blank, and this browser has made its own attempt.
            Ok(Self::Daily(day))
        } else if query.has_any(&["width", "height", "mines"]) {
            let field = |name| query.get(name).unwrap_or_default();
            let config = Config::parse(field("width"), field("height"), field("mines"));
            Ok(Self::Play(Game::new(
                config.map_err(|errors| LinkError::Size(errors[0]))?,
                mode(query)?,
                seed,
            )))
        } else if query.has_any(&["mode"]) {
            Ok(Self::Play(Game::new(current, mode(query)?, seed)))
        } else if query.has_any(&["b"]) && query.has_any(&["m"]) {
            Ok(Self::Foreign)
        } else if query.get("show") == Some("records") {
            Ok(Self::Records)
        } else {
            Ok(Self::None)
        }
    }

    /// Whether the kept games that following this link looks at are in memory. If not, they are
    /// asked for.
    pub fn load_games(&self, env: &mut Env) -> bool {
        match self {
            Self::Kept(id, _) | Self::Result { id, .. } | Self::RaceKept(id) => env.load([*id]),
            Self::Daily(day) => env.load([GameId::daily(*day)]),
            Self::Challenge(game) => {
                env.library.is_listed() && env.load(race::candidates(game, env.library))
            }
            _ => true,
        }
    }
}

fn step(query: &Query) -> Result<Option<usize>, LinkError> {
    query
        .get(MOVE)
        .map(|step| step.parse().map_err(|_| LinkError::Move))
        .transpose()
}

fn day(date: &str, env: &Env) -> Result<Day, LinkError> {
    let day = if date.eq_ignore_ascii_case("today") {
        env.today()
    } else {
        date.parse()?
    };
    // A traveller may have played a day that has yet to begin where they are now.
    if day <= env.today() || env.library.days().get(day).is_some() {
        Ok(day)
    } else {
        Err(LinkError::Future(day))
    }
}

fn mode(query: &Query) -> Result<Mode, LinkError> {
    match query.get("mode") {
        Some("no-guess") => Ok(Mode::NoGuess),
        Some("classic") | None => Ok(Mode::Classic),
        Some(_) => Err(LinkError::Mode),
    }
}

/// A browser may reload a frame at its latest address, which has lost the link. A frame that was
/// loaded with today's board gets its link back, so that it moves on with the date.
pub fn with_frames_day(link: Query, env: &Env) -> Query {
    let today = Query::default().with(DAILY, "today");
    let is_at_rest = link.without(RESULT).without(VIEW).without(DAILY).is_empty();
    if is_at_rest && env.iframe == Some(today.frame_name()) {
        today
    } else {
        link
    }
}

pub fn of_day(day: Day, env: &Env) -> Query {
    if day == env.today() {
        Query::default().with(DAILY, "today")
    } else {
        daily(day)
    }
}

pub fn daily(day: Day) -> Query {
    Query::default().with(DAILY, day)
}

pub fn is_daily(link: &Query) -> bool {
    link.get(DAILY).is_some()
}

pub fn challenge(game: &Game) -> Query {
    Query::default().with(BOARD, write_game(game))
}

/// A race against a game in this browser's library.
pub fn race(id: GameId) -> Query {
    Query::default().with(RACE, id)
}

pub fn result(id: GameId, shows_modal: bool) -> Query {
    let link = Query::default().with(RESULT, id);
    if shows_modal {
        link
    } else {
        link.with(VIEW, "board")
    }
}

pub fn at_move(replay: Query, step: usize) -> Query {
    replay.with(MOVE, step)
}

pub fn without_move(replay: &Query) -> Query {
    replay.without(MOVE)
}

/// The parameters of Your games at the level of `game`, or else at the preset that is most like it.
pub fn records(game: &Game, prefs: Prefs) -> Query {
    let mut level = Level::of(game);
    if level.config.preset().is_none() {
        level.config = Preset::Beginner.config();
    }
    if matches!(level.source, Source::Known | Source::Challenge) {
        level.source = if prefs.no_guess {
            Source::NoGuess
        } else {
            Source::Classic
        };
    }
    Query::default().with(games::state::LEVEL, level)
}

pub fn to_daily(page_url: &str, day: Day) -> String {
    daily(day).after(page_url)
}

/// The same mines and starting cell, and a finished game to race. `None` until the mines are laid.
pub fn to_board(page_url: &str, game: &Game) -> Option<String> {
    Some(sealed(challenge(&game.challenge(false)?).after(page_url)))
}

/// It opens at `step`, or else plays from the start. `None` if the game is too long for a link.
pub fn to_replay(page_url: &str, game: &Game, step: Option<usize>) -> Option<String> {
    let place = step
        .map(|step| format!("{MOVE}={step}&"))
        .unwrap_or_default();
    let start = format!("{page_url}?{place}{REPLAY}=");
    let code = write_game_within(
        game,
        MOST_SHARED_CHARACTERS.saturating_sub(start.len() + SEAL.len()),
    )?;
    Some(sealed(start + &code))
}

/// Chat programs take a last `-` or `_` for punctuation, and drop it.
fn sealed(link: String) -> String {
    if link.ends_with(['-', '_']) {
        link + SEAL
    } else {
        link
    }
}

/// What brings a replay from a file back after a reload, if it fits in the address.
pub fn own_replay(game: &Game) -> Query {
    let code = write_game_within(game, MOST_OWN_CHARACTERS);
    code.map(|code| Query::default().with(REPLAY, code))
        .unwrap_or_default()
}
