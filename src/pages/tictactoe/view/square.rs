use language::phrases;
use tictactoe::{Forecast, Mark, Move, Outcome};
use yew::prelude::*;

use crate::components::{Text, Tone};
use crate::hooks::use_language;

phrases! {
    EMPTY: "empty", "빈칸";
    WINNING: "winning line", "승리한 줄";
    BETTER: "the better move", "더 나은 수";
    PLAYED_NEXT: "played next", "다음에 둔 수";
    ON_THE_WAY: "{0} on the way to the fork", "두 갈래 공격으로 가는 {0}의 수";
    WIN_IN: "Win in {0}", "{0}수 뒤 승리";
    DRAW_IN: "Draw in {0}", "{0}수 뒤 무승부";
    LOSS_IN: "Loss in {0}", "{0}수 뒤 패배";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub at: Move,
    /// Where it is, in words.
    pub place: AttrValue,
    pub mark: Option<Mark>,
    /// The mark of the position being previewed, or else `mark`.
    pub drawn: Option<Mark>,
    pub accent: Option<Accent>,
    /// A move on the way to a fork, with its number.
    pub planned: Option<(Mark, Option<usize>)>,
    pub forecast: Option<Forecast>,
    pub disabled: bool,
    pub is_tab_stop: bool,
    pub node: NodeRef,
    pub on_play: Callback<Move>,
    pub on_point: Callback<Move>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Accent {
    Winning,
    Better,
    /// The move that was played next.
    Ghost(Mark),
    LastMove,
}

#[component]
pub fn Square(props: &Props) -> Html {
    let lang = use_language();
    let at = props.at;
    let forecast = props.forecast.map(|forecast| {
        let (phrase, tone) = match forecast.outcome {
            Outcome::Win => (WIN_IN, Tone::Good),
            Outcome::Draw => (DRAW_IN, Tone::Neutral),
            Outcome::Loss => (LOSS_IN, Tone::Bad),
        };
        (lang.fill(phrase, &[&forecast.moves]), tone)
    });
    let (accent, remark) = match props.accent {
        Some(Accent::Winning) => (Some("winning"), Some(WINNING)),
        Some(Accent::Better) => (Some("better"), Some(BETTER)),
        Some(Accent::Ghost(_)) => (Some("ghost"), Some(PLAYED_NEXT)),
        Some(Accent::LastMove) => (Some("last"), None),
        None => (None, None),
    };
    let drawn = match props.accent {
        Some(Accent::Ghost(mark)) => Some(mark),
        _ => props.drawn.or(props.planned.map(|(mark, _)| mark)),
    };

    let mut label = vec![
        props
            .mark
            .map_or(lang.say(EMPTY).into(), |mark| mark.letter().into()),
        props.place.to_string(),
    ];
    label.extend(forecast.as_ref().map(|(words, _)| words.clone()));
    label.extend(remark.map(|remark| lang.say(remark).into()));
    label.extend(
        props
            .planned
            .map(|(mark, _)| lang.fill(ON_THE_WAY, &[&mark.letter()])),
    );
    let class = classes!(
        "square",
        accent,
        props.planned.map(|_| "planned"),
        props.forecast.map(|_| "rated"),
        props.mark.is_none().then_some("free")
    );
    html! {
        <button
            ref={&props.node} type="button" {class}
            data-number={props.planned.and_then(|(_, number)| number).map(|number| number.to_string())}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }} aria-label={label.join(", ")}
            aria-disabled={props.disabled.then_some("true")}
            onclick={props.on_play.reform(move |_| at)}
            onpointerover={props.on_point.reform(move |_| at)}
        >
            { drawing(drawn) }
            if props.accent == Some(Accent::Better) {
                <svg class="star" aria-hidden="true"><use href="#icon-star" /></svg>
            }
            if let Some((words, tone)) = forecast {
                <span class="badge" data-tone={tone.name()}><Text value={words} /></span>
            }
        </button>
    }
}

/// Both marks are always there, with a length of 1, so that the style sheet can draw and undraw
/// them.
pub fn drawing(mark: Option<Mark>) -> Html {
    let class = |name, own| classes!(name, (mark == Some(own)).then_some("mark"));
    html! {
        <svg class="drawing" viewBox="0 0 24 24" aria-hidden="true">
            <path class={class("x", Mark::X)} d="M6 6 18 18" pathLength="1" />
            <path class={class("x", Mark::X)} d="M18 6 6 18" pathLength="1" />
            <path
                class={class("o", Mark::O)} d="M12 5a7 7 0 0 0 0 14a7 7 0 0 0 0-14" pathLength="1"
            />
        </svg>
    }
}
