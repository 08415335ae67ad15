//! The mine counter, the face that restarts, and the clock.

use minesweeper::Phase;
use yew::prelude::*;

use super::store::{self, Dispatcher};
use super::text;
use crate::components::text::NEW_GAME;
use crate::components::{Button, icon};
use crate::language::{phrases, use_language};

phrases! {
    MINES_LEFT: "Mines left: ", "남은 지뢰: ";
    PAUSE: "Pause", "일시 정지";
    RESUME: "Resume", "계속하기";
    AFTER_WIN: "New game (you won)", "새 게임 (승리)";
    AFTER_LOSS: "New game (you lost)", "새 게임 (패배)";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub phase: Phase,
    pub mines_left: isize,
    pub millis: u32,
    pub paused: bool,
    pub reviewing: bool,
    pub on_restart: Callback<()>,
}

#[component]
pub fn Hud(props: &Props) -> Html {
    let lang = use_language();
    let dispatcher = use_context::<Dispatcher>();
    let paused = props.paused;
    let toggle_pause = Callback::from(move |()| {
        if let Some(dispatcher) = &dispatcher {
            dispatcher.dispatch(store::toggle_pause(paused));
        }
    });
    let (face, restart) = match props.phase {
        Phase::Ready | Phase::Playing => ("face", NEW_GAME),
        Phase::Won => ("face-won", AFTER_WIN),
        Phase::Lost => ("face-lost", AFTER_LOSS),
    };
    let pause = if paused { Button::icon("play", lang.say(RESUME)) } else { Button::icon("pause", lang.say(PAUSE)) };
    html! {
        <div class="hud">
            <p class="counter">
                { icon("flag") }
                <span class="visually-hidden">{ lang.say(MINES_LEFT) }</span>
                { props.mines_left }
            </p>
            { Button::icon(face, lang.say(restart)).class("icon-button face").on(props.on_restart.clone()) }
            <div class="clock">
                <span role="timer" aria-label={lang.say(text::TIME)}>{ text::clock(props.millis) }</span>
                if !props.reviewing {
                    { pause.disabled(props.phase != Phase::Playing).on(toggle_pause) }
                }
            </div>
        </div>
    }
}
