//! The buttons below the board, for playing a game.

use yew::prelude::*;

use super::words;
use crate::components::Button;
use crate::hooks::use_language;
use crate::language::phrases;
use crate::library::Prefs;
use crate::pages::minesweeper::state::{AssistMsg, Msg, ReviewMsg, UiMsg};
use crate::store::{Dispatch, use_send};

phrases! {
    FLAG_MODE: "Flag mode", "깃발 모드";
    HINT: "Hint", "힌트";
    ODDS: "Odds", "확률";
    RESULT: "Result", "결과";
    TAKE_OVER: "Take over from here", "여기서부터 직접 하기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub reviewing: bool,
    pub is_over: bool,
    pub paused: bool,
    pub hint: bool,
    pub odds: bool,
    pub prefs: Prefs,
}

#[component]
pub fn Tools(&Props { reviewing, is_over, paused, hint, odds, prefs }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    html! {
        <div class="tools">
            if reviewing {
                <Button icon="branch" label={lang.say(TAKE_OVER)} on_press={send.on(ReviewMsg::TakeOver)} />
                <Button icon="restart" label={lang.say(words::RETRY)} on_press={send.on(ReviewMsg::Retry)} />
            } else if is_over {
                <Button icon="history" label={lang.say(words::WATCH)} on_press={send.on(ReviewMsg::Watch)} />
                <Button icon="trophy" label={lang.say(RESULT)} on_press={send.on(UiMsg::ShowResult)} />
            } else {
                <Button
                    icon="flag" label={lang.say(FLAG_MODE)} pressed={prefs.flag_mode}
                    on_press={send.on(UiMsg::SetPrefs(Prefs { flag_mode: !prefs.flag_mode, ..prefs }))}
                />
                <Button
                    icon="bulb" label={lang.say(HINT)} pressed={hint} disabled={paused}
                    on_press={send.on(AssistMsg::ToggleHint)}
                />
            }
            <Button
                icon="percent" label={lang.say(ODDS)} pressed={odds} disabled={paused}
                on_press={send.on(AssistMsg::ToggleOdds)}
            />
        </div>
    }
}
