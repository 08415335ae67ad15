//! Who was winning along the line, in Ultimate.

use language::phrases;
use tictactoe::Mark;
use tictactoe::ultimate::Verdict;
use yew::prelude::*;

use crate::hooks::use_language;

phrases! {
    GRAPH: "Who was winning, as estimated: X above the middle, O below", "형세 추정 그래프: 가운데보다 위는 X, 아래는 O가 유리";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub verdicts: Vec<Verdict>,
    /// The numbers of the moves that swung the game.
    pub swings: Vec<usize>,
    pub step: usize,
    pub length: usize,
}

/// It lines up with the timeline's slider, which moves along it.
#[component]
pub fn Graph(Props { verdicts, swings, step, length }: &Props) -> Html {
    let lang = use_language();
    let heights: Vec<u8> = verdicts.iter().map(|verdict| verdict.assessment.percent_for(Mark::O)).collect();
    let curve: String = heights.iter().enumerate().map(|(step, height)| format!("L{step} {height}")).collect();
    let area = format!("M0 50{curve}V50z");
    let dots: String = swings.iter().filter_map(|&step| Some(format!("M{step} {}h0", heights.get(step)?))).collect();
    let width = length.max(&1);
    html! {
        <div class="graph" role="img" aria-label={lang.say(GRAPH)}>
            // Each half shows the part of the same area that lies on its side of the middle.
            for (side, top) in [("X", 0), ("O", 50)] {
                <div data-side={side}>
                    <svg viewBox={format!("0 {top} {width} 50")} preserveAspectRatio="none"><path d={area.clone()} /></svg>
                </div>
            }
            <svg class="over" viewBox={format!("0 0 {width} 100")} preserveAspectRatio="none">
                <path d={format!("M{step} 0V100")} />
                <path class="swings" d={dots} />
            </svg>
        </div>
    }
}
