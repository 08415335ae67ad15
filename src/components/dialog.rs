//! A modal dialog that is open for as long as it is rendered.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use language::{Phrase, phrases};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Button, Look, Text};
use crate::hooks::use_language;
use crate::platform::page;

phrases! {
    CLOSE: "Close", "닫기";
}

/// Some screen readers say nothing when a dialog opens, but do hear a live region this much later.
const SPEAK_MS: u32 = 450;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
    /// Shown in place of the title.
    #[prop_or_default]
    pub heading: Option<Html>,
    #[prop_or(CLOSE)]
    pub close_label: &'static Phrase,
    /// Hears a press outside the dialog, which otherwise closes it.
    #[prop_or_default]
    pub on_backdrop: Option<Callback<PointerEvent>>,
    /// Spoken after the title.
    #[prop_or_default]
    pub summary: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let lang = use_language();
    let node = use_node_ref();
    let speech = use_node_ref();
    use_effect_with(format!("{} {}", props.title, props.summary), {
        let speech = speech.clone();
        move |words| {
            let words = words.clone();
            let speak = Timeout::new(SPEAK_MS, move || {
                if let Some(region) = speech.get() {
                    region.set_text_content(Some(&words));
                }
            });
            move || drop(speak)
        }
    });
    let title = use_node_ref();
    use_effect_with((node.clone(), title.clone()), |(node, title)| {
        let opener = document()
            .active_element()
            .and_then(|element| element.dyn_into::<HtmlElement>().ok());
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            open(dialog);
            // The focus starts on the title, so that a key which is still held down presses no
            // button.
            page::focus_node(title);
        }
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
            page::return_focus(opener);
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
    let on_backdrop = {
        let (node, on_backdrop) = (
            node.clone(),
            props
                .on_backdrop
                .clone()
                .unwrap_or_else(|| close.reform(|_| ())),
        );
        move |event: PointerEvent| {
            if event.target_dyn_into::<Element>() == node.cast() {
                on_backdrop.emit(event);
            }
        }
    };
    let onkeydown = {
        let node = node.clone();
        move |event: KeyboardEvent| {
            if let Some(stop) = node
                .cast()
                .and_then(|dialog| wrapped_tab_stop(&dialog, &event))
            {
                event.prevent_default();
                _ = stop.focus();
            }
        }
    };
    html! {
        <dialog
            ref={node} class={props.class} aria-label={&props.title}
            {oncancel} onpointerdown={on_backdrop} {onkeydown}
        >
            <div class="dialog-body">
                <h2 ref={title} tabindex="-1">
                    if let Some(heading) = props.heading.clone() {
                        { heading }
                    } else {
                        <Text value={&props.title} />
                    }
                </h2>
                <Button
                    look={Look::Icon} class="dialog-close" icon="close"
                    label={lang.say(props.close_label)} on_press={close}
                />
                { props.children.clone() }
                <p ref={speech} class="visually-hidden" aria-live="polite" />
            </div>
        </dialog>
    }
}

fn open(dialog: &HtmlDialogElement) {
    // Inert for a moment, because the browser's own focusing would scroll an iframe's host.
    dialog.set_inert(true);
    _ = dialog.show_modal();
    dialog.set_inert(false);
}

/// Where Tab has to go to stay inside. Browsers would let it leave for their own toolbar.
fn wrapped_tab_stop(dialog: &Element, event: &KeyboardEvent) -> Option<HtmlElement> {
    let focused = document()
        .active_element()
        .filter(|_| event.key() == "Tab")?;
    if focused.closest("dialog").ok()?.as_ref() != Some(dialog) {
        return None;
    }
    let stops = dialog
        .query_selector_all("a[href], button, input, select, textarea, summary")
        .ok()?;
    let stops =
        (0..stops.length()).filter_map(|index| stops.get(index)?.dyn_into::<Element>().ok());
    let stops: Vec<Element> = stops
        .filter(|stop| stop.matches("details:not([open]) > :not(summary) *") != Ok(true))
        .collect();
    let (first, last) = (stops.first()?.clone(), stops.last()?.clone());
    match event.shift_key() {
        true if focused == first || focused.tag_name() == "H2" => Some(last.unchecked_into()),
        false if focused == last => Some(first.unchecked_into()),
        _ => None,
    }
}
