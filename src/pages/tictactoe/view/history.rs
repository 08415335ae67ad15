//! The move history: the graph, the tree and the timeline. It appears with the first move.

use std::rc::Rc;

use tictactoe::{NodeId, Variant};
use yew::prelude::*;

use super::graph::Graph;
use super::tree::Tree;
use super::words;
use crate::components::{Button, Look, Timeline};
use crate::hooks::{SendExt, use_language, use_send};
use crate::pages::tictactoe::state::{Msg, RewindMsg, State, UiMsg};
use crate::store::PlaybackMsg;
use crate::words::MORE;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
    pub on_preview: Callback<Option<NodeId>>,
}

#[component]
pub fn History(Props { state, on_preview }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let on_playback = send.reform(|command| Msg::Rewind(RewindMsg::Playback(command)));
    let (step, length) = (state.step(), state.length());
    let is_empty = state.history().moves() == 0;
    let has_branches = state.history().branch_start().is_some();
    let mistakes: Vec<usize> = state
        .review
        .mistakes
        .iter()
        .map(|mistake| mistake.step)
        .collect();
    html! {
        <div
            class={classes!("history", is_empty.then_some("is-empty"), has_branches.then_some("has-branches"))}
        >
            if is_empty {
                <p class="promise" aria-hidden="true">
                    <svg viewBox="0 0 120 60">
                        <path d="M6 20h108M42 20q0 34 36 34h36" />
                        <path d="M6 20h0m36 0h0m36 0h0m36 0h0m0 34h0m-36 0h0" />
                    </svg>
                    { lang.say(words::PITCH) }
                </p>
            } else {
                if state.game().variant() == Variant::Ultimate {
                    <Graph
                        verdicts={state.review.analysis.verdicts.clone()}
                        mistakes={mistakes.clone()} {step} {length}
                        on_seek={on_playback.reform(PlaybackMsg::Seek)}
                    />
                }
                <Tree {state} {on_preview} />
            }
            <div class="history-tools">
                if !is_empty {
                    <Timeline
                        {step} {length} is_playing={state.playback.is_playing()} {on_playback}
                        mistakes={if state.is_watching() { Vec::new() } else { mistakes }}
                    />
                }
                <Button
                    look={Look::Round} icon="more" label={lang.say(MORE)}
                    on_press={send.on(UiMsg::ShowMore)}
                />
            </div>
        </div>
    }
}
