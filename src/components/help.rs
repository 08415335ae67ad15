use yew::prelude::*;

use super::{Dialog, text};
use crate::language::{Language, Phrase, phrases};

phrases! {
    NEW_GAME_KEYS: "N, F2", "N, F2";
    HELP_KEY: "?", "?";
    TIMELINE_KEYS: "←, →, Home, End", "←, →, Home, End";
    TIMELINE: "On the timeline: step through the moves", "타임라인에서: 수 이동";
}

/// A game's rules and controls, followed by the keys that both games share.
pub fn help(lang: Language, rules: &[&Phrase], controls: &[(&Phrase, &Phrase)], on_close: Callback<()>) -> Html {
    let shared = [(TIMELINE_KEYS, TIMELINE), (NEW_GAME_KEYS, text::NEW_GAME), (HELP_KEY, text::HELP)];
    let rules = rules.iter().map(|rule| html! { <p>{ lang.say(rule) }</p> });
    let controls = controls.iter().chain(&shared).map(|(input, effect)| {
        html! { <div><dt>{ lang.say(input) }</dt><dd>{ lang.say(effect) }</dd></div> }
    });
    html! {
        <Dialog title={lang.say(text::HELP)} class="wide" {on_close}>
            { for rules }
            <dl class="controls">{ for controls }</dl>
        </Dialog>
    }
}
