//! The moves of the current line, with the other branches where they fork.

use tictactoe::{History, NodeId};
use yew::prelude::*;

use super::thumbnail::Thumbnail;
use super::words;
use crate::components::{Button, Look, Text, timeline_keys};
use crate::hooks::use_language;
use crate::language::{Language, phrases};
use crate::library::Prefs;
use crate::pages::tictactoe::state::{Msg, ReviewMsg, UiMsg};
use crate::store::{Dispatch, use_send};

phrases! {
    HISTORY: "History", "기보";
    REVERSE: "Reverse order", "순서 뒤집기";
    GO_TO_START: "Go to game start", "게임 처음으로 이동";
    GO_TO_MOVE: "Go to move #{0}", "{0}번째 수로 이동";
    BRANCH: "Other branch at move {0}: {1}", "{0}번째 수의 다른 갈래: {1}";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: History,
    pub prefs: Prefs,
}

#[component]
pub fn MoveList(&Props { ref history, prefs }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let go_to = |node: NodeId| send.reform(move |_: MouseEvent| Msg::Review(ReviewMsg::GoTo(node)));
    let item = |(number, node): (usize, NodeId)| {
        let title = if number == 0 { lang.say(GO_TO_START).into() } else { lang.fill(GO_TO_MOVE, &[&number]) };
        let branches = history.alternatives(node).map(|other| {
            let label = lang.fill(BRANCH, &[&number, &describe(lang, history, other)]);
            html! {
                <button type="button" class="branch" title={label.clone()} aria-label={label} onclick={go_to(other)}>
                    <Thumbnail board={history.board_at(other)} />
                </button>
            }
        });
        html! {
            <li key={number}>
                <button
                    type="button" class="move" aria-current={(node == history.current()).then_some("step")}
                    onclick={go_to(node)}
                >
                    <Thumbnail board={history.board_at(node)} />
                    <b>{ title }</b>{ " " }
                    <small>
                        <Text value={describe(lang, history, node)} />
                        if let Some(blunder) = history.blunder_at(node).filter(|_| prefs.analysis) {
                            <em><Text value={format!(" · {}", words::blunder(lang, blunder))} /></em>
                        }
                    </small>
                </button>
                <>{ for branches }</>
            </li>
        }
    };
    let mut items: Vec<Html> = history.line().enumerate().map(item).collect();
    if prefs.reversed_history {
        items.reverse();
    }

    let on_transport = send.reform(|transport| Msg::Review(ReviewMsg::Transport(transport)));
    let reversed = Prefs { reversed_history: !prefs.reversed_history, ..prefs };
    html! {
        <section
            class="history" aria-label={lang.say(HISTORY)}
            onkeydown={timeline_keys(history.board().moves_played(), &on_transport)}
        >
            <div class="field-row">
                <h2>{ lang.say(HISTORY) }</h2>
                <Button
                    look={Look::Icon} icon="sort" label={lang.say(REVERSE)} pressed={prefs.reversed_history}
                    on_press={send.on(UiMsg::SetPrefs(reversed))}
                />
            </div>
            <ol class="moves">{ for items }</ol>
        </section>
    }
}

/// The move that led to `node`, such as "X, row 1, column 2". Empty for the start.
pub fn describe(lang: Language, history: &History, node: NodeId) -> String {
    let Some(square) = history.square_at(node) else { return String::new() };
    let Some(mark) = history.board_at(node).mark(square) else { return String::new() };
    format!("{}, {}", mark.letter(), words::place(lang, square))
}
