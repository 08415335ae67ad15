//! Nine squares between four lines: the whole of a classic game, or a ninth of Ultimate.

use std::rc::Rc;

use tictactoe::Move;
use yew::prelude::*;

use super::board_view::BoardView;
use super::square::{Accent, Square, drawing};
use super::words;
use crate::hooks::use_language;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub which: tictactoe::Square,
    pub view: BoardView,
    /// The move that is being pointed at would send the other side here.
    pub is_destination: bool,
    pub tab_stop: Move,
    /// One for each square of the game.
    pub nodes: Rc<Vec<NodeRef>>,
    pub on_play: Callback<Move>,
    pub on_point: Callback<Move>,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let lang = use_language();
    let &Props {
        which, ref view, ..
    } = props;
    let classic = view.position.classic();
    let (grid, drawn) = (view.position.small(which), view.drawn().small(which));

    let squares = tictactoe::Square::all().map(|square| {
        let at = Move {
            board: which,
            square,
        };
        let accent = if view.preview.is_some() {
            None
        } else if classic.is_some() && grid.winning_lines().any(|line| line.contains(&square)) {
            Some(Accent::Winning)
        } else if view.better_move == Some(at) {
            Some(Accent::Better)
        } else if view.ghost == Some(at) {
            Some(Accent::Ghost(view.mover()))
        } else {
            (view.last_move == Some(at)).then_some(Accent::LastMove)
        };
        let forecast = classic
            .filter(|_| view.shows_forecasts)
            .and_then(|board| board.forecast(square));
        html! {
            <Square
                {at} place={words::square(lang, view.position, at)}
                mark={grid.mark(square)} drawn={drawn.mark(square)} {accent} {forecast}
                planned={view.planned(square).filter(|_| view.preview.is_none())}
                disabled={classic.is_none() && !view.allows(at)}
                is_tab_stop={classic.is_some() || at == props.tab_stop}
                node={&props.nodes[at.index()]} on_play={&props.on_play} on_point={&props.on_point}
            />
        }
    });
    let class = classes!(
        "board",
        view.drawn().is_playable(which).then_some("lit"),
        props.is_destination.then_some("destination"),
        (drawn.winner().is_some() || drawn.is_full()).then_some("closed"),
    );
    html! {
        <div {class}>
            { four_lines() }
            <>{ for squares }</>
            if classic.is_none() {
                { drawing(drawn.winner()) }
            }
        </div>
    }
}

/// Each line has a length of 1, so that the style sheet can draw it.
pub fn four_lines() -> Html {
    html! {
        <svg class="four-lines" viewBox="0 0 90 90" aria-hidden="true">
            for line in ["M30 3v84", "M60 3v84", "M3 30h84", "M3 60h84"] {
                <path d={line} pathLength="1" />
            }
        </svg>
    }
}
