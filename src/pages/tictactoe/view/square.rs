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
    let onclick = props.on_play.reform(move |_| square);
    html! {
        <button
            ref={&props.node}
            type="button"
            class={classes!("square", props.winning.then_some("winning"), props.mark.is_none().then_some("free"))}
            aria-label={label.join(", ")}
            {onclick}
        >
            // Of length 1, so that the style sheet can draw them.
            if let Some((class, strokes)) = props.mark.map(drawing) {
                <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={strokes} pathLength="1" /></svg>
            }
            if let Some((words, tone)) = forecast {
                <span class="badge" data-tone={tone.name()}><Text value={words} /></span>
            }
        </button>
    }
}

/// A mark's name in the style sheet, and its strokes.
fn drawing(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::X => ("mark x", "M6 6 18 18M18 6 6 18"),
        Mark::O => ("mark o", "M12 5a7 7 0 0 0 0 14a7 7 0 0 0 0-14"),
    }
}
