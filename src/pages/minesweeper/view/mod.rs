//! The parts of the minesweeper page, and what the rest of the site is told about the game.

pub mod advice;
pub mod daily;
mod deal;
pub mod dialogs;
mod explain;
pub mod feedback;
pub mod form;
pub mod hud;
mod more;
pub mod problems;
mod race;
mod result;
mod rules;
pub mod setup;
pub mod share;
mod story;
mod thumbnail;
pub mod tools;
pub mod words;

use crate::library::Kind;
use crate::pages::GameInfo;
use crate::route::Route;

pub const INFO: GameInfo = GameInfo {
    kind: Kind::Minesweeper,
    route: Route::Minesweeper,
    name: words::NAME,
    pitch: words::PITCH,
    menu_link: "",
    picture: "#loop-minesweeper",
    other_ways: &[
        (crate::words::DAILY, Route::Minesweeper, "daily=today"),
        (crate::words::LEARN, Route::Learn, ""),
    ],
    rules: rules::RULES,
    lessons: Some(Route::Learn),
    gestures: rules::GESTURES,
    keys: rules::KEYS,
    level: words::stored_level,
    result: words::result,
    glance: thumbnail::glance,
};
