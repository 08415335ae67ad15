//! The history, drawn as a tree of small boards.

use language::phrases;
use tictactoe::{History, NodeId};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::node::Node;
use crate::components::timeline_keys;
use crate::hooks::{use_language, use_window_event};
use crate::pages::tictactoe::state::{Direction, Msg, Place, ReviewMsg, places};
use crate::platform::page;
use crate::store::use_send;

/// Of a large tree, only the rows this near to the middle of the view are in the page.
const ROWS_IN_REACH: usize = 12;

phrases! {
    HISTORY: "History", "기보";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: History,
    /// The numbers of the moves to mark, on the line being followed.
    pub mistakes: Vec<usize>,
    pub on_preview: Callback<Option<NodeId>>,
}

#[component]
pub fn Tree(Props { history, mistakes, on_preview }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let on_go = use_callback(send.clone(), |node, send| send.emit(Msg::Review(ReviewMsg::GoTo(node))));
    let (window, current) = (use_node_ref(), use_node_ref());
    let middle_row = use_state_eq(|| 0);
    let keep_in_view = {
        let (window, current) = (window.clone(), current.clone());
        move || follow(&window, &current)
    };
    use_effect_with((history.current(), history.moves()), {
        let keep_in_view = keep_in_view.clone();
        move |_| keep_in_view()
    });
    use_window_event("resize", Callback::from(move |_| keep_in_view()));

    let places = places(history);
    let line: Vec<NodeId> = history.line().collect();
    let is_on_line = |place: &Place| line.get(place.column) == Some(&place.node);
    let is_in_reach = |place: &Place| place.row.abs_diff(*middle_row) <= ROWS_IN_REACH;
    let columns = places.iter().map(|place| place.column + 1).max().unwrap_or(1);
    let rows = places.last().map_or(1, |place| place.row + 1);
    let passes_by = |place: &&Place| is_in_reach(place) || (place.parent_row..place.row).contains(&*middle_row);
    let twigs: String = places.iter().filter(passes_by).map(edge).collect();
    let trunk: String = places.iter().filter(|place| is_on_line(place)).map(edge).collect();

    let onscroll = {
        let middle_row = middle_row.setter();
        move |event: Event| {
            let window: Element = event.target_unchecked_into();
            let middle = window.scroll_top() as usize + window.client_height() as usize / 2;
            middle_row.set(middle * rows / (window.scroll_height() as usize).max(1));
        }
    };
    let along = send.reform(|transport| Msg::Review(ReviewMsg::Transport(transport)));
    let along = timeline_keys(history.position().moves_played(), &along);
    let onkeydown = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowUp" => Direction::Up,
            "ArrowDown" => Direction::Down,
            _ => return along.emit(event),
        };
        event.prevent_default();
        send.emit(Msg::Review(ReviewMsg::GoAcross(direction)));
    };
    html! {
        <div class="tree" ref={window} role="group" aria-label={lang.say(HISTORY)} {onscroll} {onkeydown}>
            <div ~style={format!("--columns:{columns};--rows:{rows}")}>
                <svg class="edges" viewBox={format!("-2 -2 {} {}", 4 * columns, 4 * rows)} aria-hidden="true">
                    <path d={twigs} />
                    <path class="trunk" d={trunk} />
                </svg>
                for &place in places.iter().filter(|place| is_on_line(place) || is_in_reach(place)) {
                    <Node
                        key={place.node.index()} {place}
                        position={history.position_at(place.node)} last_move={history.move_at(place.node)}
                        is_on_line={is_on_line(&place)}
                        is_mistake={is_on_line(&place) && mistakes.contains(&place.column)}
                        current={(place.node == history.current()).then(|| current.clone())}
                        on_go={&on_go} {on_preview}
                    />
                }
            </div>
        </div>
    }
}

/// From the position before, at four units a place. A branch drops between two columns, where nothing stands.
fn edge(&Place { column, row, parent_row, .. }: &Place) -> String {
    match column.checked_sub(1) {
        None => String::new(),
        Some(before) if row == parent_row => format!("M{} {}h4", 4 * before, 4 * row),
        Some(before) => format!("M{} {}h1q1 0 1 1V{}q0 1 1 1h1", 4 * before, 4 * parent_row, 4 * row - 1),
    }
}

/// Scrolls only the tree, and only if it must, so that a tapped position stays under the finger.
fn follow(window: &NodeRef, current: &NodeRef) {
    let (Some(window), Some(current)) = (window.cast::<Element>(), current.cast::<HtmlElement>()) else { return };
    let reveal = |scroll: i32, room: i32, start: i32, size: i32| {
        let is_in_view = scroll <= start && start + size <= scroll + room;
        if is_in_view { scroll } else { start + (size - room) / 2 }
    };
    window.set_scroll_left(reveal(
        window.scroll_left(),
        window.client_width(),
        current.offset_left(),
        current.offset_width(),
    ));
    window.set_scroll_top(reveal(
        window.scroll_top(),
        window.client_height(),
        current.offset_top(),
        current.offset_height(),
    ));
    if window.matches(":focus-within") == Ok(true) {
        page::focus(&current);
    }
}
