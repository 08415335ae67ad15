use tictactoe::{Forecast, Mark, Outcome};
use yew::prelude::*;

use super::words;
use crate::components::{Text, Tone};
use crate::hooks::use_language;
use crate::language::phrases;

phrases! {
    EMPTY: "empty", "빈칸";
    WINNING: "winning line", "승리한 줄";
    WIN_IN: "Win in {0}", "{0}수 뒤 승리";
    DRAW_IN: "Draw in {0}", "{0}수 뒤 무승부";
    LOSS_IN: "Loss in {0}", "{0}수 뒤 패배";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub square: tictactoe::Square,
    pub mark: Option<Mark>,
    pub winning: bool,
    pub forecast: Option<Forecast>,
    pub node: NodeRef,
    pub on_play: Callback<tictactoe::Square>,
}

#[component]
pub fn Square(props: &Props) -> Html {
    let lang = use_language();
    let square = props.square;
    let forecast = props.forecast.map(|forecast| {
        let (phrase, tone) = match forecast.outcome {
            Outcome::Win => (WIN_IN, Tone::Good),
            Outcome::Draw => (DRAW_IN, Tone::Neutral),
            Outcome::Loss => (LOSS_IN, Tone::Bad),
        };
        (lang.fill(phrase, &[&forecast.moves]), tone)
    });

    let mut label =
        vec![props.mark.map_or(lang.say(EMPTY).into(), |mark| mark.letter().into()), words::place(lang, square)];
    label.extend(props.winning.then(|| lang.say(WINNING).into()));
    label.extend(forecast.as_ref().map(|(words, _)| words.clone()));
    let on_play = props.on_play.clone();
    // The second half of a double click belongs to whatever took the first, such as "Play again".
    let onclick = move |event: MouseEvent| {
        if event.detail() < 2 {
            on_play.emit(square);
        }
    };
    html! {
        <button
            ref={&props.node}
            type="button"
            class={if props.winning { "square winning" } else { "square" }}
            aria-label={label.join(", ")}
            {onclick}
        >
            if let Some(mark) = props.mark {
                <Drawing {mark} />
            }
            if let Some((words, tone)) = forecast {
                <span class="badge" data-tone={tone.name()}><Text value={words} /></span>
            }
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct DrawingProps {
    pub mark: Mark,
}

/// Strokes of length 1, so that the style sheet can draw them.
#[component]
pub fn Drawing(props: &DrawingProps) -> Html {
    let (class, path) = match props.mark {
        Mark::X => ("mark x", "M6 6 18 18M18 6 6 18"),
        Mark::O => ("mark o", "M12 5a7 7 0 0 0 0 14a7 7 0 0 0 0-14"),
    };
    html! { <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={path} pathLength="1" /></svg> }
}
