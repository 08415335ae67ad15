mod advice;
mod chart;
mod deal;
mod dialogs;
mod explain;
mod feedback;
mod field;
mod form;
mod hud;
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

pub use self::page::Page;
use crate::library::Kind;
use crate::pages::GameInfo;
use crate::route::Route;

pub const INFO: GameInfo = GameInfo {
    kind: Kind::Minesweeper,
    route: Route::Minesweeper,
    name: words::NAME,
    pitch: words::PITCH,
    picture: "#loop-minesweeper",
    rules: rules::RULES,
    gestures: rules::GESTURES,
    keys: rules::KEYS,
    level: words::stored_level,
    result: words::result,
    thumbnail: thumbnail::thumbnail,
};
