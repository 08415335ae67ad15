//! The way through a game's moves: back, play, forward and a slider.

use language::phrases;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::{Button, Look, Pace, pace};
use crate::hooks::{SendExt, use_autofocus, use_language};
use crate::store::PlaybackMsg;
use crate::words::MOVE_OF;

phrases! {
    TIMELINE: "Timeline", "타임라인";
    PREVIOUS: "Previous move", "이전 수";
    PLAY: "Play replay", "재생";
    PAUSE: "Pause replay", "재생 멈춤";
    NEXT: "Next move", "다음 수";
    MOVE: "Move", "수";
    AT_A_PAUSE: "{0}, at a long pause", "{0}, 긴 멈춤";
    BEFORE_MISTAKE: "{0}, before a mistake", "{0}, 실수 직전";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// How many moves have been played, of `length`.
    pub step: usize,
    pub length: usize,
    pub is_playing: bool,
    /// The steps at which the next move was a mistake.
    pub mistakes: Vec<usize>,
    /// For a game that has a clock.
    #[prop_or_default]
    pub pace: Option<Pace>,
    #[prop_or_default]
    pub autofocus: bool,
    pub on_playback: Callback<PlaybackMsg>,
}

#[component]
pub fn Timeline(props: &Props) -> Html {
    let &Props { step, length, .. } = props;
    let lang = use_language();
    let slider = use_autofocus(props.autofocus);
    let pace_bars = use_memo(props.pace.clone(), |pace| pace.as_ref().map(Pace::bars));

    let jump = |icon: &'static str, name, to: usize| {
        let on_press = props.on_playback.on(PlaybackMsg::Seek(to));
        html! {
            <Button
                look={Look::Round} {icon} label={lang.say(name)} disabled={to == step} {on_press}
            />
        }
    };
    let (icon, name, toggle) = if props.is_playing {
        ("pause", PAUSE, PlaybackMsg::Stop)
    } else {
        ("play", PLAY, PlaybackMsg::Play)
    };
    let on_slide = props.on_playback.reform(|event: InputEvent| {
        PlaybackMsg::Seek(
            event
                .target_unchecked_into::<HtmlInputElement>()
                .value_as_number() as usize,
        )
    });
    let mut place = lang.fill(MOVE_OF, &[&step, &length]);
    let is_at_mistake = props.mistakes.contains(&step);
    if is_at_mistake {
        place = lang.fill(BEFORE_MISTAKE, &[&place]);
    }
    if props
        .pace
        .as_ref()
        .is_some_and(|pace| pace.pauses.contains(&step))
    {
        place = lang.fill(AT_A_PAUSE, &[&place]);
    }
    let dots: String = props
        .mistakes
        .iter()
        .map(|step| format!("M{step} 0h0"))
        .collect();
    html! {
        <div
            class="timeline" role="group" aria-label={lang.say(TIMELINE)}
            onkeydown={timeline_keys(step, &props.on_playback)}
        >
            <div class="transport">
                { jump("previous", PREVIOUS, step.saturating_sub(1)) }
                <Button
                    look={Look::Round} class="past toggle" {icon} label={lang.say(name)}
                    disabled={length == 0} on_press={props.on_playback.on(toggle)}
                />
                { jump("next", NEXT, length.min(step + 1)) }
            </div>
            <div class="track">
                if let Some([bars, pauses]) = &*pace_bars {
                    <svg
                        class="pace" aria-hidden="true"
                        viewBox={format!("0 0 {} {}", 10 * length.max(1), pace::HEIGHT)}
                        preserveAspectRatio="none"
                    >
                        <path d={bars.clone()} />
                        <path class="pauses" d={pauses.clone()} />
                    </svg>
                }
                <svg
                    aria-hidden="true" viewBox={format!("0 -1 {} 2", length.max(1))}
                    preserveAspectRatio="none"
                >
                    <path class="rail" d={format!("M0 0H{}", length.max(1))} />
                    <path class="travelled" d={format!("M0 0H{step}")} />
                    <path class="mistakes" d={dots} />
                </svg>
                <input
                    ref={slider} class={classes!(is_at_mistake.then_some("at-mistake"))}
                    type="range" min="0" max={length.to_string()} value={step.to_string()}
                    aria-label={lang.say(MOVE)} aria-valuetext={place} oninput={on_slide}
                />
            </div>
        </div>
    }
}

/// Home, End and the arrows, for the timeline and for any list of moves beside it.
pub fn timeline_keys(step: usize, on_playback: &Callback<PlaybackMsg>) -> Callback<KeyboardEvent> {
    let on_playback = on_playback.clone();
    Callback::from(move |event: KeyboardEvent| {
        let has_own_keys = event
            .target_unchecked_into::<Element>()
            .matches("input, select")
            .unwrap_or(false);
        let to = match event.key().as_str() {
            _ if has_own_keys || event.alt_key() || event.meta_key() => return,
            "Home" => 0,
            "ArrowLeft" | "ArrowUp" => step.saturating_sub(1),
            "ArrowRight" | "ArrowDown" => step + 1,
            "End" => usize::MAX,
            _ => return,
        };
        event.prevent_default();
        on_playback.emit(PlaybackMsg::Seek(to));
    })
}
