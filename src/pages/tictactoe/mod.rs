//! The tic-tac-toe page.

mod board;
mod controller;
mod game;
mod history;
mod link;
mod result;
mod score;
mod square;
mod store;
mod text;

pub use game::Game;

use super::menu::Entry;
use crate::route::Route;

pub const ENTRY: Entry = Entry {
    route: Route::TicTacToe,
    name: text::NAME,
    pitch: text::PITCH,
    picture: "#picture-tic-tac-toe",
    is_in_progress: || store::load().is_in_progress(),
};
