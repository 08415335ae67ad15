//! The row above the board: the levels, or where in the past the board is.

use language::phrases;
use minesweeper::Preset;
use yew::prelude::*;

use super::{explain, words};
use crate::components::{Button, Look, Segmented, Text};
use crate::hooks::{SendExt, use_language, use_send};
use crate::pages::minesweeper::state::{Msg, RewindMsg, SetupMsg, Tally};
use crate::words::MOVE_OF;

phrases! {
    CLOSE_REWIND: "Close rewind", "되감기 닫기";
    PLAY_ON: "Dig to play on", "칸을 열면 이어집니다";
}

#[derive(Properties, PartialEq)]
pub struct LevelsProps {
    pub preset: Option<Preset>,
    pub is_form_open: bool,
}

#[component]
pub fn Levels(
    &LevelsProps {
        preset,
        is_form_open,
    }: &LevelsProps,
) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let chosen = preset.filter(|_| !is_form_open);
    html! {
        <Segmented label={lang.say(words::LEVEL)}>
            for preset in Preset::ALL {
                <Button
                    look={Look::Segment} label={words::preset(lang, preset)}
                    pressed={chosen == Some(preset)}
                    on_press={send.on(SetupMsg::Start(preset.config()))}
                />
            }
            <Button
                look={Look::Segment} class="toggle" label={lang.say(words::CUSTOM)}
                pressed={chosen.is_none()} on_press={send.on(SetupMsg::ToggleForm)}
            />
        </Segmented>
    }
}

#[derive(Properties, PartialEq)]
pub struct PastHeadingProps {
    pub step: usize,
    pub length: usize,
    pub is_over: bool,
    pub tally: Option<Tally>,
}

#[component]
pub fn PastHeading(
    &PastHeadingProps {
        step,
        length,
        is_over,
        tally,
    }: &PastHeadingProps,
) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    html! {
        <div class="past-heading">
            <p>
                <b><Text value={lang.fill(MOVE_OF, &[&step, &length])} /></b>
                if !is_over {
                    { " " }<small>{ lang.say(PLAY_ON) }</small>
                }
            </p>
            <p class="summary" aria-live="polite">
                <Text
                    value={tally.map(|tally| explain::summary(lang, tally)).unwrap_or_default()}
                />
            </p>
            <Button
                look={Look::Icon} icon="close" label={lang.say(CLOSE_REWIND)}
                on_press={send.on(RewindMsg::Close)}
            />
        </div>
    }
}
