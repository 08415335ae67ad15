use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// One of the symbols in symbols.svg, without its `icon-`.
    pub name: &'static str,
}

#[component]
pub fn Icon(props: &Props) -> Html {
    html! {
        <svg class="icon" aria-hidden="true"><use href={format!("#icon-{}", props.name)} /></svg>
    }
}
