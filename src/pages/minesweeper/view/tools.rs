//! The buttons at the foot of the page.

use language::{Language, phrases};
use yew::prelude::*;

use crate::components::{Button, Look, Pace, Timeline};
use crate::hooks::{SendExt, use_send, use_site_context};
use crate::minefield::HINT;
use crate::pages::minesweeper::state::{HelpMsg, Moment, Msg, RewindMsg, State, UiMsg};
use crate::words::{MORE, NEXT_MISTAKE, RESULT, REWIND};

phrases! {
    FLAG_MODE: "Flag mode", "깃발 모드";
    NEXT_PAUSE: "Next pause", "다음 멈춤";
}

#[derive(Clone, PartialEq)]
pub enum Situation {
    Play,
    Over,
    Past {
        step: usize,
        length: usize,
        is_playing: bool,
        mistakes: Vec<usize>,
        pace: Pace,
        next_moment: Option<Moment>,
    },
}

impl Situation {
    pub fn of(state: &State) -> Self {
        match state.past() {
            Some(past) => Self::Past {
                step: past.step,
                length: past.game().moves().len(),
                is_playing: past.playback.is_playing(),
                mistakes: past.steps_before_mistakes(),
                pace: Pace {
                    waits: past.waits.clone(),
                    pauses: past.pauses.iter().map(|pause| pause.step).collect(),
                },
                next_moment: past.next_moment().map(|(_, moment)| moment),
            },
            None if state.result().is_some() => Self::Over,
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
pub fn Tools(
    &Props {
        ref situation,
        paused,
        hint,
        flag_mode,
    }: &Props,
) -> Html {
    let site = use_site_context();
    let lang = site.lang;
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
                <Button
                    icon="bulb" label={lang.say(HINT)} pressed={hint} disabled={paused}
                    on_press={send.on(HelpMsg::Hint)}
                />
            </>
        },
        Situation::Over => html! {
            <key="over">
                <Button
                    look={Look::Past} icon="rewind" label={lang.say(REWIND)}
                    on_press={send.on(RewindMsg::Begin { allows_motion: site.allows_motion })}
                />
                <Button
                    icon="trophy" label={lang.say(RESULT)} on_press={send.on(UiMsg::ShowResult)}
                />
            </>
        },
        Situation::Past {
            step,
            length,
            is_playing,
            ref mistakes,
            ref pace,
            next_moment,
        } => html! {
            <key="past">
                <Timeline
                    {step} {length} {is_playing} mistakes={mistakes.clone()} pace={pace.clone()}
                    autofocus=true
                    on_playback={send.reform(|command| Msg::Rewind(RewindMsg::Playback(command)))}
                />
                { moment_button(lang, next_moment, Look::Plain, &send) }
            </>
        },
    };
    html! {
        <div class="tools">
            { tools }
            <Button
                look={Look::Round} icon="more" label={lang.say(MORE)}
                on_press={send.on(UiMsg::ShowMore)}
            />
        </div>
    }
}

/// It is named after what it will go to. It keeps its place even in a game that has nothing to go
/// to.
pub fn moment_button(
    lang: Language,
    next: Option<Moment>,
    look: Look,
    send: &Callback<Msg>,
) -> Html {
    let (icon, name) = if next == Some(Moment::Pause) {
        ("stopwatch", NEXT_PAUSE)
    } else {
        ("warning", NEXT_MISTAKE)
    };
    html! {
        <Button
            {look} class="moment" {icon} label={lang.say(name)} disabled={next.is_none()}
            on_press={send.on(RewindMsg::NextMoment)}
        />
    }
}
