//! The mine counter, the face that restarts, and the clock.

use language::phrases;
use minesweeper::Phase;
use yew::prelude::*;

use super::words;
use crate::components::{Button, Look, Text};
use crate::hooks::{SendExt, use_language, use_send};
use crate::minefield::mine_counter;
use crate::pages::minesweeper::state::{Msg, SetupMsg};
use crate::words::{NEW_GAME, clock};

phrases! {
    PAUSE: "Pause", "일시 정지";
    RESUME: "Resume", "계속하기";
    AFTER_WIN: "New game (you won)", "새 게임 (승리)";
    AFTER_LOSS: "New game (you lost)", "새 게임 (패배)";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub phase: Phase,
    pub mines_left: isize,
    pub seconds: u32,
    /// Where the board came from, unless it is an ordinary one.
    pub source: Option<String>,
    pub paused: bool,
    pub is_past: bool,
}

#[component]
pub fn Hud(props: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let (face, face_name) = match props.phase {
        Phase::Ready | Phase::Playing => ("face", NEW_GAME),
        Phase::Won => ("face-won", AFTER_WIN),
        Phase::Lost => ("face-lost", AFTER_LOSS),
    };
    let (pause, pause_name) = if props.paused {
        ("play", RESUME)
    } else {
        ("pause", PAUSE)
    };
    html! {
        <div class="hud">
            <div class="supply">
                { mine_counter(lang, props.mines_left) }
                if let Some(source) = &props.source {
                    <span class="mode"><Text value={source.clone()} /></span>
                }
            </div>
            <Button
                look={Look::Icon}
                class={classes!("face", (props.phase == Phase::Won).then_some("golden"))}
                icon={face} label={lang.say(face_name)} on_press={send.on(SetupMsg::NewGame)}
            />
            <div class="clock">
                if !props.is_past && !props.phase.is_over() {
                    <Button
                        look={Look::Icon} class="toggle" icon={pause} label={lang.say(pause_name)}
                        disabled={props.phase != Phase::Playing}
                        on_press={send.on(Msg::TogglePause)}
                    />
                }
                <span role="timer" aria-label={lang.say(words::TIME)}>
                    <Text value={clock(props.seconds * 1_000)} />
                </span>
            </div>
        </div>
    }
}
