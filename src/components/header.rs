use yew::prelude::*;

use super::{Button, Dialog, field_row, icon, segmented};
use crate::hooks::{Choice, Setting, use_address, use_setting};
use crate::language::{Language, Phrase, phrases, use_language};
use crate::platform::page;
use crate::route::Route;

/// boot.js reads this too, to apply it before the first paint.
const THEME: Setting = Setting { key: "theme", choices: &["system", "light", "dark"] };

phrases! {
    SKIP: "Skip to content", "본문으로 건너뛰기";
    GAMES: "Games", "게임";
    APPEARANCE: "Theme and language", "테마와 언어";
    THEME_NAME: "Theme", "테마";
    SYSTEM: "System", "시스템";
    LIGHT: "Light", "밝게";
    DARK: "Dark", "어둡게";
    LANGUAGE: "Language", "언어";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub route: Route,
    pub games: Vec<(Route, &'static Phrase)>,
    pub language: Choice,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let lang = use_language();
    let address = use_address();
    let theme = use_setting(&THEME, || 0);
    let open = use_state(|| false);
    use_effect_with(theme.index, |&index| page::set_root_attribute("data-theme", Some(THEME.choices[index])));

    let show = |shown| {
        let open = open.clone();
        Callback::from(move |()| open.set(shown))
    };
    let links = props.games.iter().map(|&(route, name)| {
        let current = (route == props.route).then_some("page");
        html! { <a href={address.href(route)} aria-current={current}>{ lang.say(name) }</a> }
    });
    let themes = segmented(lang.say(THEME_NAME), &[SYSTEM, LIGHT, DARK].map(|name| lang.say(name)), &theme);
    let languages = segmented(lang.say(LANGUAGE), &Language::OWN_NAMES, &props.language);
    html! {
        <header class="site-header">
            // A button, because the router would take `#main` for an address.
            { Button::text(lang.say(SKIP)).class("button skip").on(Callback::from(|()| page::focus_first("main"))) }
            <a class="brand" href={address.href(Route::Menu)}>{ icon("logo") }<span>{ page::SITE_NAME }</span></a>
            <nav aria-label={lang.say(GAMES)}>{ for links }</nav>
            { Button::icon("contrast", lang.say(APPEARANCE)).on(show(true)) }
            if *open {
                <Dialog title={lang.say(APPEARANCE)} on_close={show(false)}>
                    { field_row(lang.say(THEME_NAME), themes) }
                    { field_row(lang.say(LANGUAGE), languages) }
                </Dialog>
            }
        </header>
    }
}
