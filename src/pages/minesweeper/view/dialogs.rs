use std::rc::Rc;

use yew::prelude::*;

use super::deal::DealFailed;
use super::options::Options;
use super::records::RecordsDialog;
use super::result::GameResult;
use super::rules::{CONTROLS, RULES};
use super::share::Share;
use crate::components::Rules;
use crate::pages::minesweeper::state::{Dialog, Msg, State, UiMsg};
use crate::store::use_send;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
}

/// Whichever dialog is open.
#[component]
pub fn Dialogs(Props { state }: &Props) -> Html {
    let send = use_send::<Msg>();
    let on_close = use_callback(send, |(), send| send.emit(Msg::Ui(UiMsg::CloseDialog)));
    if let Some(failure) = state.deal_failure() {
        return html! { <DealFailed {failure} mines={state.game().config().mines()} /> };
    }
    match &state.dialog {
        None => Html::default(),
        Some(Dialog::Result(ending)) => {
            html! { <GameResult game={state.game().clone()} ending={ending.clone()} {on_close} /> }
        }
        Some(Dialog::Records(records)) => html! { <RecordsDialog {records} {on_close} /> },
        Some(Dialog::Share(error)) => html! { <Share game={state.shown_game().clone()} error={*error} {on_close} /> },
        Some(Dialog::Options) => html! { <Options prefs={state.prefs} {on_close} /> },
        Some(Dialog::Rules) => html! { <Rules rules={RULES} controls={CONTROLS} {on_close} /> },
    }
}
