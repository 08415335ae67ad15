//! The document around the app, and focus within it.

use std::cell::Cell;

use gloo::utils::{document, document_element, window};
use language::Language;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::NodeRef;
use yew_router::history::{HashHistory, History};
use yew_router::query::Raw;

use crate::store::Query;

thread_local! {
    /// What asked for the focus from behind a modal dialog.
    static WAITING: Cell<Option<HtmlElement>> = const { Cell::new(None) };
}

/// The content of a `<meta>` that the build has written into the page.
pub fn meta(name: &str) -> Option<String> {
    document()
        .query_selector(&format!("meta[name={name}]"))
        .ok()??
        .get_attribute("content")
}

/// The title in site.toml.
pub fn site_name() -> String {
    meta("application-name").unwrap_or_default()
}

pub fn set_title(page: Option<&str>) {
    let site = site_name();
    document().set_title(&page.map_or(site.clone(), |page| format!("{page} · {site}")));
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
    (
        document_element().client_width(),
        document_element().client_height(),
    )
}

/// Only this page: in an iframe, the host stays where it is.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The first of the browser's preferred languages that the site speaks.
pub fn browser_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter()
        .find_map(|tag| Language::from_tag(&tag.as_string()?))
        .unwrap_or_default()
}

/// The site's own address, without the part after `#`.
pub fn site_url() -> String {
    let url = window().location().href().unwrap_or_default();
    url.split('#').next().unwrap_or_default().into()
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn is_framed() -> bool {
    window()
        .top()
        .ok()
        .flatten()
        .is_some_and(|top| top != window())
}

/// The parameters in the address at this moment, which may be newer than the last render's.
pub fn query() -> Query {
    let hash = window().location().hash().unwrap_or_default();
    hash.split_once('?')
        .map(|(_, query)| Query::parse(query))
        .unwrap_or_default()
}

/// Adds a step to the browser's history, except in an iframe, whose steps would join its host's.
pub fn visit(path: &str, query: &Query) {
    if is_framed() {
        replace_address(path, query);
    } else if query.is_empty() {
        HashHistory::new().push(path);
    } else {
        let Ok(()) = HashHistory::new().push_with_query(path, Raw(query.to_string()));
    }
}

/// Adds no step to the browser's history.
pub fn replace_address(path: &str, query: &Query) {
    if query.is_empty() {
        HashHistory::new().replace(path);
    } else {
        let Ok(()) = HashHistory::new().replace_with_query(path, Raw(query.to_string()));
    }
}

pub fn replace_query(query: &Query) {
    replace_address(HashHistory::new().location().path(), query);
}

/// Leaves an iframe's host alone: it never scrolls, and takes no focus that the frame does not
/// have.
pub fn focus(element: &HtmlElement) {
    if is_framed() && document().has_focus() != Ok(true) {
        return;
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
    let is_focused = document()
        .active_element()
        .is_some_and(|active| active == **element);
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

/// Scrolls the dialog that holds `node` to its end, where that is. `scrollIntoView` would scroll an
/// iframe's host too.
pub fn reveal_in_dialog(node: &NodeRef) {
    if let Some(dialog) = node
        .cast::<Element>()
        .and_then(|element| element.closest("dialog").ok()?)
    {
        dialog.set_scroll_top(dialog.scroll_height());
    }
}

/// Brings the element that matches `selector` to the middle of the window, and gives it the focus.
pub fn return_to(selector: &str) {
    let Some(element) = document().query_selector(selector).ok().flatten() else {
        return;
    };
    let above_middle = f64::from(window_size().1) / 2.0 - element.get_bounding_client_rect().top();
    window().scroll_by_with_x_and_y(0.0, -above_middle);
    focus(element.unchecked_ref());
}

pub fn matches(node: &NodeRef, selector: &str) -> bool {
    node.cast::<Element>()
        .is_some_and(|element| element.matches(selector) == Ok(true))
}

pub fn has_focus_within(node: &NodeRef) -> bool {
    let focused = document().active_element();
    node.cast::<Element>().is_some_and(|parent| {
        focused.as_ref() != Some(&parent) && parent.contains(focused.as_deref())
    })
}
