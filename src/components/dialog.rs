//! A modal dialog that is open for as long as it is rendered.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::Button;
use crate::language::{phrases, use_language};
use crate::platform::page;

phrases! {
    CLOSE: "Close", "닫기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
    /// A dialog that comes up unasked must not be closed by a stray click, so it has neither a
    /// close button nor a live backdrop.
    #[prop_or_default]
    pub unasked: bool,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let lang = use_language();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let (dialog, opener) = (node.cast::<HtmlDialogElement>(), document().active_element());
        if let Some(dialog) = &dialog {
            open(dialog);
        }
        move || {
            dialog.inspect(HtmlDialogElement::close);
            opener.inspect(page::focus);
        }
    });

    let close = props.on_close.clone();
    // Yew hands even events that do not bubble to ancestors, such as a file chooser's `cancel`.
    let oncancel = {
        let (node, close) = (node.clone(), close.clone());
        Callback::from(move |event: Event| {
            if event.target_dyn_into::<Element>() == node.cast() {
                close.emit(());
            }
        })
    };
    let on_backdrop = (!props.unasked).then(|| oncancel.reform(|event: PointerEvent| Event::from(event)));
    let onkeydown = {
        let node = node.clone();
        move |event: KeyboardEvent| _ = node.cast().and_then(|dialog| keep_tab_inside(&dialog, &event))
    };
    html! {
        <dialog
            ref={node} class={props.class} aria-label={&props.title}
            {oncancel} onpointerdown={on_backdrop} {onkeydown}
        >
            <div class="dialog-body">
                <h2 tabindex="-1">{ &props.title }</h2>
                if !props.unasked {
                    { Button::icon("close", lang.say(CLOSE)).class("icon-button dialog-close").on(close.clone()) }
                }
                { props.children.clone() }
            </div>
        </dialog>
    }
}

/// Focus starts on the title, where the key that opened the dialog can do no harm.
fn open(dialog: &HtmlDialogElement) {
    // Inert for a moment, because the browser's own focusing would scroll an iframe's host.
    dialog.set_inert(true);
    _ = dialog.show_modal();
    dialog.set_inert(false);
    if let Ok(Some(title)) = dialog.query_selector("h2") {
        page::focus(&title);
    }
}

/// Browsers let Tab leave a modal dialog for their own toolbar.
fn keep_tab_inside(dialog: &Element, event: &KeyboardEvent) -> Option<()> {
    let focused = document().active_element().filter(|_| event.key() == "Tab")?;
    if focused.closest("dialog").ok()?.as_ref() != Some(dialog) {
        return None;
    }
    let stops = dialog.query_selector_all("a[href], button, input, select, textarea").ok()?;
    let first: Element = stops.get(0)?.unchecked_into();
    let last: Element = stops.get(stops.length() - 1)?.unchecked_into();
    let wrap_to = match event.shift_key() {
        true if focused == first || focused.tag_name() == "H2" => last,
        false if focused == last => first,
        _ => return None,
    };
    event.prevent_default();
    wrap_to.unchecked_into::<web_sys::HtmlElement>().focus().ok()
}
