mod board;
mod game;
mod graph;
mod node;
mod note;
mod problems;
mod result;
mod setup;
mod square;
mod table;
mod thumbnail;
mod travel;
mod tree;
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
    menu_link: "from=menu",
    picture: "#loop-tic-tac-toe",
    other_ways: &[
        (words::TWO_PLAYERS, Route::TicTacToe, "variant=classic"),
        (words::ULTIMATE, Route::TicTacToe, "variant=ultimate&opponent=easy"),
    ],
    rules: words::RULES,
    lessons: None,
    gestures: &[],
    keys: words::KEYS,
    level: words::level,
    result: words::result,
    thumbnail,
};

/// The end of the line, wherever on it the player was last looking.
fn thumbnail(code: &str) -> Option<Html> {
    let game = tictactoe::Game::decode(code)?;
    Some(html! { <Thumbnail position={game.history().position_at(game.history().end())} /> })
}
