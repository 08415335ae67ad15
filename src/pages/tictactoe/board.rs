use web_sys::Element;
use yew::prelude::*;

use super::square::Square;
use crate::language::{phrases, use_language};
use crate::platform::page;

phrases! {
    BOARD: "Board", "판";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: tictactoe::Board,
    pub playable: bool,
    pub note: Option<&'static str>,
    pub analysis: bool,
    pub on_play: Callback<tictactoe::Square>,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let lang = use_language();
    let board = &props.board;
    let squares = tictactoe::Square::all().map(|square| {
        let winning = board.winning_lines().any(|line| line.contains(&square));
        let forecast = props.analysis.then(|| board.forecast(square)).flatten();
        html! { <Square {square} mark={board.mark(square)} {winning} {forecast} on_play={&props.on_play} /> }
    });
    let strikes = board.winning_lines().map(|[from, _, to]| {
        let path = format!("M{} {}L{} {}", from.column(), from.row(), to.column(), to.row());
        html! { <path d={path} pathLength="1" /> }
    });
    html! {
        <div
            class={if props.playable { "noughts playable" } else { "noughts" }}
            role="group"
            aria-label={lang.say(BOARD)}
            onkeydown={|event| _ = move_focus(&event)}
        >
            { for squares }
            <svg class="strikes" viewBox="-0.5 -0.5 3 3" aria-hidden="true">{ for strikes }</svg>
            if let Some(note) = props.note {
                <p class="badge note">{ note }</p>
            }
        </div>
    }
}

/// The arrows move between squares, and stop at the edges.
fn move_focus(event: &KeyboardEvent) -> Option<()> {
    let focused: Element = event.target_dyn_into()?;
    let index = std::iter::successors(focused.previous_element_sibling(), Element::previous_element_sibling).count();
    let (row, column) = (index / 3, index % 3);
    let (row, column) = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return None,
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (2.min(row + 1), column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, 2.min(column + 1)),
        "Home" => (row, 0),
        "End" => (row, 2),
        _ => return None,
    };
    event.prevent_default();
    page::focus_first(&format!(".square:nth-child({})", row * 3 + column + 1));
    Some(())
}
