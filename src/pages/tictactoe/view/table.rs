//! The one board or the nine, with the keys that move between their squares.

use language::phrases;
use tictactoe::ultimate::Destination;
use tictactoe::{Move, Position, Square, Variant};
use web_sys::{Element, Node};
use yew::prelude::*;

use super::board::{Board, four_lines};
use super::board_view::BoardView;
use super::overlay::Overlay;
use crate::hooks::{use_language, use_send, use_site_context};
use crate::pages::tictactoe::state::Msg;
use crate::platform::page;

phrases! {
    BOARD: "Board", "판";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: BoardView,
}

#[component]
pub fn Table(Props { view }: &Props) -> Html {
    let lang = use_language();
    let site = use_site_context();
    let send = use_send::<Msg>();
    let on_play = use_callback(send, |mv, send| send.emit(Msg::Input(mv)));
    let pointed = use_state_eq(|| None);
    let on_point = use_callback(pointed.setter(), |mv, pointed| pointed.set(Some(mv)));
    let plain_nodes = use_memo((), |()| {
        Move::all().map(|_| NodeRef::default()).collect::<Vec<_>>()
    });

    let (position, variant) = (view.position, view.position.variant());
    let first_legal = Move::all().find(|&mv| position.play(mv).is_ok());
    let tab_stop = view
        .better_move
        .or(first_legal)
        .or(view.last_move)
        .unwrap_or(Move::FIRST);
    let nodes = use_memo(tab_stop, |tab_stop| {
        let mut nodes = Vec::clone(&plain_nodes);
        nodes[tab_stop.index()] = site.cursor.clone();
        nodes
    });

    // In Ultimate the keyboard follows the game to the board that is to be played in.
    use_effect_with((position, view.is_persons_turn), {
        let nodes = nodes.clone();
        move |&(position, is_persons_turn)| {
            let focused = square_of(&nodes, gloo::utils::document().active_element());
            if is_persons_turn
                && focused.is_some_and(|focused| !position.is_playable(focused.board))
            {
                page::focus_node(&nodes[tab_stop.index()]);
            }
        }
    });
    let onkeydown = {
        let nodes = nodes.clone();
        move |event: KeyboardEvent| {
            let is_plain = !event.alt_key() && !event.meta_key();
            let focused = square_of(&nodes, event.target_dyn_into()).filter(|_| is_plain);
            if let Some(next) =
                focused.and_then(|focused| neighbour(variant, focused, &event.key()))
            {
                event.prevent_default();
                page::focus_node(&nodes[next.index()]);
            }
        }
    };
    let onfocusin = {
        let (nodes, pointed) = (nodes.clone(), pointed.setter());
        move |event: FocusEvent| {
            let is_by_keys = |square: &Element| square.matches(":focus-visible").unwrap_or(false);
            pointed.set(square_of(
                &nodes,
                event.target_dyn_into().filter(is_by_keys),
            ));
        }
    };
    let stop_pointing = {
        let pointed = pointed.setter();
        Callback::from(move |()| pointed.set(None))
    };

    let sends_to =
        |which| pointed.is_some_and(|mv| view.allows(mv) && is_destination(position, mv, which));
    let class = classes!(
        "noughts",
        variant.key(),
        view.is_persons_turn.then_some("playable"),
        view.preview.is_some().then_some("preview"),
        (position.large().winner().is_some() && view.preview.is_none()).then_some("is-won"),
        (variant
            .boards()
            .filter(|&which| view.drawn().is_playable(which))
            .count()
            > 1)
        .then_some("free-choice"),
        (view.is_past || view.preview.is_some()).then_some("is-past"),
        (view.is_triumph && !view.is_past).then_some("triumph"),
    );
    html! {
        <div
            {class} ref={site.board} data-board="" data-mover={view.mover().letter().to_string()}
            role="group" aria-label={lang.say(BOARD)} {onkeydown} {onfocusin}
            onfocusout={stop_pointing.reform(|_| ())} onpointerout={stop_pointing.reform(|_| ())}
        >
            if variant == Variant::Ultimate {
                { four_lines() }
            }
            for which in variant.boards() {
                <Board
                    {which} view={view.clone()} is_destination={sends_to(which)} {tab_stop}
                    nodes={&nodes} on_play={&on_play} on_point={&on_point}
                />
            }
            <Overlay view={view.clone()} />
        </div>
    }
}

fn square_of(nodes: &[NodeRef], element: Option<Element>) -> Option<Move> {
    let element = Node::from(element?);
    Move::from_index(
        nodes
            .iter()
            .position(|node| node.get().as_ref() == Some(&element))?,
    )
}

fn is_destination(position: Position, mv: Move, which: Square) -> bool {
    let Position::Ultimate(board) = position else {
        return false;
    };
    match board.destination(mv) {
        Some(Destination::Board(destination)) => destination == which,
        Some(Destination::Anywhere) => board.play(mv).is_ok_and(|next| next.is_playable(which)),
        None => false,
    }
}

/// The arrows cross from one small board to the next, and stop at the edges of the table.
fn neighbour(variant: Variant, from: Move, key: &str) -> Option<Move> {
    let last = if variant == Variant::Ultimate { 8 } else { 2 };
    let (row, column) = (from.row(), from.column());
    let (row, column) = match key {
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (last.min(row + 1), column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, last.min(column + 1)),
        "Home" => (row, 0),
        "End" => (row, last),
        _ => return None,
    };
    Move::all().find(|mv| (mv.row(), mv.column()) == (row, column))
}
