//! Messages that sit in the page, so that they never cover a board.

use yew::prelude::*;

use super::{Button, icon};
use crate::hooks::Shelf;
use crate::language::{Language, phrases, use_language};
use crate::platform::page;
use crate::platform::storage::{self, Problem};

phrases! {
    DISMISS: "Dismiss", "알림 닫기";
    CANNOT_SAVE:
        "This browser cannot save right now. You can play, but progress will be gone when you leave.",
        "지금은 이 브라우저에 저장할 수 없습니다. 게임은 할 수 있지만 페이지를 떠나면 진행 상황이 사라집니다.";
    SET_ASIDE:
        "Some saved data is damaged or comes from a newer version. It has been kept aside, not erased.",
        "저장된 데이터 일부가 손상되었거나 더 새로운 버전에서 만들어졌습니다. 지우지 않고 따로 보관했습니다.";
    SHELVED: "{0} unfinished {0|game was|games were} set aside.", "진행 중이던 게임 {0}개를 따로 보관했습니다.";
    RESTORE: "Restore", "되돌아가기";
    DISCARD: "Discard", "버리기";
}

pub fn alert(lang: Language, message: &str, dismiss: Callback<()>) -> Html {
    html! {
        <div class="notice problem">
            { icon("warning") }
            <p role="alert">{ message }</p>
            { Button::icon("close", lang.say(DISMISS)).on(leaving(dismiss)) }
        </div>
    }
}

/// A problem with what was entered, shown next to it.
pub fn error(message: &str) -> Html {
    html! { <p class="error" role="alert">{ message }</p> }
}

/// The top of a game's page: why a link was refused, and the games that links displaced.
pub fn stack(
    lang: Language,
    problem: Option<&str>,
    dismiss: Callback<()>,
    shelf: &Shelf,
    restore: Callback<()>,
) -> Html {
    html! {
        <div class="notices">
            if let Some(message) = problem {
                { alert(lang, message, dismiss) }
            }
            if shelf.len() > 0 {
                { shelved(lang, shelf.clone(), restore) }
            }
        </div>
    }
}

fn shelved(lang: Language, shelf: Shelf, restore: Callback<()>) -> Html {
    let message = lang.fill(SHELVED, &[&shelf.len()]);
    let discard = Callback::from(move |()| _ = shelf.take(None));
    html! {
        <div class="notice">
            <p aria-live="polite">{ message }</p>
            { Button::text(lang.say(RESTORE)).on(leaving(restore)) }
            { Button::text(lang.say(DISCARD)).class("button quiet").on(leaving(discard)) }
        </div>
    }
}

/// A notice's buttons vanish with it, so they first hand the focus to the page.
fn leaving(action: Callback<()>) -> Callback<()> {
    action.reform(|()| page::focus_first("main"))
}

#[component]
pub fn StorageWarning() -> Html {
    let lang = use_language();
    let problem = use_state(|| None);
    use_effect_with(problem.setter(), |problem| {
        let problem = problem.clone();
        storage::on_problem(Callback::from(move |found| problem.set(Some(found))));
    });
    let message = match *problem {
        Some(Problem::CannotSave) => CANNOT_SAVE,
        Some(Problem::SetAside) => SET_ASIDE,
        None => return Html::default(),
    };
    alert(lang, lang.say(message), Callback::from(move |()| problem.set(None)))
}
