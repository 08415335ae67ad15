use yew::prelude::*;
use yew_router::prelude::*;

use crate::route::Route;
use crate::store::{Query, use_query};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub to: Route,
    #[prop_or_default]
    pub query: Query,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A [`Link`] that takes the visit's language, theme and frame along.
#[component]
pub fn PageLink(props: &Props) -> Html {
    let query = props.query.clone().join(use_query().lasting());
    let anchor = use_node_ref();
    let is_current = use_route() == Some(props.to);
    // `Link` has no prop for it.
    use_effect_with((anchor.clone(), is_current), |(anchor, is_current)| {
        if let Some(anchor) = anchor.cast::<web_sys::Element>() {
            _ = anchor.set_attribute("aria-current", if *is_current { "page" } else { "false" });
        }
    });
    html! {
        <Link<Route, Query>
            to={props.to} query={(!query.is_empty()).then_some(query)}
            classes={props.class.clone()} anchor_ref={anchor}
        >
            { props.children.clone() }
        </Link<Route, Query>>
    }
}
