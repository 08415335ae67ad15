use std::collections::HashMap;

use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Menu,
    Minesweeper,
    TicTacToe,
    NotFound,
}

const PATHS: [(Route, &str); 4] = [
    (Route::Menu, "/"),
    (Route::Minesweeper, "/minesweeper"),
    (Route::TicTacToe, "/tic-tac-toe"),
    (Route::NotFound, "/not-found"),
];

// Not derived: that brings in a pattern matcher, which fixed paths do not need.
impl Routable for Route {
    fn from_path(path: &str, _: &HashMap<&str, &str>) -> Option<Self> {
        Self::recognize(path)
    }

    fn to_path(&self) -> String {
        PATHS[*self as usize].1.into()
    }

    fn routes() -> Vec<&'static str> {
        PATHS.map(|(_, path)| path).into()
    }

    fn not_found_route() -> Option<Self> {
        Some(Self::NotFound)
    }

    fn recognize(path: &str) -> Option<Self> {
        let found = PATHS.iter().find(|(_, known)| *known == path || path.strip_suffix('/') == Some(known));
        found.map(|&(route, _)| route).or_else(Self::not_found_route)
    }
}
