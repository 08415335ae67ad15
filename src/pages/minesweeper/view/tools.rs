//! The buttons at the foot of the page.

use language::phrases;
use yew::prelude::*;

use crate::components::{Button, Look, Timeline};
use crate::hooks::use_frame;
use crate::minefield::HINT;
use crate::pages::minesweeper::state::{AssistMsg, Msg, RewindMsg, State, UiMsg};
use crate::store::{Dispatch, use_send};
use crate::words::{MORE, RESULT, REWIND};

phrases! {
    FLAG_MODE: "Flag mode", "깃발 모드";
}

#[derive(Clone, PartialEq)]
pub enum Situation {
    Play,
    Over,
    Past { step: usize, length: usize, is_playing: bool, mistakes: Vec<usize> },
}

impl Situation {
    pub fn of(state: &State) -> Self {
        match state.past() {
            Some(past) => Self::Past {
                step: past.step,
                length: past.game().moves().len(),
                is_playing: past.playback.is_playing(),
                mistakes: past.steps_before_mistakes(),
            },
            None if state.has_ended() => Self::Over,
            None => Self::Play,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub situation: Situation,
    pub paused: bool,
    pub hint: bool,
    /// `None` where there is no touch screen.
    pub flag_mode: Option<bool>,
}

#[component]
pub fn Tools(&Props { ref situation, paused, hint, flag_mode }: &Props) -> Html {
    let frame = use_frame();
    let lang = frame.lang;
    let send = use_send::<Msg>();
    // Keyed, so that a button which takes another's place is not the same thing to a double click.
    let tools = match *situation {
        Situation::Play => html! {
            <key="play">
                if let Some(is_on) = flag_mode {
                    <Button
                        class="toggle" icon="flag" label={lang.say(FLAG_MODE)} pressed={is_on}
                        on_press={send.on(UiMsg::ToggleFlagMode)}
                    />
                }
                <Button icon="bulb" label={lang.say(HINT)} pressed={hint} disabled={paused} on_press={send.on(AssistMsg::Hint)} />
            </>
        },
        Situation::Over => html! {
            <key="over">
                <Button
                    look={Look::Past} icon="rewind" label={lang.say(REWIND)}
                    on_press={send.on(RewindMsg::Begin { allows_motion: frame.allows_motion })}
                />
                <Button icon="trophy" label={lang.say(RESULT)} on_press={send.on(UiMsg::ShowResult)} />
            </>
        },
        Situation::Past { step, length, is_playing, ref mistakes } => html! {
            <Timeline
                {step} {length} {is_playing} mistakes={mistakes.clone()} autofocus=true
                on_transport={send.reform(|transport| Msg::Rewind(RewindMsg::Transport(transport)))}
            />
        },
    };
    html! {
        <div class="tools">
            { tools }
            <Button look={Look::Round} icon="more" label={lang.say(MORE)} on_press={send.on(UiMsg::ShowMore)} />
        </div>
    }
}
