use language::phrases;
use yew::prelude::*;

use super::{Button, Icon, Look, Text};
use crate::hooks::{use_frame, use_language};
use crate::platform::page;

phrases! {
    DISMISS: "Dismiss", "알림 닫기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub message: AttrValue,
    pub on_dismiss: Callback<()>,
}

/// A problem. It sits in the page, so that it never covers a board.
#[component]
pub fn Alert(props: &Props) -> Html {
    let lang = use_language();
    let main = use_frame().main;
    let on_dismiss = props.on_dismiss.clone();
    let dismiss = move |()| {
        page::focus_node(&main);
        on_dismiss.emit(());
    };
    html! {
        <div class="notice problem">
            <Icon name="warning" />
            <p role="alert"><Text value={&props.message} /></p>
            <Button look={Look::Icon} icon="close" label={lang.say(DISMISS)} on_press={dismiss} />
        </div>
    }
}
