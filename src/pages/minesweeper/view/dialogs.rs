use std::rc::Rc;

use yew::prelude::*;

use super::deal::DealFailed;
use super::more::More;
use super::result::GameResult;
use super::share::Share;
use crate::hooks::{SendExt, use_send};
use crate::pages::minesweeper::state::{Dealing, Dialog, Msg, State, UiMsg};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
}

/// Whichever dialog is open.
#[component]
pub fn Dialogs(Props { state }: &Props) -> Html {
    let send = use_send::<Msg>();
    let on_close = send.on(UiMsg::CloseDialog);
    if let Some(failure) = state.screen.dealing().and_then(Dealing::failure) {
        return html! { <DealFailed {failure} mines={state.game().config().mines()} /> };
    }
    match (&state.dialog, state.result()) {
        (Some(Dialog::Result), Some(ending)) => {
            html! {
                <GameResult
                    game={state.game().clone()} ending={ending.clone()}
                    day_streak={state.day_streak} is_more_open={state.prefs.result_more}
                />
            }
        }
        (Some(Dialog::More), _) => html! { <More {state} /> },
        (Some(Dialog::Share(error)), _) => {
            html! {
                <Share
                    game={state.shown_game().clone()} day_streak={state.day_streak}
                    error={error.clone()} is_reading={state.file.is_working()} {on_close}
                />
            }
        }
        (Some(Dialog::Result) | None, _) => Html::default(),
    }
}
