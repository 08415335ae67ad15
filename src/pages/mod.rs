//! A page for each route, and what the menu, the header and the library know of each game.

mod games;
mod learn;
mod menu;
mod minesweeper;
mod not_found;
#[cfg(test)]
mod tests;
mod tictactoe;

use language::{Language, Phrase};
use yew::prelude::*;

use crate::components::Tone;
use crate::library::{Entry, Kind, Outcome};
use crate::route::Route;
use crate::words;

pub const GAMES: [&GameInfo; 2] = [&minesweeper::INFO, &tictactoe::INFO];

/// An input, and what it does.
pub type Control = (&'static Phrase, &'static Phrase);

pub struct GameInfo {
    pub kind: Kind,
    pub route: Route,
    pub name: &'static Phrase,
    pub pitch: &'static Phrase,
    /// The parameters of its card's link. index.html has the same, for a tap that comes before the
    /// wasm.
    pub menu_link: &'static str,
    /// The loop on its card, which the build draws.
    pub picture: &'static str,
    /// Links at the foot of its card, each with its page and parameters.
    pub other_ways: &'static [(&'static Phrase, Route, &'static str)],
    pub rules: &'static [&'static Phrase],
    /// The page that teaches it, if there is one.
    pub lessons: Option<Route>,
    pub gestures: &'static [Control],
    pub keys: &'static [Control],
    /// A summary's level in words.
    pub level: fn(Language, &str) -> String,
    /// How a finished game at that level went.
    pub result: fn(&str, Outcome) -> (&'static Phrase, Tone),
    /// `None` unless the game's moves can be read.
    pub glance: fn(&Entry) -> Option<Glance>,
}

/// What a row of Your games takes from a game's moves.
pub struct Glance {
    pub picture: Html,
    /// In place of the summary's result.
    pub result: Option<(&'static Phrase, Tone)>,
    /// Such as "Assisted".
    pub note: Option<&'static Phrase>,
}

impl GameInfo {
    pub fn at(route: Route) -> Option<&'static Self> {
        GAMES.into_iter().find(|game| game.route == route)
    }

    pub fn of(kind: Kind) -> &'static Self {
        match kind {
            Kind::Minesweeper => &minesweeper::INFO,
            Kind::TicTacToe => &tictactoe::INFO,
        }
    }
}

pub fn page(route: Route) -> Html {
    match route {
        Route::Menu => html! { <menu::Page /> },
        Route::Minesweeper => html! { <minesweeper::Page /> },
        Route::TicTacToe => html! { <tictactoe::Game /> },
        Route::Games => html! { <games::Page /> },
        Route::Learn => html! { <learn::Page /> },
        Route::NotFound => html! { <not_found::Page /> },
    }
}

/// `None` for the menu, whose title is the site's name.
pub fn title(route: Route) -> Option<&'static Phrase> {
    match route {
        Route::Menu => None,
        Route::Minesweeper => Some(minesweeper::INFO.name),
        Route::TicTacToe => Some(tictactoe::INFO.name),
        Route::Games => Some(words::YOUR_GAMES),
        Route::Learn => Some(words::LEARN),
        Route::NotFound => Some(not_found::TITLE),
    }
}
