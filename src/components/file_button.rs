use web_sys::{Blob, HtmlInputElement};
use yew::prelude::*;

use super::Icon;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub on_file: Callback<Blob>,
}

#[component]
pub fn FileButton(props: &Props) -> Html {
    let on_file = props.on_file.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|chosen| chosen.get(0)) else {
            return;
        };
        // Otherwise choosing the same file again would go unnoticed.
        input.set_value("");
        on_file.emit(file.into());
    };
    html! {
        <label class={classes!("button", props.class.clone())}>
            <Icon name="upload" />
            { &props.label }
            <input class="visually-hidden" type="file" {onchange} />
        </label>
    }
}
