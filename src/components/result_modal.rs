use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{Button, Dialog, Icon, Look, PageLink};
use crate::hooks::use_language;
use crate::language::phrases;
use crate::route::Route;
use crate::words;

phrases! {
    PLAY_AGAIN: "Play again", "다시 하기";
    VIEW_BOARD: "View board", "판 보기";
}

/// The modal ignores the pointer for this long, so that the tap or double click that ended the
/// game cannot also answer it.
const DEAF_MS: u32 = 450;

/// Good news, bad news or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Neutral,
    Bad,
}

impl Tone {
    pub fn name(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Neutral => "neutral",
            Self::Bad => "bad",
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub outcome: AttrValue,
    pub tone: Tone,
    pub emblem: &'static str,
    pub children: Html,
    /// The game's own buttons, shown after the three that every result has.
    pub actions: Html,
    pub on_play_again: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ResultModal(props: &Props) -> Html {
    let lang = use_language();
    let is_fresh = use_state(|| true);
    let settle = is_fresh.setter();
    use_memo((), |()| Timeout::new(DEAF_MS, move || settle.set(false)));
    html! {
        <Dialog
            title={&props.outcome} class={if *is_fresh { "result fresh" } else { "result" }}
            unasked=true on_close={&props.on_close}
        >
            <div class="emblem" data-tone={props.tone.name()}><Icon name={props.emblem} /></div>
            { props.children.clone() }
            <div class="result-choices">
                <Button look={Look::Primary} label={lang.say(PLAY_AGAIN)} on_press={&props.on_play_again} />
                <Button label={lang.say(VIEW_BOARD)} on_press={&props.on_close} />
                <PageLink class="button" to={Route::Menu}>{ lang.say(words::MENU) }</PageLink>
            </div>
            <div class="result-actions">{ props.actions.clone() }</div>
        </Dialog>
    }
}
