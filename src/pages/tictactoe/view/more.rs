//! The More dialog, which holds the options that are not worth a button under the board.

use std::rc::Rc;

use language::phrases;
use yew::prelude::*;

use super::setup::{Opponents, Variants};
use crate::components::{Button, CopyLink, Dialog, Look, Switch};
use crate::hooks::{SendExt, use_language, use_send};
use crate::pages::tictactoe::state::{Msg, RewindMsg, State, UiMsg, link};
use crate::route::Route;
use crate::words::{MORE, NEXT_MISTAKE};

phrases! {
    SHOW_ANALYSIS: "Show analysis", "분석 보기";
    DELETE_BRANCH: "Delete this branch", "이 갈래 삭제";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
}

#[component]
pub fn More(Props { state }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let (variant, players) = (state.game().variant(), state.game().players());
    html! {
        <Dialog title={lang.say(MORE)} class="more" on_close={send.on(UiMsg::CloseDialog)}>
            <div class="if-cramped">
                <Opponents {variant} {players} />
                <Variants {variant} {players} />
            </div>
            <Switch
                label={lang.say(SHOW_ANALYSIS)} on={state.prefs.analysis}
                on_toggle={send.on(UiMsg::ToggleAnalysis)}
            />
            if state.next_mistake().is_some() {
                <Button
                    look={Look::Quiet} icon="warning" label={lang.say(NEXT_MISTAKE)}
                    on_press={send.on(RewindMsg::NextMistake)}
                />
            }
            if state.deletable_branch().is_some() {
                <Button
                    look={Look::Quiet} icon="bin" label={lang.say(DELETE_BRANCH)}
                    on_press={send.on(UiMsg::DeleteBranch)}
                />
            }
            { copy_link(state) }
        </Dialog>
    }
}

pub fn copy_link(state: &Rc<State>) -> Html {
    let state = state.clone();
    html! {
        <CopyLink
            look={Look::Quiet} link={move |()| link::to_game(&Route::TicTacToe.url(), state.game())}
        />
    }
}
