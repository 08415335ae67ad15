//! Transport controls for a list of moves.

use std::rc::Rc;

use language::phrases;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{Button, Look, Text, Tone};
use crate::hooks::{use_focus_requests, use_language};
use crate::store::{Dispatch, Playback, Speed, Transport};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimelineMark {
    pub step: usize,
    pub tone: Tone,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// How many moves have been played, of `length`.
    pub step: usize,
    pub length: usize,
    pub playback: Playback,
    pub marks: Rc<Vec<TimelineMark>>,
    #[prop_or_default]
    pub autofocus: bool,
    pub on_transport: Callback<Transport>,
}

#[component]
pub fn Timeline(props: &Props) -> Html {
    let &Props { step, length, playback, .. } = props;
    let lang = use_language();
    let play_button = use_node_ref();
    use_focus_requests(&play_button, props.autofocus.into());

    let jump = |icon: &'static str, name, to: usize| {
        let on_press = props.on_transport.on(Transport::Seek(to));
        html! { <Button look={Look::Icon} {icon} label={lang.say(name)} disabled={to == step} {on_press} /> }
    };
    let (icon, name, toggle) =
        if playback.is_playing() { ("pause", PAUSE, Transport::Stop) } else { ("play", PLAY, Transport::Play) };
    let on_slide = props.on_transport.reform(|event: InputEvent| {
        Transport::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let on_speed = props.on_transport.reform(|event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Transport::SetSpeed(Speed::ALL.get(index as usize).copied().unwrap_or_default())
    });
    html! {
        <div
            class="timeline" role="group" aria-label={lang.say(TIMELINE)}
            onkeydown={timeline_keys(step, &props.on_transport)}
        >
            <div class="track">
                <Marks marks={&props.marks} {length} />
                <input
                    type="range" min="0" max={length.to_string()} value={step.to_string()}
                    aria-label={lang.say(MOVE)} aria-valuetext={lang.fill(MOVE_OF, &[&step, &length])}
                    oninput={on_slide}
                />
            </div>
            <span class="progress" aria-hidden="true"><Text value={format!("{step}/{length}")} /></span>
            <div class="transport">
                { jump("first", FIRST, 0) }
                { jump("previous", PREVIOUS, step.saturating_sub(1)) }
                <Button
                    node={play_button} look={Look::Icon} class="primary" {icon} label={lang.say(name)}
                    disabled={length == 0} on_press={props.on_transport.on(toggle)}
                />
                { jump("next", NEXT, length.min(step + 1)) }
                { jump("last", LAST, length) }
            </div>
            <select aria-label={lang.say(SPEED)} onchange={on_speed}>
                for speed in Speed::ALL {
                    <option selected={speed == playback.speed()}>{ speed_name(speed) }</option>
                }
            </select>
        </div>
    }
}

/// Home, End and the arrows, for the timeline and for any list of moves beside it.
pub fn timeline_keys(step: usize, on_transport: &Callback<Transport>) -> Callback<KeyboardEvent> {
    let on_transport = on_transport.clone();
    Callback::from(move |event: KeyboardEvent| {
        let has_own_keys = event.target_unchecked_into::<Element>().matches("input, select").unwrap_or(false);
        let to = match event.key().as_str() {
            _ if has_own_keys || event.alt_key() || event.meta_key() => return,
            "Home" => 0,
            "ArrowLeft" | "ArrowUp" => step.saturating_sub(1),
            "ArrowRight" | "ArrowDown" => step + 1,
            "End" => usize::MAX,
            _ => return,
        };
        event.prevent_default();
        on_transport.emit(Transport::Seek(to));
    })
}

fn speed_name(speed: Speed) -> &'static str {
    match speed {
        Speed::Half => "0.5×",
        Speed::Normal => "1×",
        Speed::Double => "2×",
        Speed::Quadruple => "4×",
        Speed::Octuple => "8×",
    }
}

#[derive(Properties, PartialEq)]
struct MarksProps {
    marks: Rc<Vec<TimelineMark>>,
    length: usize,
}

/// One path for each tone, however many marks there are. Worse marks are taller.
#[component]
fn Marks(MarksProps { marks, length }: &MarksProps) -> Html {
    let strokes = |tone: Tone, top: u8| -> String {
        marks.iter().filter(|mark| mark.tone == tone).map(|mark| format!("M{} {top}V9", mark.step)).collect()
    };
    html! {
        <svg aria-hidden="true" viewBox={format!("0 0 {} 9", length.max(&1))} preserveAspectRatio="none">
            for (tone, top) in [(Tone::Good, 6), (Tone::Neutral, 3), (Tone::Bad, 0)] {
                <path data-tone={tone.name()} d={strokes(tone, top)} />
            }
        </svg>
    }
}
