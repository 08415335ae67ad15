use yew::prelude::*;

use super::{Icon, Text};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    Primary,
    /// Violet, for going back in time.
    Past,
    Quiet,
    /// Only the icon shows. The label is its name and its tooltip.
    Icon,
    /// The same, on a raised button.
    Round,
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
    #[prop_or_default]
    pub expanded: Option<bool>,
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
        Look::Past => "button past",
        Look::Round => "button round",
        Look::Quiet => "button quiet",
        Look::Icon => "icon-button",
        Look::Segment => "segment",
    };
    let is_icon_only = matches!(props.look, Look::Icon | Look::Round);
    let hidden_label = is_icon_only.then(|| props.label.clone());
    html! {
        <button
            ref={&props.node}
            type="button"
            class={classes!(look, props.class.clone())}
            title={hidden_label.clone()}
            aria-label={hidden_label}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-expanded={props.expanded.map(|expanded| expanded.to_string())}
            aria-disabled={props.disabled.then_some("true")}
            onclick={(!props.disabled).then(|| props.on_press.reform(|_| ()))}
        >
            if let Some(name) = props.icon {
                <Icon {name} />
            }
            if !is_icon_only {
                <Text value={&props.label} />
            }
        </button>
    }
}
