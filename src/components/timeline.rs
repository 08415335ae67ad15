//! Transport controls for a list of moves.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{Button, Tone, send};
use crate::language::{phrases, use_language};
use crate::platform::clock;

phrases! {
    TIMELINE: "Timeline", "타임라인";
    FIRST: "First move", "처음으로";
    PREVIOUS: "Previous move", "이전 수";
    PLAY: "Play replay", "재생";
    PAUSE: "Pause replay", "재생 멈춤";
    NEXT: "Next move", "다음 수";
    LAST: "Last move", "마지막 수";
    MOVE: "Move", "수";
    MOVE_OF: "Move {0} of {1}", "{1}수 중 {0}수";
    SPEED: "Speed", "속도";
}

/// Each is twice the one before.
const SPEEDS: [&str; 5] = ["0.5×", "1×", "2×", "4×", "8×"];
const NORMAL_SPEED: usize = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playhead {
    /// How many moves have been played.
    pub step: usize,
    pub playing: bool,
}

impl Playhead {
    pub fn at(step: usize) -> Self {
        Self { step, playing: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimelineMark {
    pub step: usize,
    pub tone: Tone,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub playhead: Playhead,
    pub length: usize,
    /// Milliseconds until the next move, at normal speed.
    pub wait: u32,
    pub marks: Rc<Vec<TimelineMark>>,
    pub on_change: Callback<Playhead>,
}

#[component]
pub fn Timeline(props: &Props) -> Html {
    let lang = use_language();
    let speed = use_state(|| NORMAL_SPEED);
    let &Props { playhead: Playhead { step, playing }, length, .. } = props;
    use_playback(props, *speed);
    let marks = use_memo((props.marks.clone(), length), |(marks, length)| track(marks, *length));

    let jump = |icon, name, to: usize| {
        Button::icon(icon, lang.say(name)).disabled(to == step).on(send(&props.on_change, Playhead::at(to)))
    };
    let toggled = Playhead { step: if step == length { 0 } else { step }, playing: !playing };
    let (icon, name) = if playing { ("pause", PAUSE) } else { ("play", PLAY) };
    let play = Button::icon(icon, lang.say(name)).class("icon-button primary").disabled(length == 0);
    let on_slide = props.on_change.reform(|event: InputEvent| {
        Playhead::at(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let speeds = SPEEDS
        .iter()
        .enumerate()
        .map(|(index, &label)| html! { <option selected={index == *speed}>{ label }</option> });
    let on_speed = {
        let speed = speed.clone();
        move |event: Event| {
            speed.set(event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize)
        }
    };
    html! {
        <div
            class="timeline" role="group" aria-label={lang.say(TIMELINE)}
            onkeydown={timeline_keys(step, length, &props.on_change)}
        >
            <div class="track">
                { (*marks).clone() }
                <input
                    type="range" min="0" max={length.to_string()} value={step.to_string()}
                    aria-label={lang.say(MOVE)} aria-valuetext={lang.fill(MOVE_OF, &[&step, &length])}
                    oninput={on_slide}
                />
            </div>
            <span class="progress" aria-hidden="true">{ format!("{step}/{length}") }</span>
            <div class="transport">
                { jump("first", FIRST, 0) }
                { jump("previous", PREVIOUS, step.saturating_sub(1)) }
                { play.on(send(&props.on_change, toggled)) }
                { jump("next", NEXT, length.min(step + 1)) }
                { jump("last", LAST, length) }
            </div>
            <select aria-label={lang.say(SPEED)} onchange={on_speed}>{ for speeds }</select>
        </div>
    }
}

/// Home, End and the arrows, for the timeline and for any list of moves beside it.
pub fn timeline_keys(step: usize, length: usize, on_change: &Callback<Playhead>) -> Callback<KeyboardEvent> {
    let on_change = on_change.clone();
    Callback::from(move |event: KeyboardEvent| {
        let has_own_keys = event.target_unchecked_into::<Element>().matches("input, select").unwrap_or(false);
        let to = match event.key().as_str() {
            _ if has_own_keys || event.alt_key() || event.meta_key() => return,
            "Home" => 0,
            "ArrowLeft" | "ArrowUp" => step.saturating_sub(1),
            "ArrowRight" | "ArrowDown" => length.min(step + 1),
            "End" => length,
            _ => return,
        };
        event.prevent_default();
        on_change.emit(Playhead::at(to));
    })
}

/// Steps forward while playing. Each move is due relative to when the last was due, so that
/// the time spent drawing does not add up.
#[hook]
fn use_playback(props: &Props, speed: usize) {
    let due = use_mut_ref(|| None::<u64>);
    let on_change = props.on_change.clone();
    let wait = (u64::from(props.wait) << NORMAL_SPEED) >> speed;
    use_effect_with((props.playhead, props.length, wait), move |&(playhead, length, wait)| {
        let (now, last_due) = (clock::now(), due.take());
        let timer = playhead.playing.then(|| {
            let next_due = last_due.unwrap_or(now) + wait;
            let step = length.min(playhead.step + 1);
            Timeout::new(next_due.saturating_sub(now).min(i32::MAX as u64) as u32, move || {
                due.replace(Some(next_due));
                on_change.emit(Playhead { step, playing: step < length });
            })
        });
        move || drop(timer)
    });
}

/// One path for each tone, however many marks there are. Worse marks are taller.
fn track(marks: &[TimelineMark], length: usize) -> Html {
    let path = |(tone, top): (Tone, u8)| {
        let strokes = marks.iter().filter(|mark| mark.tone == tone).map(|mark| format!("M{} {top}V9", mark.step));
        html! { <path data-tone={tone.name()} d={strokes.collect::<String>()} /> }
    };
    html! {
        <svg aria-hidden="true" viewBox={format!("0 0 {} 9", length.max(1))} preserveAspectRatio="none">
            { for [(Tone::Good, 6), (Tone::Neutral, 3), (Tone::Bad, 0)].map(path) }
        </svg>
    }
}
