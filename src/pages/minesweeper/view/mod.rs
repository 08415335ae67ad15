mod advice;
mod daily;
mod deal;
mod dialogs;
mod explain;
mod feedback;
mod form;
mod hud;
mod more;
mod page;
mod problems;
mod race;
mod result;
mod rules;
mod setup;
mod share;
mod story;
mod thumbnail;
mod tools;
mod words;

pub use self::page::Page;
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
    other_ways: &[(crate::words::DAILY, Route::Minesweeper, "daily=today"), (crate::words::LEARN, Route::Learn, "")],
    rules: rules::RULES,
    lessons: Some(Route::Learn),
    gestures: rules::GESTURES,
    keys: rules::KEYS,
    level: words::stored_level,
    result: words::result,
    glance: thumbnail::glance,
};
