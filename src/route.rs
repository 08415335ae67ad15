use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum Route {
    #[at("/")]
    Menu,
    #[at("/minesweeper")]
    Minesweeper,
    #[at("/tic-tac-toe")]
    TicTacToe,
    #[not_found]
    #[at("/not-found")]
    NotFound,
}
