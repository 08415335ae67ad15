//! The Learn page: a lesson or a practice position, on the same minefield as the game.

mod exercise;
mod path;
mod words;

use yew::prelude::*;

use self::exercise::ExerciseView;
use self::path::{Path, PathButton};
use super::state::{Msg, Stage, State};
use crate::components::{Button, Icon, Look, PageLink};
use crate::hooks::{
    SendExt, sending, use_autofocus, use_language, use_shortcuts, use_task, use_worker,
};
use crate::route::Route;
use crate::runtime::{Store, use_runtime};
use crate::store::Query;
use crate::words::LEARN;

/// A first game, on which the lessons are enough to win.
const BEGINNER: &str = "width=9&height=9&mines=10&mode=no-guess";

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    let store = use_reducer(Store::<State>::open);
    let (state, send) = (store.state.clone(), use_runtime(&store));
    let worker = use_worker();
    use_task(&worker, state.pending_search(), send.reform(Msg::Found));
    use_task(&worker, state.pending_help(), send.reform(Msg::Explained));
    let is_solved = state.attempt().is_some_and(|attempt| attempt.is_solved());
    use_shortcuts(sending(&send, move |key| match key {
        "h" => Some(Msg::Hint),
        " " | "enter" if is_solved => Some(Msg::Next),
        _ => None,
    }));
    html! {
        <ContextProvider<Callback<Msg>> context={send.clone()}>
            <div class={classes!("play", "learn", is_solved.then_some("solved"))}>
                <h1 class="visually-hidden">{ lang.say(LEARN) }</h1>
                <div class="play-top">
                    <PathButton lesson={state.lesson} progress={state.progress.clone()} />
                </div>
                if state.stage == Stage::Finished {
                    <Finish on_practise={send.on(Msg::Choose(None))} />
                } else {
                    <ExerciseView state={&state} />
                }
                if state.is_path_open {
                    <Path lesson={state.lesson} progress={state.progress.clone()} />
                }
            </div>
        </ContextProvider<Callback<Msg>>>
    }
}

#[derive(Properties, PartialEq)]
struct FinishProps {
    on_practise: Callback<()>,
}

#[component]
fn Finish(FinishProps { on_practise }: &FinishProps) -> Html {
    let lang = use_language();
    let heading = use_autofocus(true);
    html! {
        <div class="finish">
            <div class="emblem"><Icon name="trophy" /></div>
            <h2 ref={heading} tabindex="-1">{ lang.say(words::ALL_DONE) }</h2>
            <p>{ lang.say(words::READY) }</p>
            <PageLink class="button primary" to={Route::Minesweeper} query={Query::parse(BEGINNER)}>
                { lang.say(words::PLAY) }
            </PageLink>
            <Button look={Look::Quiet} label={lang.say(words::PRACTISE)} on_press={on_practise} />
        </div>
    }
}
