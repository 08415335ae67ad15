//! The parameters after `?` in the address.

use web_sys::UrlSearchParams;
use yew::prelude::*;
use yew_router::prelude::*;
use yew_router::query::Raw;

use crate::platform::page;
use crate::route::Route;

/// Parameters that describe the visit rather than a game, and so follow the visitor around.
const LASTING: [&str; 2] = ["lang", "embed"];

#[derive(Clone, PartialEq)]
pub struct Address {
    route: Route,
    query: AttrValue,
    navigator: Option<Navigator>,
}

impl Address {
    pub fn get(&self, name: &str) -> Option<String> {
        self.parameters()?.get(name)
    }

    pub fn is_embedded(&self) -> bool {
        self.get("embed").is_some_and(|value| value == "1")
    }

    /// A link to another page.
    pub fn href(&self, route: Route) -> String {
        let mut href = format!("#{}", route.to_path());
        for name in LASTING {
            if let Some(value) = self.get(name) {
                let separator = if href.contains('?') { '&' } else { '?' };
                href += &format!("{separator}{name}={value}");
            }
        }
        href
    }

    /// Takes parameters out of the address without adding to the browser's history.
    pub fn remove(&self, names: &[&str]) {
        let (Some(parameters), Some(navigator)) = (self.parameters(), &self.navigator) else {
            return;
        };
        if !names.iter().any(|name| parameters.has(name)) {
            return;
        }
        names.iter().for_each(|name| parameters.delete(name));
        match String::from(parameters.to_string()) {
            rest if rest.is_empty() => navigator.replace(&self.route),
            rest => _ = navigator.replace_with_query(&self.route, Raw(rest)),
        }
    }

    fn parameters(&self) -> Option<UrlSearchParams> {
        UrlSearchParams::new_with_str(&self.query).ok()
    }
}

#[hook]
pub fn use_address() -> Address {
    let query = use_location().map(|location| location.query_str().to_owned()).unwrap_or_default();
    Address { route: use_route().unwrap_or(Route::NotFound), query: query.into(), navigator: use_navigator() }
}

/// Calls `follow` when the address gains any of `names`, and then takes them out, so that a
/// reload continues the game instead of starting it again.
#[hook]
pub fn use_link(names: &'static [&'static str], follow: Callback<Address>) {
    let address = use_address();
    use_effect_with(address, move |address| {
        if names.iter().any(|name| address.get(name).is_some()) {
            follow.emit(address.clone());
            address.remove(names);
        }
    });
}

/// A whole address to give to someone else.
pub fn share_url(route: Route, query: &str) -> String {
    format!("{}#{}?{query}", page::site_url(), route.to_path())
}
