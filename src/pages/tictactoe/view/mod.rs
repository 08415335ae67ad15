mod board;
mod game;
mod history;
mod result;
mod score;
mod setup;
mod square;
mod thumbnail;
mod words;

use yew::prelude::*;

pub use self::game::Game;
use self::thumbnail::Thumbnail;
use crate::library::Kind;
use crate::pages::GameInfo;
use crate::route::Route;

pub const INFO: GameInfo = GameInfo {
    kind: Kind::TicTacToe,
    route: Route::TicTacToe,
    name: words::NAME,
    pitch: words::PITCH,
    picture: "#loop-tic-tac-toe",
    rules: words::RULES,
    gestures: &[],
    keys: words::KEYS,
    level: words::level,
    result: words::result,
    thumbnail: |code| Some(html! { <Thumbnail board={tictactoe::Game::decode(code)?.history().board()} /> }),
};
