//! A page for each route, and the list of games that the menu and the header show.

mod menu;
mod minesweeper;
mod not_found;
mod tictactoe;

use yew::prelude::*;

use crate::hooks::Address;
use crate::language::{Language, Phrase};
use crate::route::Route;

const GAMES: [menu::Entry; 2] = [minesweeper::ENTRY, tictactoe::ENTRY];

pub fn page(lang: Language, address: &Address, route: Route) -> Html {
    match route {
        Route::Menu => menu::view(lang, address, &GAMES),
        Route::Minesweeper => html! { <minesweeper::Page /> },
        Route::TicTacToe => html! { <tictactoe::Game /> },
        Route::NotFound => not_found::view(lang, address),
    }
}

/// `None` for the menu, whose title is the site's name.
pub fn title(route: Route) -> Option<&'static Phrase> {
    match route {
        Route::NotFound => Some(not_found::TITLE),
        _ => Some(GAMES.iter().find(|game| game.route == route)?.name),
    }
}

pub fn links() -> Vec<(Route, &'static Phrase)> {
    GAMES.iter().map(|game| (game.route, game.name)).collect()
}
