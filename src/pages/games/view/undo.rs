use language::phrases;
use yew::prelude::*;

use crate::components::{Button, Text};
use crate::hooks::{SendExt, use_language, use_site_context};
use crate::pages::GameInfo;
use crate::pages::games::state::{Msg, Undo};
use crate::platform::page;
use crate::words::UNDO;

phrases! {
    DELETED: "Deleted: {0}, {1}", "삭제함: {0}, {1}";
    RESET: "Score reset: {0}, {1}", "점수 초기화: {0}, {1}";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub undos: Vec<Undo>,
    pub send: Callback<Msg>,
}

/// The latest thing that can be taken back. It takes the focus from the button that did it.
#[component]
pub fn UndoBar(props: &Props) -> Html {
    let lang = use_language();
    let send = &props.send;
    let main = use_site_context().main;
    let button = use_node_ref();
    let count_before = use_mut_ref(|| props.undos.len());
    use_effect_with(props.undos.len(), {
        let button = button.clone();
        move |&count| {
            if count_before.replace(count) != count {
                page::focus_node(if count > 0 { &button } else { &main });
            }
        }
    });

    let words = props.undos.last().map(|undo| {
        let (phrase, kind, level) = match undo {
            Undo::Delete(entry) => (DELETED, entry.kind, &entry.summary.level),
            Undo::Reset { league, .. } => (RESET, league.kind, &league.level),
        };
        let info = GameInfo::of(kind);
        lang.fill(phrase, &[&lang.say(info.name), &(info.level)(lang, level)])
    });
    html! {
        <div class="undo" aria-live="polite">
            if let Some(words) = words {
                <div class="notice">
                    <p><Text value={words} /></p>
                    <Button node={button} label={lang.say(UNDO)} on_press={send.on(Msg::Undo)} />
                </div>
            }
        </div>
    }
}
