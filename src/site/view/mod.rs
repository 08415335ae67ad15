mod header;
mod settings;

use yew::prelude::*;
use yew_router::prelude::*;

use self::header::Header;
use self::settings::Settings;
use super::state::{Msg, Problem, State};
use crate::components::{Alert, MainRef};
use crate::language::{Language, Phrase, phrases};
use crate::pages;
use crate::platform::page;
use crate::route::Route;
use crate::store::{Dispatch, use_store};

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
        "This browser cannot save right now. You can play, but new moves will be gone when you leave.",
        "지금은 이 브라우저에 저장할 수 없습니다. 게임은 할 수 있지만 페이지를 떠나면 새로 둔 수가 사라집니다.";
    UNREADABLE:
        "Some saved data is damaged or comes from a newer version. It is kept aside, not erased.",
        "저장된 데이터 일부가 손상되었거나 더 새로운 버전에서 만들어졌습니다. 지우지 않고 그대로 두었습니다.";
}

#[component]
pub fn Site() -> Html {
    let (state, send) = use_store::<State>();
    let route = use_route().unwrap_or(Route::NotFound);
    let main = use_node_ref();
    let browser_language = use_memo((), |()| page::browser_language());
    let switch = use_callback((), |route, ()| pages::page(route));
    let lang = state.language().unwrap_or(*browser_language);

    use_effect_with((route, lang, state.theme(), state.is_embedded()), |&(route, lang, theme, embedded)| {
        page::set_title(pages::title(route).map(|title| lang.say(title)));
        page::set_root_attribute("lang", Some(lang.tag()));
        page::set_root_attribute("data-theme", Some(theme.into()));
        page::set_root_attribute("data-embed", embedded.then_some(""));
    });

    html! {
        <ContextProvider<Language> context={lang}>
            <ContextProvider<MainRef> context={MainRef(main.clone())}>
                if !state.is_embedded() {
                    <Header on_settings={send.on(Msg::ShowSettings)} />
                }
                <main ref={main} tabindex="-1">
                    if let Some(problem) = state.problem() {
                        <Alert
                            message={lang.say(describe(problem))}
                            on_dismiss={send.on(Msg::Dismiss(problem))}
                        />
                    }
                    <Switch<Route> render={switch} />
                </main>
                if state.is_settings_open {
                    <Settings theme={state.theme()} {send} />
                }
            </ContextProvider<MainRef>>
        </ContextProvider<Language>>
    }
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
