use language::phrases;
use yew::prelude::*;

use crate::components::{Icon, PageLink};
use crate::hooks::use_language;
use crate::route::Route;

phrases! {
    pub TITLE: "Page not found", "페이지를 찾을 수 없습니다";
    CAUSE:
        "There is no page at this address. Your games are as you left them.",
        "이 주소에는 페이지가 없습니다. 하던 게임은 그대로 있습니다.";
    BACK: "Back to the menu", "메뉴로 돌아가기";
}

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    html! {
        <div class="dead-end">
            <div class="emblem" data-tone="bad"><Icon name="mine" /></div>
            <h1>{ lang.say(TITLE) }</h1>
            <p>{ lang.say(CAUSE) }</p>
            <PageLink class="button primary" to={Route::Menu}>{ lang.say(BACK) }</PageLink>
        </div>
    }
}
