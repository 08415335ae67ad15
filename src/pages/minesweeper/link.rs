//! Games in the address.

use std::rc::Rc;

use minesweeper::formats::{FormatError, read_game, read_mbf_hex, write_game, write_game_within};
use minesweeper::{Config, Game, Mode};

use super::problems;
use crate::hooks::{Address, share_url};
use crate::language::{Language, phrases};
use crate::platform::entropy;
use crate::route::Route;

pub const PARAMETERS: &[&str] = &["width", "height", "mines", "mode", "mbf", "board"];
/// Stays in the address while the replay is open, because a replay is not saved.
pub const REPLAY: &str = "replay";
/// Some chat programs and mail clients cut a link that is any longer.
const MOST_CHARACTERS: usize = 1_999;

phrases! {
    BAD_LINK: "This link could not be opened. {0}", "이 링크를 열 수 없습니다. {0}";
    BAD_MODE: "Its “mode” must be no-guess or classic.", "‘mode’는 no-guess 또는 classic이어야 합니다.";
}

/// A link that gives only a mode keeps the `current` size.
pub fn read(lang: Language, address: &Address, current: Config) -> Result<Game, String> {
    let layout = match (address.get("mbf"), address.get("board")) {
        (Some(hex), _) => read_mbf_hex(&hex).map(|layout| Game::on_layout(Rc::new(layout))),
        (None, Some(code)) => read_game(&code, 0).and_then(|game| game.retry().ok_or(FormatError::Empty)),
        (None, None) => {
            return read_size(lang, address, current).map_err(|cause| lang.fill(BAD_LINK, &[&cause]));
        }
    };
    layout.map_err(|error| refusal(lang, error))
}

fn read_size(lang: Language, address: &Address, current: Config) -> Result<Game, String> {
    let mode = match address.get("mode").as_deref() {
        Some("no-guess") => Mode::NoGuess,
        Some("classic") | None => Mode::Classic,
        Some(_) => return Err(lang.say(BAD_MODE).into()),
    };
    let config = match ["width", "height", "mines"].map(|name| address.get(name)) {
        [None, None, None] => current,
        fields => {
            let [width, height, mines] = fields.map(Option::unwrap_or_default);
            Config::parse(&width, &height, &mines).map_err(|errors| problems::config(lang, errors[0]))?
        }
    };
    Ok(Game::new(config, mode, entropy::seed()))
}

pub fn refusal(lang: Language, error: FormatError) -> String {
    lang.fill(BAD_LINK, &[&problems::format(lang, error)])
}

/// `challenge` is a game with no moves, as [`Game::retry`] gives.
pub fn to_board(challenge: &Game) -> String {
    share_url(Route::Minesweeper, &["board=", &write_game(challenge)].concat())
}

/// `None` if the game is too long for a link.
pub fn to_replay(game: &Game) -> Option<String> {
    let start = share_url(Route::Minesweeper, &[REPLAY, "="].concat());
    let code = write_game_within(game, MOST_CHARACTERS.saturating_sub(start.len()))?;
    Some(start + &code)
}
