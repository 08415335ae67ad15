//! The buttons above the board, for choosing a game.

use language::phrases;
use minesweeper::Preset;
use yew::prelude::*;

use super::words;
use crate::components::{Button, Look, Segmented};
use crate::hooks::use_language;
use crate::pages::minesweeper::state::{Msg, ReviewMsg, SetupMsg};
use crate::store::{Dispatch, use_send};

phrases! {
    CLOSE_REPLAY: "Close replay", "다시 보기 닫기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub preset: Option<Preset>,
    pub is_form_open: bool,
    pub reviewing: bool,
}

#[component]
pub fn Setup(&Props { preset, is_form_open, reviewing }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let chosen = preset.filter(|_| !is_form_open);
    html! {
        <div class="setup">
            if reviewing {
                <Button
                    icon="previous" label={lang.say(CLOSE_REPLAY)}
                    on_press={send.on(ReviewMsg::Close)}
                />
            } else {
                <Segmented label={lang.say(words::LEVEL)}>
                    for preset in Preset::ALL {
                        <Button
                            look={Look::Segment} label={words::preset(lang, preset)} pressed={chosen == Some(preset)}
                            on_press={send.on(SetupMsg::Start(preset.config()))}
                        />
                    }
                    <Button
                        look={Look::Segment} label={lang.say(words::CUSTOM)} pressed={chosen.is_none()}
                        on_press={send.on(SetupMsg::ToggleForm)}
                    />
                </Segmented>
            }
        </div>
    }
}
