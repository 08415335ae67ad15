//! The history, drawn as a tree of small boards.

use std::rc::Rc;

use language::{Language, phrases};
use tictactoe::{NodeId, Status};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::node::{Node, Role};
use super::words;
use crate::components::{Tone, timeline_keys};
use crate::hooks::{use_language, use_send, use_window_event};
use crate::pages::tictactoe::state::{Direction, Msg, Place, RewindMsg, State};
use crate::platform::page;

/// Of a large tree, only the rows in view are in the page, and this many more on each side.
const SPARE_ROWS: usize = 4;

phrases! {
    HISTORY: "History", "기보";
    LEFT_HERE: "Left here", "여기서 멈춤";
    COULD_WIN: "{0} could win", "{0} 이길 수 있었어요";
    COULD_DRAW: "{0} could draw", "{0} 비길 수 있었어요";
    YOU: "You", "내가";
    PLAYER: "{0}", "{0}가";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
    pub on_preview: Callback<Option<NodeId>>,
}

#[component]
pub fn Tree(Props { state, on_preview }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let on_go = use_callback(send.clone(), |node, send| {
        send.emit(Msg::Rewind(RewindMsg::GoTo(node)))
    });
    let on_watch = use_callback(send.clone(), |_, send| {
        send.emit(Msg::Rewind(RewindMsg::Watch))
    });
    let (tree, played) = (state.tree(), state.history());
    let places = state.places();
    let columns = places
        .iter()
        .map(|place| place.column + 1)
        .max()
        .unwrap_or(1);
    let rows = places.iter().map(|place| place.row + 1).max().unwrap_or(1);
    let current = state.current_place(&places);

    let (window, tab_stop) = (use_node_ref(), use_node_ref());
    let near_rows = use_state_eq(|| 0..SPARE_ROWS);
    let measure = {
        let (window, near_rows) = (window.clone(), near_rows.setter());
        Callback::from(move |()| near_rows.set(rows_near_view(&window, rows)))
    };
    let keep_in_view = {
        let (window, tab_stop) = (window.clone(), tab_stop.clone());
        measure.reform(move |()| follow(&window, &tab_stop))
    };
    use_window_event("resize", keep_in_view.reform(|_| ()));
    use_effect_with((tree.current(), tree.moves()), move |_| {
        keep_in_view.emit(())
    });

    let followed: Vec<NodeId> = played.line().collect();
    let travelled: Vec<NodeId> = tree.line().take(state.step() + 1).collect();
    let step_of = |place: &Place| tree.position_at(place.node).moves_played();
    let role = |place: &Place| match played.has(place.node) {
        true if followed.get(step_of(place)) == Some(&place.node) => Role::Followed,
        true => Role::OtherBranch,
        false => Role::Suggested,
    };
    let is_drawn =
        |place: &&Place| near_rows.contains(&place.row) || role(place) != Role::OtherBranch;
    let passes_by =
        |place: &&Place| place.parent_row < near_rows.end && near_rows.start <= place.row;
    let edges = |is_wanted: &dyn Fn(&Place) -> bool| -> String {
        places
            .iter()
            .filter(passes_by)
            .filter(|place| is_wanted(place))
            .map(edge)
            .collect()
    };

    let along = send.reform(|command| Msg::Rewind(RewindMsg::Playback(command)));
    let along = timeline_keys(state.step(), &along);
    let onkeydown = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowUp" => Direction::Up,
            "ArrowDown" => Direction::Down,
            _ => return along.emit(event),
        };
        event.prevent_default();
        send.emit(Msg::Rewind(RewindMsg::GoAcross(direction)));
    };
    let node = |place: &Place| {
        let (position, role) = (tree.position_at(place.node), role(place));
        let is_mistake = role == Role::Followed
            && state
                .review
                .mistakes
                .iter()
                .any(|mistake| mistake.step + 1 == step_of(place));
        html! {
            <Node
                key={place.node.index()} place={*place} {position}
                last_move={tree.move_at(place.node)} {role} {is_mistake}
                ending={ending(lang, state, place.node, role)}
                is_on_show={place.node == tree.current()}
                tab_stop={(Some(*place) == current).then(|| tab_stop.clone())}
                on_go={if role == Role::Suggested && position.is_over() { &on_watch } else { &on_go }}
                {on_preview}
            />
        }
    };
    html! {
        <div
            class="tree" ref={window} role="group" aria-label={lang.say(HISTORY)}
            onscroll={measure.reform(|_| ())} {onkeydown}
        >
            <div ~style={format!("--columns:{columns};--rows:{rows}")}>
                <svg
                    class="edges" viewBox={format!("-5 -5 {} {}", 10 * columns, 10 * rows)}
                    preserveAspectRatio="none" aria-hidden="true"
                >
                    <path d={edges(&|place| played.has(place.node))} />
                    <path
                        class="dotted"
                        d={places.iter().filter(|place| !played.has(place.node)).map(dotted_edge).collect::<String>()}
                    />
                    <path
                        class="trunk"
                        d={edges(&|place| played.has(place.node) && travelled.contains(&place.node))}
                    />
                </svg>
                <>{ for places.iter().filter(is_drawn).map(node) }</>
            </div>
        </div>
    }
}

