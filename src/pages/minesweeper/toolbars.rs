//! The buttons above the board, for choosing a game, and below it, for playing one.

use minesweeper::{Game, Mode, Preset};
use yew::prelude::*;

use super::settings::Settings;
use super::text;
use super::view::{Command, Panel, View};
use crate::components::text::HELP;
use crate::components::{Button, segmented, send, switch};
use crate::hooks::Choice;
use crate::language::{Language, phrases};

phrases! {
    MUTE: "Mute", "음소거";
    FLAG_MODE: "Flag mode", "깃발 모드";
    HINT: "Hint", "힌트";
    ODDS: "Odds", "확률";
    RESULT: "Result", "결과";
    TAKE_OVER: "Take over from here", "여기서부터 직접 하기";
    CLOSE_REPLAY: "Close replay", "다시 보기 닫기";
}

pub fn setup(lang: Language, game: &Game, view: &View, settings: &Settings, run: &Callback<Command>) -> Html {
    let show = |icon, name, panel| Button::icon(icon, lang.say(name)).on(send(run, Command::Show(Some(panel))));
    let muted = settings.muted.is_on();
    let mute = Button::icon(if muted { "muted" } else { "sound" }, lang.say(MUTE)).pressed(muted);
    let choices = match view.review {
        Some(_) => Button::with_icon("previous", lang.say(CLOSE_REPLAY)).on(send(run, Command::ClearView)),
        None => html! {
            <>
                { levels(lang, game, view.form, run) }
                { switch(lang.say(text::NO_GUESS), game.mode() == Mode::NoGuess, send(run, Command::ToggleNoGuess)) }
            </>
        },
    };
    html! {
        <div class="setup">
            { choices }
            <div class="extras">
                { show("trophy", text::RECORDS, Panel::Records) }
                { show("share", text::SHARE, Panel::Exchange) }
                { mute.on(settings.muted.toggle()) }
                { show("sliders", text::OPTIONS, Panel::Options) }
                { show("help", HELP, Panel::Help) }
            </div>
        </div>
    }
}

fn levels(lang: Language, game: &Game, form_is_open: bool, run: &Callback<Command>) -> Html {
    let labels = [&Preset::ALL.map(|preset| text::preset(lang, preset))[..], &[lang.say(text::CUSTOM)]].concat();
    let preset = game.config().preset().filter(|_| !form_is_open);
    let choose = run.reform(move |index: usize| match Preset::ALL.get(index) {
        Some(preset) => Command::Start(preset.config()),
        None => Command::ShowForm(!form_is_open),
    });
    segmented(
        lang.say(text::LEVEL),
        &labels,
        &Choice { index: preset.map_or(Preset::ALL.len(), |preset| preset as usize), choose },
    )
}

pub fn tools(lang: Language, game: &Game, view: &View, settings: &Settings, run: &Callback<Command>) -> Html {
    let tool = |icon, name| Button::with_icon(icon, lang.say(name));
    let odds = tool("percent", ODDS).pressed(view.odds).on(send(run, Command::ToggleOdds));
    let tools = if view.review.is_some() {
        [
            tool("branch", TAKE_OVER).on(send(run, Command::TakeOver)),
            tool("restart", text::RETRY).on(send(run, Command::Retry)),
            odds,
        ]
    } else if game.phase().is_over() {
        let result = Command::Show(Some(Panel::Result));
        [
            tool("history", text::WATCH).on(send(run, Command::Watch(None))),
            tool("trophy", RESULT).on(send(run, result)),
            odds,
        ]
    } else {
        let flag_mode = tool("flag", FLAG_MODE).pressed(settings.flag_mode.is_on()).on(settings.flag_mode.toggle());
        [
            flag_mode,
            tool("bulb", HINT).pressed(view.hint).disabled(game.is_paused()).on(send(run, Command::ToggleHint)),
            odds,
        ]
    };
    html! { <div class="tools">{ for tools }</div> }
}
