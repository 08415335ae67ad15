//! One position in the tree.

use language::phrases;
use tictactoe::{Move, NodeId, Position};
use yew::prelude::*;

use super::thumbnail::Thumbnail;
use super::words;
use crate::components::{Text, Tone};
use crate::hooks::use_language;
use crate::pages::tictactoe::state::Place;

phrases! {
    GO_TO_START: "Go to game start", "게임 처음으로 이동";
    GO_TO_MOVE: "Go to move #{0} {1}", "{0}번째 수로 이동: {1}";
    BRANCH: "Other branch at move {0}: {1}", "{0}번째 수의 다른 갈래: {1}";
    BETTER: "Better line at move {0}: {1}", "더 나은 진행의 {0}번째 수: {1}";
    MISTAKE: "a mistake", "실수";
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// On the game's line that the timeline follows.
    Followed,
    OtherBranch,
    /// On the better line, and not yet played.
    Suggested,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub place: Place,
    pub position: Position,
    pub last_move: Option<Move>,
    pub role: Role,
    pub is_mistake: bool,
    /// What its line came to, if the line ends here.
    pub ending: Option<(String, Tone)>,
    pub is_on_show: bool,
    /// Given to the one position that the Tab key stops at.
    pub tab_stop: Option<NodeRef>,
    pub on_go: Callback<NodeId>,
    pub on_preview: Callback<Option<NodeId>>,
}

#[component]
pub fn Node(props: &Props) -> Html {
    let lang = use_language();
    let &Props {
        place: Place {
            node, column, row, ..
        },
        position,
        last_move,
        ..
    } = props;
    let (class, phrase) = match props.role {
        Role::Followed => ("followed", GO_TO_MOVE),
        Role::OtherBranch => ("other", BRANCH),
        Role::Suggested => ("suggested", BETTER),
    };
    let mut label = vec![match last_move {
        Some(mv) => lang.fill(
            phrase,
            &[
                &position.moves_played(),
                &words::last_move(lang, position, mv),
            ],
        ),
        None => lang.say(GO_TO_START).into(),
    }];
    label.extend(props.ending.as_ref().map(|(name, _)| name.clone()));
    label.extend(props.is_mistake.then(|| lang.say(MISTAKE).into()));

    // On a move, because a position that scrolls under a resting mouse is not being pointed at.
    let onpointermove = props
        .on_preview
        .reform(move |event: PointerEvent| (event.pointer_type() == "mouse").then_some(node));
    let class = classes!(
        "node",
        class,
        props.is_mistake.then_some("mistaken"),
        last_move.is_none().then_some("start")
    );
    html! {
        <button
            ref={props.tab_stop.clone().unwrap_or_default()} type="button"
            {class}
            ~style={format!("--column:{column};--row:{row}")}
            tabindex={if props.tab_stop.is_some() { "0" } else { "-1" }}
            aria-label={label.join(", ")} aria-current={props.is_on_show.then_some("step")}
            onclick={props.on_go.reform(move |_| node)} {onpointermove}
            onpointerout={props.on_preview.reform(|_| None)}
        >
            <Thumbnail {position} {last_move} />
            if let Some((name, tone)) = &props.ending {
                <span class="ending" data-tone={tone.name()}><Text value={name.clone()} /></span>
            }
        </button>
    }
}