/// The name of the line that ends at `node`. The line that is being played has none yet.
fn ending(lang: Language, state: &State, node: NodeId, role: Role) -> Option<(String, Tone)> {
    let (status, players) = (
        state.tree().position_at(node).status(),
        state.game().players(),
    );
    match (status, role) {
        (Status::Turn(_), Role::OtherBranch) if state.tree().children(node).next().is_none() => {
            Some((lang.say(LEFT_HERE).into(), Tone::Neutral))
        }
        (Status::Turn(_), _) => None,
        (_, Role::Suggested) => {
            let who = match players.person() {
                Some(_) => lang.say(YOU).into(),
                None => lang.fill(
                    PLAYER,
                    &[&state.review.better_line.as_ref()?.player().letter()],
                ),
            };
            Some((
                lang.fill(
                    if status == Status::Draw {
                        COULD_DRAW
                    } else {
                        COULD_WIN
                    },
                    &[&who],
                ),
                Tone::Good,
            ))
        }
        (Status::Draw, _) => Some((words::headline(lang, status, players), Tone::Neutral)),
        (Status::Won(winner), _) => {
            let tone = if players.person() == Some(winner.other()) {
                Tone::Bad
            } else {
                Tone::Good
            };
            Some((words::headline(lang, status, players), tone))
        }
    }
}

/// From the place before, at ten units a place. A branch drops from under that one, where nothing
/// else can stand.
fn edge(
    &Place {
        column,
        row,
        parent_row,
        ..
    }: &Place,
) -> String {
    match column.checked_sub(1) {
        None => String::new(),
        Some(before) if row == parent_row => format!("M{} {}h10", 10 * before, 10 * row),
        Some(before) => format!(
            "M{} {}V{}c0 7 1 10 10 10",
            10 * before,
            10 * parent_row,
            10 * (row - 1)
        ),
    }
}

/// The better line has the lowest row, so on its way past other rows it keeps between two columns.
fn dotted_edge(place: &Place) -> String {
    if place.row <= place.parent_row + 1 {
        return edge(place);
    }
    format!(
        "M{} {}q5 0 5 5V{}q0 5 5 5",
        10 * (place.column - 1),
        10 * place.parent_row,
        10 * place.row - 5
    )
}

fn rows_near_view(window: &NodeRef, rows: usize) -> std::ops::Range<usize> {
    let Some(window) = window.cast::<Element>() else {
        return 0..SPARE_ROWS;
    };
    let row_at =
        |pixels: i32| pixels.max(0) as usize * rows / window.scroll_height().max(1) as usize;
    let (first, last) = (
        row_at(window.scroll_top()),
        row_at(window.scroll_top() + window.client_height()),
    );
    first.saturating_sub(SPARE_ROWS)..last + 1 + SPARE_ROWS
}

/// Scrolls only the tree, and only if it must, so that a tapped position stays under the finger.
fn follow(window: &NodeRef, current: &NodeRef) {
    let (Some(window), Some(current)) = (window.cast::<Element>(), current.cast::<HtmlElement>())
    else {
        return;
    };
    let reveal = |scroll: i32, room: i32, start: i32, size: i32| {
        let is_in_view = scroll <= start && start + size <= scroll + room;
        if is_in_view {
            scroll
        } else {
            start + (size - room) / 2
        }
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
