//! All that moves through the game: the tree, the graph, the timeline and their tools.

use std::rc::Rc;

use language::phrases;
use tictactoe::{NodeId, Variant};
use yew::prelude::*;

use super::graph::Graph;
use super::tree::Tree;
use crate::components::{Button, CopyLink, Look, Switch, Timeline};
use crate::hooks::use_language;
use crate::pages::tictactoe::state::{Msg, ReviewMsg, State, link};
use crate::route::Route;
use crate::store::{Dispatch, Track, use_send};

phrases! {
    SHOW_ANALYSIS: "Show analysis", "분석 보기";
    DELETE_BRANCH: "Delete this branch", "이 갈래 삭제";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
    pub on_preview: Callback<Option<NodeId>>,
}

#[component]
pub fn Travel(Props { state, on_preview }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let (history, shows_analysis) = (state.history(), state.shows_analysis());
    let (step, length) = (state.step(), history.length());
    let mistakes: Vec<usize> =
        state.mistakes().iter().filter(|_| shows_analysis).map(|mistake| mistake.number).collect();
    let marks: Vec<_> = mistakes.iter().map(|number| number - 1).collect();
    let link = {
        let state = state.clone();
        move |()| link::to_game(&Route::TicTacToe.url(), state.game())
    };
    html! {
        <div class="travel">
            <Tree history={history.clone()} mistakes={mistakes.clone()} {on_preview} />
            if shows_analysis && history.variant() == Variant::Ultimate {
                <Graph verdicts={state.analysis.verdicts.clone()} swings={mistakes} {step} {length} />
            }
            <Timeline
                {step} {length} is_playing={state.playback.is_playing()} mistakes={marks}
                on_transport={send.reform(|transport| Msg::Review(ReviewMsg::Transport(transport)))}
            />
            <div class="field-row">
                <Switch label={lang.say(SHOW_ANALYSIS)} on={shows_analysis} on_toggle={send.on(ReviewMsg::ToggleAnalysis)} />
                // Keyed, so that a double click cannot delete the next branch too.
                <Button
                    key={history.moves()} look={Look::Icon} icon="bin" label={lang.say(DELETE_BRANCH)}
                    disabled={history.last_fork().is_none()} on_press={send.on(ReviewMsg::DeleteBranch)}
                />
                <CopyLink look={Look::Icon} {link} />
            </div>
        </div>
    }
}
