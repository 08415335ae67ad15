use tictactoe::{Board, Mark, Square};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Board,
}

/// A position in a few strokes. Each square is ten units wide.
#[component]
pub fn Thumbnail(Props { board }: &Props) -> Html {
    let strokes = |mark: Mark, shape: &str| -> String {
        let squares = Square::all().filter(|&square| board.mark(square) == Some(mark));
        squares.map(|square| format!("M{} {}{shape}", 10 * square.column() + 5, 10 * square.row() + 5)).collect()
    };
    html! {
        <svg class="miniature strokes" viewBox="0 0 30 30" aria-hidden="true">
            <path class="lines" d="M10 1v28M20 1v28M1 10h28M1 20h28" />
            <path class="x" d={strokes(Mark::X, "m-2.5-2.5l5 5m0-5l-5 5")} />
            <path class="o" d={strokes(Mark::O, "m0-2.7a2.7 2.7 0 1 0 .01 0")} />
        </svg>
    }
}
