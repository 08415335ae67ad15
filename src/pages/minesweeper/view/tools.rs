//! The buttons below the board, for playing a game.

use yew::prelude::*;

use super::words;
use crate::components::Button;
use crate::hooks::use_language;
use crate::language::{Phrase, phrases};
use crate::pages::minesweeper::state::{AssistMsg, Msg, ReviewMsg, UiMsg};
use crate::store::{Dispatch, use_send};
use crate::words::RECORDS;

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
    /// `None` where there is no touch screen.
    pub flag_mode: Option<bool>,
}

#[component]
pub fn Tools(&Props { reviewing, is_over, paused, hint, odds, flag_mode }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    // Keyed, so that a button which takes another's place is not the same thing to a double click.
    let tool = |icon: &'static str, name: &Phrase, pressed: Option<bool>, msg: Msg| {
        let disabled = paused && matches!(msg, Msg::Assist(_));
        let class = classes!((name == RECORDS).then_some("if-roomy"));
        html! { <Button key={icon} {class} {icon} label={lang.say(name)} {pressed} {disabled} on_press={send.on(msg)} /> }
    };
    let mut tools = Vec::new();
    if reviewing {
        tools.push(tool("branch", TAKE_OVER, None, ReviewMsg::TakeOver.into()));
        tools.push(tool("restart", words::RETRY, None, ReviewMsg::Retry.into()));
    } else if is_over {
        tools.push(tool("history", words::WATCH, None, ReviewMsg::Watch.into()));
        tools.push(tool("check", RESULT, None, UiMsg::ShowResult.into()));
    } else {
        if flag_mode.is_some() {
            tools.push(tool("flag", FLAG_MODE, flag_mode, UiMsg::ToggleFlagMode.into()));
        }
        tools.push(tool("bulb", HINT, Some(hint), AssistMsg::ToggleHint.into()));
    }
    tools.push(tool("percent", ODDS, Some(odds), AssistMsg::ToggleOdds.into()));
    tools.push(tool("share", words::SHARE, None, UiMsg::ShowShare.into()));
    tools.push(tool("trophy", RECORDS, None, UiMsg::ShowRecords(None).into()));
    html! { <div class="tools">{ for tools }</div> }
}
