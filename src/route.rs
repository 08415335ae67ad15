use yew_router::Routable;

use crate::platform::page;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum Route {
    #[at("/")]
    Menu,
    #[at("/minesweeper")]
    Minesweeper,
    #[at("/tic-tac-toe")]
    TicTacToe,
    #[at("/games")]
    Games,
    #[at("/learn")]
    Learn,
    #[not_found]
    #[at("/not-found")]
    NotFound,
}

impl Route {
    /// A whole address to give to someone else.
    pub fn url(self) -> String {
        format!("{}#{}", page::site_url(), self.to_path())
    }
}
