use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// Shows the label at the side, as in a list of settings.
    #[prop_or_default]
    pub captioned: bool,
    /// Buttons with [`Look::Segment`](super::Look::Segment).
    pub children: Html,
}

/// A choice of one among a few.
#[component]
pub fn Segmented(props: &Props) -> Html {
    let choices = html! {
        <div class="segmented" role="group" aria-label={&props.label}>
            { props.children.clone() }
        </div>
    };
    if !props.captioned {
        return choices;
    }
    html! { <div class="field-row"><span>{ &props.label }</span>{ choices }</div> }
}
