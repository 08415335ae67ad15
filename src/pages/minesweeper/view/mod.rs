mod advice;
mod chart;
mod daily;
mod deal;
mod dialogs;
mod explain;
mod feedback;
mod field;
mod form;
mod hud;
mod page;
mod problems;
mod race;
mod records;
mod replay;
mod result;
mod rules;
mod setup;
mod share;
mod slide;
mod thumbnail;
mod tools;
mod words;

pub use self::explain::SOLVER_FAILED;
pub use self::field::{Facing, Gesture, Scene, Table};
pub use self::hud::mine_counter;
pub use self::page::Page;
pub use self::slide::SlideText;
pub use self::words::{HINT, tip};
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
        (crate::words::LEARN, Route::Learn, ""),
        (crate::words::NO_GUESS, Route::Minesweeper, "width=9&height=9&mines=10&mode=no-guess"),
    ],
    rules: rules::RULES,
    lessons: Some(Route::Learn),
    gestures: rules::GESTURES,
    keys: rules::KEYS,
    level: words::stored_level,
    result: words::result,
    thumbnail: thumbnail::thumbnail,
};
