//! The frame around every page: router, language, header and storage warnings.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::components::{Header, StorageWarning, notice};
use crate::hooks::{Choice, Setting, use_address, use_setting};
use crate::language::{Language, phrases};
use crate::pages;
use crate::platform::page;
use crate::route::Route;

const LANGUAGE: Setting = Setting { key: "language", choices: &Language::TAGS };

phrases! {
    BAD_LANGUAGE:
        "This link asks for an unknown language. “lang” can be en or ko.",
        "이 링크의 언어를 알 수 없습니다. ‘lang’에는 en 또는 ko를 쓸 수 있습니다.";
    BAD_EMBED:
        "This link has an unknown value for “embed”. It can be 1 or 0.",
        "이 링크의 ‘embed’ 값을 알 수 없습니다. 1 또는 0을 쓸 수 있습니다.";
}

#[component]
pub fn App() -> Html {
    html! { <HashRouter><Site /></HashRouter> }
}

#[component]
fn Site() -> Html {
    let route = use_route().unwrap_or(Route::NotFound);
    let address = use_address();
    let saved_language = use_setting(&LANGUAGE, || page::browser_language() as usize);
    let linked_language = address.get("lang").map(|tag| Language::from_tag(&tag));
    let lang = linked_language.flatten().unwrap_or(Language::ALL[saved_language.index]);
    let embedded = address.is_embedded();

    use_effect_with((route, lang, embedded), |&(route, lang, embedded)| {
        page::set_title(pages::title(route).map(|title| lang.say(title)));
        page::set_root_attribute("lang", Some(lang.tag()));
        page::set_root_attribute("data-embed", embedded.then_some(""));
    });

    let problem = if linked_language == Some(None) {
        Some(("lang", BAD_LANGUAGE))
    } else {
        address.get("embed").filter(|value| value != "0" && value != "1").map(|_| ("embed", BAD_EMBED))
    };
    let problem = problem.map(|(parameter, message)| {
        let address = address.clone();
        notice::alert(lang, lang.say(message), Callback::from(move |()| address.remove(&[parameter])))
    });
    let content = pages::page(lang, &address, route);
    let language = Choice {
        index: lang as usize,
        choose: Callback::from(move |index| {
            saved_language.choose.emit(index);
            address.remove(&["lang"]);
        }),
    };

    html! {
        <ContextProvider<Language> context={lang}>
            if !embedded {
                <Header {route} games={pages::links()} {language} />
            }
            <main id="main" tabindex="-1">
                { problem.unwrap_or_default() }
                { content }
                <StorageWarning />
            </main>
        </ContextProvider<Language>>
    }
}
