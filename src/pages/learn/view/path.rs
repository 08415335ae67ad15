//! The lessons in their order, and which of them are done.

use minesweeper::coach::{Lesson, Progress};
use yew::prelude::*;

use super::words;
use crate::components::{Dialog, Icon, Text};
use crate::hooks::{SendExt, use_language, use_send};
use crate::pages::learn::state::Msg;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// `None` is the practice.
    pub lesson: Option<Lesson>,
    pub progress: Progress,
}

/// The lesson's title over the path in small. It opens the path in full.
#[component]
pub fn PathButton(
    &Props {
        lesson,
        ref progress,
    }: &Props,
) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    html! {
        <button
            type="button" class="path-button" aria-haspopup="dialog"
            onclick={send.reform(|_| Msg::ShowPath(true))}
        >
            <span><Text value={words::heading(lang, lesson, progress)} /><Icon name="next" /></span>
            <span class="trail" aria-hidden="true">
                for stop in Lesson::ALL {
                    <i
                        class={classes!(progress.is_done(stop).then_some("done"), (Some(stop) == lesson).then_some("current"))}
                    />
                }
            </span>
        </button>
    }
}

#[component]
pub fn Path(
    &Props {
        lesson,
        ref progress,
    }: &Props,
) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let stop = |stop: Option<Lesson>| {
        let is_done = stop.is_some_and(|stop| progress.is_done(stop));
        html! {
            <li class={classes!(is_done.then_some("done"))}>
                <button
                    type="button" aria-current={(stop == lesson).then_some("step")}
                    onclick={send.reform(move |_| Msg::Choose(stop))}
                >
                    <i aria-hidden="true">
                        if is_done {
                            <Icon name="check" />
                        } else if let Some(stop) = stop {
                            { stop as usize + 1 }
                        } else {
                            <Icon name="dice" />
                        }
                    </i>
                    <Text value={words::name(lang, stop, progress)} />
                    if is_done {
                        <span class="visually-hidden">{ ", " }{ lang.say(words::DONE) }</span>
                    }
                </button>
            </li>
        }
    };
    html! {
        <Dialog title={lang.say(words::LESSONS)} on_close={send.on(Msg::ShowPath(false))}>
            <ol class="path">{ for Lesson::ALL.map(Some).into_iter().chain([None]).map(stop) }</ol>
        </Dialog>
    }
}
