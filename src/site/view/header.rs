use yew::prelude::*;

use super::settings::SETTINGS;
use crate::components::{Button, Icon, Look, MainRef, PageLink};
use crate::hooks::use_language;
use crate::language::phrases;
use crate::pages::GAMES;
use crate::platform::page;
use crate::route::Route;
use crate::words;

phrases! {
    SKIP: "Skip to content", "본문으로 건너뛰기";
    PAGES: "Pages", "페이지";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_settings: Callback<()>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let lang = use_language();
    let MainRef(main) = use_context().unwrap_or_default();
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
            <Button look={Look::Icon} icon="contrast" label={lang.say(SETTINGS)} on_press={&props.on_settings} />
        </header>
    }
}
