use std::fmt::Write;

use yew::prelude::*;

use crate::components::Text;
use crate::hooks::use_language;
use crate::pages::games::state::chart::{self, Bar};
use crate::platform::clock;
use crate::words;

/// The plot is this wide and this high, and is stretched to its place.
const SIDE: u64 = 600;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Oldest first.
    pub bars: Vec<Bar>,
    pub caption: AttrValue,
}

#[component]
pub fn Chart(Props { bars, caption }: &Props) -> Html {
    let lang = use_language();
    let (Some(first), Some(last)) = (bars.first(), bars.last()) else {
        return Html::default();
    };
    let ticks = chart::ticks(bars);
    let mut dates = vec![
        clock::format_day(first.date, lang.tag()),
        clock::format_day(last.date, lang.tag()),
    ];
    dates.dedup();
    html! {
        <figure class="chart">
            <div class="upright-axis" aria-hidden="true">
                for &tick in &ticks {
                    <Text value={words::clock(tick)} />
                }
            </div>
            <svg
                viewBox={format!("0 0 {SIDE} {SIDE}")} preserveAspectRatio="none" aria-hidden="true"
            >
                <path d={shape(bars, false, ticks[0])} />
                <path class="best" d={shape(bars, true, ticks[0])} />
            </svg>
            <div class="level-axis">
                for date in dates {
                    <Text value={date} />
                }
            </div>
            <figcaption><Text value={caption} /></figcaption>
        </figure>
    }
}

/// A line for each bar that is a best time, or for each that is not, in the middle of its share of
/// the width.
fn shape(bars: &[Bar], is_best: bool, top: u32) -> String {
    let mut path = String::new();
    for (index, bar) in (0..).zip(bars).filter(|(_, bar)| bar.is_best == is_best) {
        let middle = (2 * index + 1) * SIDE / (2 * bars.len() as u64);
        let height = u64::from(bar.millis) * SIDE / u64::from(top);
        _ = write!(path, "M{middle} {SIDE}v-{height}");
    }
    path
}
