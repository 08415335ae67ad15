use yew::prelude::*;

use super::{Icon, Text};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    Primary,
    Quiet,
    /// Only the icon shows. The label is its name and its tooltip.
    Icon,
    /// One of the choices in a [`Segmented`](super::Segmented).
    Segment,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Dims the button but leaves it focusable, so that the keyboard never loses its place.
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub node: NodeRef,
    pub on_press: Callback<()>,
}

/// A `<button>` that always has a name, whether or not the name is shown.
#[component]
pub fn Button(props: &Props) -> Html {
    let look = match props.look {
        Look::Plain => "button",
        Look::Primary => "button primary",
        Look::Quiet => "button quiet",
        Look::Icon => "icon-button",
        Look::Segment => "segment",
    };
    let hidden_label = (props.look == Look::Icon).then(|| props.label.clone());
    html! {
        <button
            ref={&props.node}
            type="button"
            class={classes!(look, props.class.clone())}
            title={hidden_label.clone()}
            aria-label={hidden_label}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-disabled={props.disabled.then_some("true")}
            onclick={(!props.disabled).then(|| props.on_press.reform(|_| ()))}
        >
            if let Some(name) = props.icon {
                <Icon {name} />
            }
            if props.look != Look::Icon {
                <Text value={&props.label} />
            }
        </button>
    }
}
