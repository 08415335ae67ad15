use yew::prelude::*;

use crate::language::{Language, phrases};
use crate::pages::minesweeper::text;

const RECENT: usize = 30;
const HEIGHT: u64 = 100;

phrases! {
    CAPTION:
        "Last {0} {0|win|wins}: fastest {1}, slowest {2}",
        "최근 {0}승: 가장 빠른 기록 {1}, 가장 느린 기록 {2}";
}

/// A bar for each recent time, oldest first. The caption says what the bars show.
pub fn view(lang: Language, times: &[u32]) -> Option<Html> {
    let recent = &times[times.len().saturating_sub(RECENT)..];
    let (&fastest, &slowest) = (recent.iter().min()?, recent.iter().max()?);
    let bars = |wanted: &dyn Fn(u32) -> bool| -> String {
        let height = |time| 2 + u64::from(time) * (HEIGHT - 2) / u64::from(slowest.max(1));
        let bars = recent.iter().enumerate().filter(|&(_, &time)| wanted(time));
        bars.map(|(index, &time)| format!("M{index}.5 {HEIGHT}v-{}", height(time))).collect()
    };
    let caption = lang.fill(CAPTION, &[&recent.len(), &text::clock(fastest), &text::clock(slowest)]);
    Some(html! {
        <figure class="chart">
            <svg viewBox={format!("0 0 {RECENT} {HEIGHT}")} preserveAspectRatio="none" aria-hidden="true">
                <path d={bars(&|time| time != fastest)} />
                <path class="fastest" d={bars(&|time| time == fastest)} />
            </svg>
            <figcaption>{ caption }</figcaption>
        </figure>
    })
}
