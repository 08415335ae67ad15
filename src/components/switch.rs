use yew::prelude::*;

use super::Text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub on: bool,
    pub on_toggle: Callback<()>,
}

#[component]
pub fn Switch(props: &Props) -> Html {
    html! {
        <button
            type="button" class="switch" role="switch" aria-checked={props.on.to_string()}
            onclick={props.on_toggle.reform(|_| ())}
        >
            <Text value={&props.label} />
        </button>
    }
}
