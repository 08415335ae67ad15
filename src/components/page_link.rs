use yew::prelude::*;
use yew_router::prelude::*;

use crate::hooks::use_query;
use crate::platform::page;
use crate::route::Route;
use crate::store::Query;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub to: Route,
    #[prop_or_default]
    pub query: Query,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub on_follow: Callback<()>,
    pub children: Html,
}

/// A link within the site, which takes the visit's language, theme and frame along.
#[component]
pub fn PageLink(props: &Props) -> Html {
    let query = props.query.clone().join(use_query().site_parameters());
    let is_current = use_route() == Some(props.to);
    let href = format!("#{}", query.after(&props.to.to_path()));
    let (path, on_follow) = (props.to.to_path(), props.on_follow.clone());
    let onclick = move |event: MouseEvent| {
        if event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key() {
            return;
        }
        event.prevent_default();
        on_follow.emit(());
        // In an iframe a link adds no history, so that Back leaves the host's page.
        if is_current {
            page::replace_address(&path, &query);
        } else {
            page::visit(&path, &query);
        }
    };
    html! {
        <a {href} class={props.class.clone()} aria-current={is_current.then_some("page")} {onclick}>
            { props.children.clone() }
        </a>
    }
}
