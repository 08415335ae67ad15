use yew::prelude::*;

use super::icon;

/// A `<button>` that always has a name, whether or not the name is shown.
#[derive(Default)]
pub struct Button {
    label: AttrValue,
    icon: Option<&'static str>,
    class: &'static str,
    icon_only: bool,
    pressed: Option<bool>,
    disabled: bool,
}

impl Button {
    pub fn text(label: impl Into<AttrValue>) -> Self {
        Self { label: label.into(), class: "button", ..Self::default() }
    }

    pub fn icon(icon: &'static str, label: impl Into<AttrValue>) -> Self {
        Self { icon: Some(icon), icon_only: true, class: "icon-button", ..Self::text(label) }
    }

    pub fn with_icon(icon: &'static str, label: impl Into<AttrValue>) -> Self {
        Self { icon: Some(icon), ..Self::text(label) }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Dims the button but leaves it focusable, so that the keyboard never loses its place.
    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    pub fn on(self, action: Callback<()>) -> Html {
        let hidden_label = self.icon_only.then(|| self.label.clone());
        html! {
            <button
                type="button"
                class={self.class}
                title={hidden_label.clone()}
                aria-label={hidden_label}
                aria-pressed={self.pressed.map(|pressed| if pressed { "true" } else { "false" })}
                aria-disabled={self.disabled.then_some("true")}
                onclick={(!self.disabled).then(|| action.reform(|_| ()))}
            >
                { self.icon.map(icon).unwrap_or_default() }
                if !self.icon_only {
                    <span>{ self.label }</span>
                }
            </button>
        }
    }
}

/// A callback that gives `message` to `receiver`.
pub fn send<T: Clone + 'static>(receiver: &Callback<T>, message: T) -> Callback<()> {
    receiver.reform(move |()| message.clone())
}
