mod advice;
mod chart;
mod deal;
mod dialogs;
mod explain;
mod feedback;
mod field;
mod form;
mod hud;
mod options;
mod page;
mod problems;
mod records;
mod replay;
mod result;
mod rules;
mod setup;
mod share;
mod thumbnail;
mod tools;
mod words;

use minesweeper::formats::read_game;
use yew::prelude::*;

pub use self::page::Page;
use self::thumbnail::Thumbnail;
use crate::library::Kind;
use crate::pages::GameInfo;
use crate::route::Route;

pub const INFO: GameInfo = GameInfo {
    kind: Kind::Minesweeper,
    route: Route::Minesweeper,
    name: words::NAME,
    pitch: words::PITCH,
    picture: "#picture-minesweeper",
    level: words::stored_level,
    result: words::result,
    thumbnail: |code| Some(html! { <Thumbnail board={read_game(code, 0).ok()?.board()} /> }),
};
