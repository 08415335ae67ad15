//! Who was winning along the line, in Ultimate.

use language::phrases;
use tictactoe::Mark;
use tictactoe::ultimate::Verdict;
use web_sys::Element;
use yew::prelude::*;

use crate::hooks::use_language;

/// The graph has room for this many moves from the start, so that the first few do not fill it.
const SHORTEST_GAME: usize = 17;

phrases! {
    AHEAD: "{0} ahead", "{0} 우세";
    GRAPH:
        "Who was winning, as estimated: X above the middle, O below",
        "형세 추정 그래프: 가운데보다 위는 X, 아래는 O가 유리";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub verdicts: Vec<Verdict>,
    /// The steps at which the next move was a mistake.
    pub mistakes: Vec<usize>,
    pub step: usize,
    pub length: usize,
    pub on_seek: Callback<usize>,
}

/// A tap goes to that move. The timeline does the same for the keyboard.
#[component]
pub fn Graph(
    Props {
        verdicts,
        mistakes,
        step,
        length,
        on_seek,
    }: &Props,
) -> Html {
    let lang = use_language();
    let heights: Vec<u8> = verdicts
        .iter()
        .map(|verdict| verdict.assessment.percent_for(Mark::O))
        .collect();
    let curve: String = heights
        .iter()
        .enumerate()
        .map(|(step, height)| format!("L{step} {height}"))
        .collect();
    let area = format!("M0 50{curve}V50z");
    let dots: String = mistakes
        .iter()
        .filter_map(|&step| Some(format!("M{step} {}h0", heights.get(step)?)))
        .collect();
    let width = SHORTEST_GAME.max(*length);
    let onclick = on_seek.reform(move |event: MouseEvent| {
        let graph = event.target_unchecked_into::<Element>();
        (f64::from(event.offset_x()) * width as f64 / f64::from(graph.client_width())).round()
            as usize
    });
    html! {
        <div class="graph" role="img" aria-label={lang.say(GRAPH)} {onclick}>
            // Each half shows the part of the same area that lies on its side of the middle.
            for (side, top) in [("X", 0), ("O", 50)] {
                <div data-side={side} data-label={lang.fill(AHEAD, &[&side])}>
                    <svg viewBox={format!("0 {top} {width} 50")} preserveAspectRatio="none">
                        <path d={area.clone()} />
                    </svg>
                </div>
            }
            <svg class="over" viewBox={format!("0 0 {width} 100")} preserveAspectRatio="none">
                <path d={format!("M{step} 0V100")} />
                <path class="mistakes" d={dots} />
            </svg>
        </div>
    }
}
