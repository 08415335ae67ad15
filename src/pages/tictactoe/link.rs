//! Games in the address.

use tictactoe::{Game, History, IllegalMove, Level, Mark, MovesError, Players};

use crate::hooks::{Address, share_url};
use crate::language::{Language, phrases};
use crate::route::Route;

pub const PARAMETERS: &[&str] = &["moves", "opponent", "as"];

phrases! {
    NOT_A_SQUARE:
        "Move {0} of this link is “{1}”, but squares are numbered 0 to 8.",
        "이 링크의 {0}번째 수가 ‘{1}’입니다. 칸 번호는 0부터 8까지입니다.";
    TAKEN:
        "Move {0} of this link is on a square that is already taken.",
        "이 링크의 {0}번째 수는 이미 차 있는 칸입니다.";
    GAME_OVER:
        "Move {0} of this link comes after the game is over.",
        "이 링크의 {0}번째 수는 게임이 끝난 뒤의 수입니다.";
    BAD_OPPONENT:
        "This link’s “opponent” must be easy, medium or perfect.",
        "이 링크의 ‘opponent’는 easy, medium, perfect 중 하나여야 합니다.";
    BAD_SIDE: "This link’s “as” must be x or o.", "이 링크의 ‘as’는 x 또는 o여야 합니다.";
}

pub fn read(lang: Language, address: &Address) -> Result<Game, String> {
    let person = match address.get("as").as_deref() {
        None | Some("x" | "X") => Mark::X,
        Some("o" | "O") => Mark::O,
        Some(_) => return Err(lang.say(BAD_SIDE).into()),
    };
    let players = match address.get("opponent") {
        Some(key) => Players::Computer { level: Level::from_key(&key).ok_or(lang.say(BAD_OPPONENT))?, person },
        None => Players::TwoPeople,
    };
    let history =
        History::from_moves(address.get("moves").unwrap_or_default().trim()).map_err(|error| match error {
            MovesError::NotASquare { number, found } => lang.fill(NOT_A_SQUARE, &[&number, &found]),
            MovesError::Illegal { number, cause: IllegalMove::Taken } => lang.fill(TAKEN, &[&number]),
            MovesError::Illegal { number, cause: IllegalMove::GameOver } => lang.fill(GAME_OVER, &[&number]),
        })?;
    Ok(Game::new(players, history))
}

/// The position being shown, with the moves that led to it.
pub fn write(history: &History) -> String {
    share_url(Route::TicTacToe, &format!("moves={}", history.moves_to(history.current())))
}
