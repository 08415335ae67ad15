//! The buttons above the board, for choosing a game.

use minesweeper::Preset;
use yew::prelude::*;

use super::words;
use crate::components::{Button, Look, Segmented, Switch};
use crate::hooks::use_language;
use crate::language::phrases;
use crate::library::Prefs;
use crate::pages::minesweeper::state::{Msg, ReviewMsg, SetupMsg, UiMsg};
use crate::store::{Dispatch, use_query, use_send};
use crate::words::RULES;

phrases! {
    MUTE: "Mute", "음소거";
    CLOSE_REPLAY: "Close replay", "다시 보기 닫기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub preset: Option<Preset>,
    pub is_form_open: bool,
    pub reviewing: bool,
    pub prefs: Prefs,
}

#[component]
pub fn Setup(&Props { preset, is_form_open, reviewing, prefs }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let embedded = use_query().is_embedded();
    let muted = prefs.is_muted(embedded);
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
                <Switch
                    label={lang.say(words::NO_GUESS)} on={prefs.no_guess}
                    on_toggle={send.on(UiMsg::SetPrefs(Prefs { no_guess: !prefs.no_guess, ..prefs }))}
                />
            }
            <div class="extras">
                <Button look={Look::Icon} icon="trophy" label={lang.say(words::RECORDS)} on_press={send.on(UiMsg::ShowRecords(None))} />
                <Button look={Look::Icon} icon="share" label={lang.say(words::SHARE)} on_press={send.on(UiMsg::ShowShare)} />
                <Button
                    look={Look::Icon} icon={if muted { "muted" } else { "sound" }} label={lang.say(MUTE)} pressed={muted}
                    on_press={send.on(UiMsg::SetPrefs(prefs.with_muted(!muted, embedded)))}
                />
                <Button look={Look::Icon} icon="sliders" label={lang.say(words::OPTIONS)} on_press={send.on(UiMsg::ShowOptions)} />
                <Button look={Look::Icon} icon="help" label={lang.say(RULES)} on_press={send.on(UiMsg::ShowRules)} />
            </div>
        </div>
    }
}
