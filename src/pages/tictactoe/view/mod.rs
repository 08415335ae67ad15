//! The parts of the tic-tac-toe page, and what the rest of the site is told about the game.

mod board;
pub mod board_view;
mod graph;
pub mod history;
pub mod more;
mod node;
pub mod note;
mod overlay;
mod problems;
mod reasons;
pub mod result;
pub mod setup;
mod square;
pub mod table;
mod thumbnail;
mod tree;
pub mod words;

use yew::prelude::*;

use self::thumbnail::Thumbnail;
use crate::library::kinds::tictactoe::scored_endings;
use crate::library::{Entry, Kind};
use crate::pages::{GameInfo, Glance};
use crate::route::Route;

pub const INFO: GameInfo = GameInfo {
    kind: Kind::TicTacToe,
    route: Route::TicTacToe,
    name: words::NAME,
    pitch: words::PITCH,
    menu_link: "from=menu",
    picture: "#loop-tic-tac-toe",
    other_ways: &[
        (
            words::TWO_PLAYERS,
            Route::TicTacToe,
            "variant=classic&from=menu",
        ),
        (
            words::ULTIMATE,
            Route::TicTacToe,
            "variant=ultimate&opponent=easy&from=menu",
        ),
    ],
    rules: words::RULES,
    lessons: None,
    gestures: &[],
    keys: words::KEYS,
    level: words::level,
    result: words::result,
    glance,
};

/// The ending that the entry's result tells of, or else the end of the line being followed.
fn glance(entry: &Entry) -> Option<Glance> {
    let game = tictactoe::Game::decode(entry.game_code.as_ref()?)?;
    let node = if entry.is_finished() {
        scored_endings(&game, &entry.summary).next()?
    } else {
        game.history().end()
    };
    let picture = html! { <Thumbnail position={game.history().position_at(node)} /> };
    Some(Glance {
        picture,
        result: None,
        note: None,
    })
}
