use yew::prelude::*;

use super::Dialog;
use crate::hooks::use_language;
use crate::language::{Phrase, phrases};
use crate::words;

phrases! {
    NEW_GAME_KEYS: "N, F2", "N, F2";
    RULES_KEY: "?", "?";
    TIMELINE_KEYS: "←, →, Home, End", "←, →, Home, End";
    TIMELINE: "On the timeline: step through the moves", "타임라인에서: 수 이동";
}

const SHARED_KEYS: [(&Phrase, &Phrase); 3] =
    [(TIMELINE_KEYS, TIMELINE), (NEW_GAME_KEYS, words::NEW_GAME), (RULES_KEY, words::RULES)];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: &'static [&'static Phrase],
    /// Each input, and what it does.
    pub controls: &'static [(&'static Phrase, &'static Phrase)],
    pub on_close: Callback<()>,
}

/// A game's rules and controls, followed by the keys that every game has.
#[component]
pub fn Rules(props: &Props) -> Html {
    let lang = use_language();
    html! {
        <Dialog title={lang.say(words::RULES)} class="wide" on_close={&props.on_close}>
            for rule in props.rules {
                <p>{ lang.say(rule) }</p>
            }
            <dl class="controls">
                for (input, effect) in props.controls.iter().chain(&SHARED_KEYS) {
                    <div><dt>{ lang.say(input) }</dt><dd>{ lang.say(effect) }</dd></div>
                }
            </dl>
        </Dialog>
    }
}
