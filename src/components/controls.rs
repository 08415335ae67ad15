//! Small pieces of markup that look and speak the same everywhere.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, send};
use crate::hooks::Choice;
use crate::platform::files;

/// One of the symbols in index.html.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

pub fn segmented(name: &'static str, labels: &[&'static str], choice: &Choice) -> Html {
    let options = labels.iter().enumerate().map(|(index, &label)| {
        Button::text(label).class("segment").pressed(index == choice.index).on(send(&choice.choose, index))
    });
    html! { <div class="segmented" role="group" aria-label={name}>{ for options }</div> }
}

pub fn switch(label: &'static str, on: bool, toggle: Callback<()>) -> Html {
    let checked = if on { "true" } else { "false" };
    html! {
        <button type="button" class="switch" role="switch" aria-checked={checked} onclick={toggle.reform(|_| ())}>
            { label }
        </button>
    }
}

/// A control with its caption at its side.
pub fn field_row(caption: &'static str, control: Html) -> Html {
    html! { <div class="field-row"><span>{ caption }</span>{ control }</div> }
}

/// Figures side by side, each under its caption.
pub fn facts(facts: &[(&'static str, String)]) -> Html {
    let items = facts.iter().map(|(caption, value)| html! { <div><dt>{ *caption }</dt><dd>{ value }</dd></div> });
    html! { <dl class="facts">{ for items }</dl> }
}

/// Text for screen readers. A new `serial` has it spoken again even if the words are the same.
pub fn announcement(serial: usize, text: String) -> Html {
    let spoken = std::iter::once(html! { <span key={serial}>{ text }</span> });
    html! { <p class="visually-hidden" aria-live="polite">{ for spoken }</p> }
}

/// Hands over the chosen file, cut off one byte past `limit`, or `None` if it cannot be read.
pub fn file_button(label: &'static str, limit: usize, receive: Callback<Option<Vec<u8>>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|chosen| chosen.get(0)) else { return };
        // Otherwise choosing the same file again would go unnoticed.
        input.set_value("");
        let receive = receive.clone();
        yew::platform::spawn_local(async move { receive.emit(files::read(&file, limit + 1).await) });
    };
    html! {
        <label class="button">
            { icon("upload") }{ label }
            <input class="visually-hidden" type="file" {onchange} />
        </label>
    }
}
