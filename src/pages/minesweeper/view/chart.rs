use language::phrases;
use yew::prelude::*;

use crate::components::Text;
use crate::hooks::use_language;
use crate::words;

const RECENT: usize = 30;
const HEIGHT: u64 = 100;

phrases! {
    CAPTION:
        "Last {0} {0|win|wins}: fastest {1}, slowest {2}",
        "최근 {0}승: 가장 빠른 기록 {1}, 가장 느린 기록 {2}";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub times: Vec<u32>,
}

/// A bar for each recent time, oldest first. The caption says what the bars show.
#[component]
pub fn Chart(Props { times }: &Props) -> Html {
    let lang = use_language();
    let recent = &times[times.len().saturating_sub(RECENT)..];
    let (Some(&fastest), Some(&slowest)) = (recent.iter().min(), recent.iter().max()) else {
        return Html::default();
    };
    let bars = |wanted: &dyn Fn(u32) -> bool| -> String {
        let height = |time| 2 + u64::from(time) * (HEIGHT - 2) / u64::from(slowest.max(1));
        let bars = recent.iter().enumerate().filter(|&(_, &time)| wanted(time));
        bars.map(|(index, &time)| format!("M{index}.5 {HEIGHT}v-{}", height(time))).collect()
    };
    let caption = lang.fill(CAPTION, &[&recent.len(), &words::clock(fastest), &words::clock(slowest)]);
    html! {
        <figure class="chart">
            <svg viewBox={format!("0 0 {RECENT} {HEIGHT}")} preserveAspectRatio="none" aria-hidden="true">
                <path d={bars(&|time| time != fastest)} />
                <path class="fastest" d={bars(&|time| time == fastest)} />
            </svg>
            <figcaption><Text value={caption} /></figcaption>
        </figure>
    }
}
