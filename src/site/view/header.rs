use language::phrases;
use yew::prelude::*;
use yew_router::prelude::*;

use super::settings::SETTINGS;
use crate::components::{Button, Icon, Look, PageLink};
use crate::hooks::{use_frame, use_language};
use crate::pages::GAMES;
use crate::platform::page;
use crate::route::Route;
use crate::words;

phrases! {
    SKIP: "Skip to content", "본문으로 건너뛰기";
    FULL_PAGE: "Open the full page", "전체 페이지로 열기";
    PAGES: "Pages", "페이지";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub embedded: bool,
    pub on_settings: Callback<()>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let lang = use_language();
    let main = use_frame().main;
    let route = use_route().unwrap_or(Route::Menu);
    let settings =
        html! { <Button look={Look::Icon} icon="gear" label={lang.say(SETTINGS)} on_press={&props.on_settings} /> };
    if props.embedded {
        let full_page = lang.say(FULL_PAGE);
        return html! {
            <aside class="frame-bar" aria-label={page::SITE_NAME}>
                <PageLink class="icon-button" to={Route::Menu}>
                    <Icon name="logo" />
                    <span class="visually-hidden">{ lang.say(words::MENU) }</span>
                </PageLink>
                { settings }
                <a class="icon-button" href={route.url()} target="_blank" title={full_page} aria-label={full_page}>
                    <Icon name="expand" />
                </a>
            </aside>
        };
    }
    html! {
        <header class="site-header">
            // A button, because the router would take `#main` for an address.
            <Button class="skip" label={lang.say(SKIP)} on_press={move |()| page::focus_node(&main)} />
            <PageLink class="brand" to={Route::Menu}><Icon name="logo" /><span>{ page::SITE_NAME }</span></PageLink>
            <nav aria-label={lang.say(PAGES)}>
                for game in GAMES {
                    <PageLink to={game.route}>{ lang.say(game.name) }</PageLink>
                }
                <PageLink class="if-roomy" to={Route::Games}>{ lang.say(words::YOUR_GAMES) }</PageLink>
            </nav>
            { settings }
        </header>
    }
}
