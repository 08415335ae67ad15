//! One position in the tree.

use language::phrases;
use tictactoe::{Move, NodeId, Position, Status};
use yew::prelude::*;

use super::thumbnail::Thumbnail;
use super::words;
use crate::hooks::use_language;
use crate::pages::tictactoe::state::Place;

phrases! {
    GO_TO_START: "Go to game start", "게임 처음으로 이동";
    GO_TO_MOVE: "Go to move #{0} {1}", "{0}번째 수로 이동: {1}";
    BRANCH: "Other branch at move {0}: {1}", "{0}번째 수의 다른 갈래: {1}";
    MISTAKE: "a mistake", "실수";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub place: Place,
    pub position: Position,
    pub last_move: Option<Move>,
    pub is_on_line: bool,
    pub is_mistake: bool,
    /// Given to the position on show.
    pub current: Option<NodeRef>,
    pub on_go: Callback<NodeId>,
    pub on_preview: Callback<Option<NodeId>>,
}

#[component]
pub fn Node(props: &Props) -> Html {
    let lang = use_language();
    let &Props { place: Place { node, column, row, .. }, position, last_move, .. } = props;
    let mut label = vec![match last_move {
        Some(mv) => {
            let phrase = if props.is_on_line { GO_TO_MOVE } else { BRANCH };
            lang.fill(phrase, &[&column, &words::last_move(lang, position, mv)])
        }
        None => lang.say(GO_TO_START).into(),
    }];
    label.extend(position.is_over().then(|| words::status(lang, position.status())));
    label.extend(props.is_mistake.then(|| lang.say(MISTAKE).into()));
    let badge = match position.status() {
        Status::Won(winner) => Some(winner.letter()),
        Status::Draw => Some('='),
        Status::Turn(_) => props.is_mistake.then_some('?'),
    };

    // On a move, because a position that scrolls under a resting mouse is not being pointed at.
    let onpointermove =
        props.on_preview.reform(move |event: PointerEvent| (event.pointer_type() == "mouse").then_some(node));
    html! {
        <button
            ref={props.current.clone().unwrap_or_default()}
            type="button"
            class={classes!("node", props.is_on_line.then_some("followed"))}
            ~style={format!("--column:{column};--row:{row}")}
            data-badge={badge.map(String::from)}
            tabindex={if props.current.is_some() { "0" } else { "-1" }}
            aria-label={label.join(", ")}
            aria-current={props.current.is_some().then_some("step")}
            onclick={props.on_go.reform(move |_| node)}
            {onpointermove}
            onpointerout={props.on_preview.reform(|_| None)}
        >
            <Thumbnail {position} {last_move} />
        </button>
    }
}
