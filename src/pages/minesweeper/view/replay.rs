use minesweeper::solver::{Judgement, Verdict};
use yew::prelude::*;

use crate::components::{Timeline, TimelineMark, Tone};
use crate::pages::minesweeper::state::{Msg, Review, ReviewMsg};
use crate::store::use_send;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub review: Review,
}

/// The timeline, with a mark for each judged dig.
#[component]
pub fn ReplayTimeline(Props { review }: &Props) -> Html {
    let send = use_send::<Msg>();
    let marks =
        use_memo(review.judging.clone(), |_| review.judgements().unwrap_or_default().iter().map(mark).collect());
    html! {
        <Timeline
            step={review.step} length={review.game().moves().len()} playback={review.playback} {marks}
            autofocus={review.playback.is_playing()}
            on_transport={send.reform(|transport| Msg::Review(ReviewMsg::Transport(transport)))}
        />
    }
}

fn mark(judged: &Judgement) -> TimelineMark {
    let tone = match judged.verdict {
        Verdict::Safe => Tone::Good,
        Verdict::ForcedGuess | Verdict::Unclear => Tone::Neutral,
        Verdict::NeedlessGuess { .. } | Verdict::ProvableMine => Tone::Bad,
    };
    TimelineMark { step: judged.number, tone }
}
