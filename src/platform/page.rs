//! The document around the app, and focus within it.

use std::cell::Cell;

use gloo::utils::{document, document_element, window};
use language::Language;
use web_sys::{FocusOptions, HtmlElement};
use yew::NodeRef;

use crate::store::Query;

pub const SITE_NAME: &str = "Game World";

thread_local! {
    /// What asked for the focus from behind a modal dialog.
    static WAITING: Cell<Option<HtmlElement>> = const { Cell::new(None) };
}

pub fn set_title(page: Option<&str>) {
    document().set_title(&page.map_or(SITE_NAME.into(), |page| format!("{page} · {SITE_NAME}")));
}

pub fn set_root_attribute(name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => document_element().set_attribute(name, value),
        None => document_element().remove_attribute(name),
    };
}

/// A choice of the site's owner, which the build has written into the page.
pub fn owner_default(name: &str) -> Option<String> {
    document_element().get_attribute(&format!("data-default-{name}"))
}

pub fn window_size() -> (i32, i32) {
    (document_element().client_width(), document_element().client_height())
}

/// Only this page: in an iframe, the host stays where it is.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The first of the browser's preferred languages that the site speaks.
pub fn browser_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

/// The site's own address, without the part after `#`.
pub fn site_url() -> String {
    let url = window().location().href().unwrap_or_default();
    url.split('#').next().unwrap_or_default().into()
}

pub fn is_visible() -> bool {
    !document().hidden()
}

/// Not so in an iframe that the visitor has yet to touch.
pub fn has_focus() -> bool {
    document().has_focus().unwrap_or(false)
}

pub fn is_embedded() -> bool {
    let hash = window().location().hash().unwrap_or_default();
    hash.split_once('?').is_some_and(|(_, query)| Query::parse(query).is_embedded())
}

/// Never scrolls: in an iframe, that would move the host's page too.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
    let is_focused = document().active_element().is_some_and(|active| active == **element);
    WAITING.set((!is_focused).then(|| element.clone()));
}

/// After a dialog has closed: to whatever has asked for the focus meanwhile, else to its opener.
pub fn return_focus(opener: Option<HtmlElement>) {
    if let Some(element) = WAITING.take().or(opener) {
        focus(&element);
    }
}

pub fn focus_node(node: &NodeRef) {
    if let Some(element) = node.cast() {
        focus(&element);
    }
}
