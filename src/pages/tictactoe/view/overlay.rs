//! What is drawn over the marks: a winning line, the reason for a mistake, and where a move sends
//! the other side.

use tictactoe::ultimate::Concession;
use tictactoe::{Line, Move, Reason, Square};
use yew::prelude::*;

use super::board_view::BoardView;
use super::thumbnail::colour;
use crate::pages::tictactoe::state::{Mistake, Why};

/// The side of a square of Ultimate, in hundredths of a unit. It follows from the margin in
/// marks.css.
const SMALL_SQUARE: usize = 29;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: BoardView,
}

/// A unit is a third of the table, and the middle of its top left ninth is the origin.
#[component]
pub fn Overlay(Props { view }: &Props) -> Html {
    let large = view.drawn().large();
    let mistake = view.mistake.as_ref().filter(|_| view.preview.is_none());
    html! {
        <svg class="overlay" viewBox="-0.5 -0.5 3 3" aria-hidden="true">
            <g class={classes!("strikes", large.winner().map(colour))}>
                for line in large.winning_lines() {
                    <path d={stroke(line)} pathLength="1" />
                }
            </g>
            { mistake.map(reason) }
            if let Some((serial, last)) = view.sending.zip(view.last_move) {
                <g key={format!("{}-{serial}", last.index())} class="sending">{ sending(last) }</g>
            }
        </svg>
    }
}

fn stroke([from, _, to]: Line) -> String {
    format!(
        "M{} {}L{} {}",
        from.column(),
        from.row(),
        to.column(),
        to.row()
    )
}

/// The outline of a small board.
fn outline(which: Square) -> String {
    format!(
        "M{} {}m-.46-.36q0-.1 .1-.1h.72q.1 0 .1 .1v.72q0 .1-.1 .1h-.72q-.1 0-.1-.1z",
        which.column(),
        which.row()
    )
}

/// A threat has the colour of the side that makes it.
fn reason(mistake: &Mistake) -> Html {
    let threat = colour(mistake.by().other());
    let (class, path): (_, String) = match &mistake.why {
        Why::Classic(Reason::MissedWin(line)) => ("chance", stroke(*line)),
        Why::Classic(Reason::Threat(line)) => (threat, stroke(*line)),
        Why::Classic(Reason::MissedFork(fork)) => {
            ("chance", fork.lines.iter().copied().map(stroke).collect())
        }
        Why::Classic(Reason::AllowedFork(fork)) => {
            (threat, fork.lines.iter().copied().map(stroke).collect())
        }
        Why::Ultimate(Concession::MissedBoard(which), _) => ("chance", outline(*which)),
        Why::Ultimate(Concession::AllowedBoard(which) | Concession::SentTo(which), _) => {
            (threat, outline(*which))
        }
        Why::Ultimate(..) => return Html::default(),
    };
    html! { <path class={classes!("reason", class)} d={path} /> }
}

/// The square that was played grows into the small board that it names.
fn sending(last: Move) -> Html {
    let middle = |board: usize, square: usize| {
        (100 * board + SMALL_SQUARE * square) as i32 - SMALL_SQUARE as i32
    };
    let x = middle(last.board.column(), last.square.column());
    let y = middle(last.board.row(), last.square.row());
    let (to_x, to_y) = (100 * last.square.column(), 100 * last.square.row());
    let style = format!("--from:{x}px,{y}px;--to:{to_x}px,{to_y}px");
    html! {
        <g transform="scale(0.01)">
            <path class="trail" d={format!("M{x} {y}L{to_x} {to_y}")} />
            <rect x="-46" y="-46" width="92" height="92" rx="10" ~style={style} />
        </g>
    }
}
