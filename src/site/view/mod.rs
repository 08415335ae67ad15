mod header;
mod rules;
mod settings;

use language::{Language, Phrase, phrases};
use yew::prelude::*;
use yew_router::prelude::*;

use self::header::Header;
use self::rules::Rules;
use self::settings::Settings;
use super::state::{Dialog, Msg, Problem, State};
use crate::components::{Alert, Announcement, Notice};
use crate::hooks::{SendExt, SiteContext, sending, use_media, use_shortcuts};
use crate::library::Theme;
use crate::pages::{self, GameInfo};
use crate::platform::page;
use crate::route::Route;
use crate::runtime::{Store, use_runtime};
use crate::words;

phrases! {
    BAD_LANGUAGE:
        "This link asks for an unknown language. “lang” can be en or ko.",
        "이 링크의 언어를 알 수 없습니다. ‘lang’에는 en 또는 ko를 쓸 수 있습니다.";
    BAD_THEME:
        "This link asks for an unknown theme. “theme” can be light or dark.",
        "이 링크의 테마를 알 수 없습니다. ‘theme’에는 light 또는 dark를 쓸 수 있습니다.";
    BAD_EMBED:
        "This link has an unknown value for “embed”. It can be 1 or 0.",
        "이 링크의 ‘embed’ 값을 알 수 없습니다. 1 또는 0을 쓸 수 있습니다.";
    CANNOT_SAVE:
        "This browser cannot save your games.",
        "이 브라우저에는 게임을 저장할 수 없습니다.";
    UNREADABLE:
        "Some saved data is damaged or comes from a newer version. It is kept aside, not erased.",
        "저장된 데이터 일부가 손상되었거나 더 새로운 버전에서 만들어졌습니다. 지우지 않고 그대로 두었습니다.";
}

#[component]
pub fn Site() -> Html {
    let store = use_reducer(Store::<State>::open);
    let (state, send) = (store.state.clone(), use_runtime(&store));
    let route = use_route().unwrap_or(Route::NotFound);
    let (game, embedded) = (GameInfo::at(route), state.is_embedded());
    use_shortcuts(sending(&send, move |key| {
        (key == "?" && game.is_some()).then_some(Msg::Show(Dialog::Rules))
    }));

    let defaults = use_memo((), |()| defaults());
    let (lang, theme) = (
        state.language().unwrap_or(defaults.0),
        state.theme().unwrap_or(defaults.1),
    );
    let site = SiteContext {
        lang,
        is_upright: use_media("(orientation: portrait)"),
        has_touch: use_media("(any-pointer: coarse)"),
        is_embedded: embedded,
        allows_motion: !use_media("(prefers-reduced-motion: reduce)"),
        has_dialog: state.dialog.is_some(),
        main: use_node_ref(),
        board: use_node_ref(),
        cursor: use_node_ref(),
    };
    let is_system_dark = use_media("(prefers-color-scheme: dark)");
    let is_dark = theme == Theme::Dark || theme == Theme::System && is_system_dark;
    use_effect_with(
        (route, lang, is_dark, embedded),
        |&(route, lang, is_dark, embedded)| {
            page::set_title(pages::title(route).map(|title| lang.say(title)));
            page::set_root_attribute("lang", Some(lang.tag()));
            page::set_root_attribute("data-theme", Some(if is_dark { "dark" } else { "light" }));
            page::set_root_attribute("data-embed", embedded.then_some(""));
            page::set_root_attribute("data-game", has_board(route).then_some(""));
        },
    );
    use_arrival(route, &site, send.on(Msg::CloseDialog));

    let notice = state.problem().map(|problem| Notice {
        message: lang.say(describe(problem)).into(),
        is_quiet: problem == Problem::CannotSave,
        action: (problem == Problem::CannotSave).then(|| (words::EXPORT, send.on(Msg::Export))),
        on_dismiss: send.on(Msg::Dismiss(problem)),
    });
    html! {
        <ContextProvider<SiteContext> context={site.clone()}>
            <Header
                {embedded} look={state.look()} on_settings={send.on(Msg::Show(Dialog::Settings))}
            />
            <main ref={site.main} tabindex="-1">
                if let Some(notice) = notice.clone().filter(|_| !has_board(route)) {
                    <Alert ..notice />
                }
                <ContextProvider<Option<Notice>> context={notice}>
                    <Switch<Route> render={pages::page} />
                </ContextProvider<Option<Notice>>>
                <Announcement words={lang.say(pages::title(route).unwrap_or(words::MENU))} />
            </main>
            if state.dialog == Some(Dialog::Settings) {
                <Settings
                    prefs={state.prefs} {theme} {embedded} kind={game.map(|game| game.kind)} {send}
                />
            } else if let (Some(Dialog::Rules), Some(game)) = (state.dialog, game) {
                <Rules kind={game.kind} on_close={send.on(Msg::CloseDialog)} />
            }
        </ContextProvider<SiteContext>>
    }
}

/// Such a page shows the site's notice itself, under its board.
fn has_board(route: Route) -> bool {
    GameInfo::at(route).is_some() || route == Route::Learn
}

/// For a visitor who has chosen neither.
fn defaults() -> (Language, Theme) {
    let language = page::owner_default("language").and_then(|tag| Language::from_tag(&tag));
    let theme = page::owner_default("theme").and_then(|theme| theme.parse().ok());
    (
        language.unwrap_or_else(page::browser_language),
        theme.unwrap_or_default(),
    )
}

/// Another page begins at its top, with the focus on its board if it has one.
#[hook]
fn use_arrival(route: Route, site: &SiteContext, on_arrive: Callback<()>) {
    let first_page = use_mut_ref(|| Some(route));
    let site = site.clone();
    use_effect_with(route, move |_| {
        if first_page.take().is_some() {
            return;
        }
        on_arrive.emit(());
        // Your games may have gone back to one of its rows.
        if route == Route::Games && page::has_focus_within(&site.main) {
            return;
        }
        page::scroll_to_top();
        page::focus_node(if site.cursor.get().is_some() {
            &site.cursor
        } else {
            &site.main
        });
    });
}

fn describe(problem: Problem) -> &'static Phrase {
    match problem {
        Problem::BadLanguage => BAD_LANGUAGE,
        Problem::BadTheme => BAD_THEME,
        Problem::BadEmbed => BAD_EMBED,
        Problem::CannotSave => CANNOT_SAVE,
        Problem::Unreadable => UNREADABLE,
    }
}
