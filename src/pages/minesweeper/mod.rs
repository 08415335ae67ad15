//! The minesweeper page.

mod assist;
mod controller;
mod exchange;
mod feedback;
mod field;
mod form;
mod help;
mod hud;
mod link;
mod page;
mod problems;
mod records;
mod replay;
mod result;
mod settings;
mod store;
mod text;
mod toolbars;
mod view;

pub use page::Page;

use super::menu::Entry;
use crate::route::Route;

pub const ENTRY: Entry = Entry {
    route: Route::Minesweeper,
    name: text::NAME,
    pitch: text::PITCH,
    picture: "#picture-minesweeper",
    is_in_progress: || store::load().is_some_and(|game| game.is_in_progress()),
};
