use language::phrases;
use yew::prelude::*;

use crate::components::{Dialog, PageLink};
use crate::hooks::{use_language, use_media, use_site_context};
use crate::library::Kind;
use crate::pages::{Control, GameInfo};
use crate::words;

phrases! {
    NEW_GAME_KEYS: "N, F2", "N, F2";
    RULES_KEY: "?", "?";
    TIMELINE_KEYS: "←, →, Home, End", "←, →, Home, End";
    TIMELINE: "On the timeline: step through the moves", "타임라인에서: 수 이동";
}

const SHARED_KEYS: [Control; 3] = [
    (TIMELINE_KEYS, TIMELINE),
    (NEW_GAME_KEYS, words::NEW_GAME),
    (RULES_KEY, words::RULES),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kind: Kind,
    pub on_close: Callback<()>,
}

/// A game's rules, and its controls for whatever the visitor has to play with.
#[component]
pub fn Rules(props: &Props) -> Html {
    let lang = use_language();
    let game = GameInfo::of(props.kind);
    let mut controls = Vec::<&Control>::new();
    let has_touch = use_site_context().has_touch;
    let has_mouse = use_media("(any-pointer: fine)");
    if has_touch {
        controls.extend(game.gestures);
    }
    if has_mouse || !has_touch {
        controls.extend(game.keys.iter().chain(&SHARED_KEYS));
    }
    html! {
        <Dialog title={lang.say(words::RULES)} class="wide" on_close={&props.on_close}>
            for rule in game.rules {
                <p>{ lang.say(rule) }</p>
            }
            if let Some(to) = game.lessons {
                <PageLink class="button primary" {to}>{ lang.say(words::LEARN) }</PageLink>
            }
            <dl class="controls">
                for &(input, effect) in controls {
                    <div><dt>{ lang.say(input) }</dt><dd>{ lang.say(effect) }</dd></div>
                }
            </dl>
        </Dialog>
    }
}
