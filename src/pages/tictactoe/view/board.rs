use yew::prelude::*;

use super::square::Square;
use crate::components::Text;
use crate::hooks::{use_focus_requests, use_frame, use_language};
use crate::language::phrases;
use crate::pages::tictactoe::state::Msg;
use crate::platform::page;
use crate::store::use_send;

phrases! {
    BOARD: "Board", "판";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: tictactoe::Board,
    pub playable: bool,
    pub note: Option<&'static str>,
    pub analysis: bool,
    pub focus_requests: u32,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let on_play = use_callback(send, |square, send| send.emit(Msg::Input(square)));
    let frame = use_frame();
    let nodes = use_memo((), |()| {
        let mut nodes: [NodeRef; 9] = Default::default();
        nodes[0] = frame.cursor.clone();
        nodes
    });
    use_focus_requests(&nodes[0], props.focus_requests);

    let board = &props.board;
    let squares = tictactoe::Square::all().map(|square| {
        let winning = board.winning_lines().any(|line| line.contains(&square));
        let forecast = props.analysis.then(|| board.forecast(square)).flatten();
        let node = &nodes[square.index()];
        html! { <Square {square} mark={board.mark(square)} {winning} {forecast} {node} on_play={&on_play} /> }
    });
    let strikes = board.winning_lines().map(|[from, _, to]| {
        let path = format!("M{} {}L{} {}", from.column(), from.row(), to.column(), to.row());
        html! { <path d={path} pathLength="1" /> }
    });
    let onkeydown = {
        let nodes = nodes.clone();
        move |event: KeyboardEvent| {
            let focused = nodes.iter().position(|node| node.get() == event.target_dyn_into());
            if let Some(next) = focused.and_then(|index| neighbour(index, &event)) {
                event.prevent_default();
                page::focus_node(&nodes[next]);
            }
        }
    };
    html! {
        <div
            class={if props.playable { "noughts playable" } else { "noughts" }}
            ref={frame.board}
            data-board=""
            role="group"
            aria-label={lang.say(BOARD)}
            {onkeydown}
        >
            { for squares }
            <svg class="strikes" viewBox="-0.5 -0.5 3 3" aria-hidden="true">{ for strikes }</svg>
            if let Some(note) = props.note {
                <p class="badge note"><Text value={note} /></p>
            }
        </div>
    }
}

/// The arrows move between squares, and stop at the edges.
fn neighbour(index: usize, event: &KeyboardEvent) -> Option<usize> {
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
    Some(row * 3 + column)
}
