//! The buttons below the board, for playing a game.

use language::{Phrase, phrases};
use yew::prelude::*;

use super::words;
use crate::components::Button;
use crate::hooks::use_language;
use crate::pages::minesweeper::state::{AssistMsg, Msg, ReviewMsg, UiMsg};
use crate::store::{Dispatch, use_send};
use crate::words::{NEXT_MISTAKE, RECORDS};

phrases! {
    FLAG_MODE: "Flag mode", "깃발 모드";
    ODDS: "Odds", "확률";
    RESULT: "Result", "결과";
    UNDO_AND_CONTINUE: "Undo and continue", "무르고 계속하기";
    TAKE_OVER: "Take over from here", "여기서부터 직접 하기";
}

#[derive(Clone, Copy, PartialEq)]
pub enum Situation {
    Play,
    Over,
    Replay { is_before_the_loss: bool, has_mistake: bool },
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub situation: Situation,
    pub paused: bool,
    pub hint: bool,
    pub odds: bool,
    /// `None` where there is no touch screen.
    pub flag_mode: Option<bool>,
}

#[component]
pub fn Tools(&Props { situation, paused, hint, odds, flag_mode }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    // Keyed, so that a button which takes another's place is not the same thing to a double click.
    let tool = |icon: &'static str, name: &Phrase, pressed: Option<bool>, msg: Msg| {
        let disabled = match situation {
            Situation::Replay { has_mistake, .. } => name == NEXT_MISTAKE && !has_mistake,
            Situation::Play | Situation::Over => paused && matches!(msg, Msg::Assist(_)),
        };
        let class = classes!([RECORDS, words::RETRY].contains(&name).then_some("if-roomy"));
        html! { <Button key={icon} {class} {icon} label={lang.say(name)} {pressed} {disabled} on_press={send.on(msg)} /> }
    };
    let mut tools = Vec::new();
    match situation {
        Situation::Play if flag_mode.is_some() => {
            tools.push(tool("flag", FLAG_MODE, flag_mode, UiMsg::ToggleFlagMode.into()))
        }
        Situation::Play => {}
        Situation::Over => {
            tools.push(tool("history", words::WATCH, None, ReviewMsg::Watch.into()));
            tools.push(tool("check", RESULT, None, UiMsg::ShowResult.into()));
        }
        Situation::Replay { is_before_the_loss, .. } => {
            let take_over = if is_before_the_loss { UNDO_AND_CONTINUE } else { TAKE_OVER };
            tools.push(tool("branch", take_over, None, ReviewMsg::TakeOver.into()));
            tools.push(tool("restart", words::RETRY, None, ReviewMsg::Retry.into()));
            tools.push(tool("warning", NEXT_MISTAKE, None, ReviewMsg::ShowNextMistake.into()));
        }
    }
    if situation != Situation::Over {
        tools.push(tool("bulb", words::HINT, Some(hint), AssistMsg::Hint.into()));
    }
    tools.push(tool("percent", ODDS, Some(odds), AssistMsg::ToggleOdds.into()));
    tools.push(tool("share", words::SHARE, None, UiMsg::ShowShare.into()));
    tools.push(tool("trophy", RECORDS, None, UiMsg::ShowRecords(None).into()));
    html! { <div class="tools">{ for tools }</div> }
}
