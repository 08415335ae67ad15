use language::phrases;
use yew::prelude::*;
use yew_router::prelude::*;

use super::settings::SETTINGS;
use crate::components::{Button, Icon, Look, PageLink};
use crate::hooks::{use_language, use_site_context};
use crate::pages::{GAMES, GameInfo};
use crate::platform::{library, page};
use crate::route::Route;
use crate::site::state::full_page;
use crate::store::Query;
use crate::words;

phrases! {
    SKIP: "Skip to content", "본문으로 건너뛰기";
    FULL_PAGE: "Open the full page", "전체 페이지로 열기";
    PAGES: "Pages", "페이지";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub embedded: bool,
    /// The language and theme to take to the full page.
    pub look: Query,
    pub on_settings: Callback<()>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let lang = use_language();
    let main = use_site_context().main;
    let route = use_route().unwrap_or(Route::Menu);
    let settings = html! {
        <Button
            look={Look::Icon} icon="sliders" label={lang.say(SETTINGS)}
            on_press={&props.on_settings}
        />
    };
    if props.embedded {
        return html! {
            <aside class="frame-bar" aria-label={page::site_name()}>
                <PageLink class="icon-button" to={Route::Menu}>
                    <Icon name="logo" />
                    <span class="visually-hidden">{ lang.say(words::MENU) }</span>
                </PageLink>
                { settings }
                <FullPageLink {route} look={props.look.clone()} />
            </aside>
        };
    }
    html! {
        <header class="site-header">
            // A button, because the router would take `#main` for an address.
            <Button
                class="skip" label={lang.say(SKIP)} on_press={move |()| page::focus_node(&main)}
            />
            <PageLink class="brand" to={Route::Menu}>
                <Icon name="logo" />
                <span>{ page::site_name() }</span>
            </PageLink>
            <nav aria-label={lang.say(PAGES)}>
                for game in GAMES {
                    <PageLink to={game.route}>{ lang.say(game.name) }</PageLink>
                }
                <PageLink class="if-roomy" to={Route::Games}>
                    { lang.say(words::YOUR_GAMES) }
                </PageLink>
            </nav>
            { settings }
        </header>
    }
}

#[derive(Properties, PartialEq)]
struct FullPageProps {
    route: Route,
    look: Query,
}

/// The game is added to the link only when it is used, because its code gives the mines away.
#[component]
fn FullPageLink(&FullPageProps { route, ref look }: &FullPageProps) -> Html {
    let name = use_language().say(FULL_PAGE);
    let anchor = use_node_ref();
    let add_game = Callback::from({
        let (anchor, look) = (anchor.clone(), look.clone());
        move |()| {
            let query = match GameInfo::at(route) {
                Some(game) => library::read(|library| {
                    full_page::same_game(game.kind, &page::query(), library)
                }),
                None => page::query().page_parameters(),
            };
            if let Some(anchor) = anchor.cast::<web_sys::HtmlAnchorElement>() {
                anchor.set_href(&query.join(look.clone()).after(&route.url()));
            }
        }
    });
    html! {
        <a
            ref={anchor} class="icon-button" href={look.after(&route.url())} target="_blank"
            title={name} aria-label={name} onpointerdown={add_game.reform(|_| ())}
            onclick={add_game.reform(|_| ())}
        >
            <Icon name="expand" />
        </a>
    }
}
