use std::rc::Rc;

use language::phrases;
use minesweeper::records::Category;
use minesweeper::{Preset, Stats};
use yew::prelude::*;

use super::chart::Chart;
use super::words;
use crate::components::{Button, Dialog, Facts, Icon, Look, PageLink, Segmented, Switch, Text};
use crate::hooks::use_language;
use crate::pages::minesweeper::state::{Msg, Records, ReviewMsg, UiMsg};
use crate::platform::clock;
use crate::route::Route;
use crate::store::{Dispatch, use_send};
use crate::words::{NO_GUESS, RECORDS, WON, YOUR_GAMES, exact_time};

phrases! {
    PLAYED: "Played", "게임";
    STREAK: "Streak", "연승";
    LONGEST: "Best streak", "최다 연승";
    BEST: "Best times", "최고 기록";
    NONE_YET:
        "No times yet. Win a game without help to set one.",
        "아직 기록이 없습니다. 도움 없이 이기면 기록이 남습니다.";
    DETAILS: "{0} 3BV/s\n{1}", "{0} 3BV/s\n{1}";
    WATCH_TIME: "Watch replay of {0}", "{0} 기록 다시 보기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub records: Rc<Records>,
    pub on_close: Callback<()>,
}

#[component]
pub fn RecordsDialog(Props { records, on_close }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let show = |category| UiMsg::ShowRecords(Some(category));
    let category = records.category;
    let totals =
        [(PLAYED, records.played), (WON, records.won), (STREAK, records.streak), (LONGEST, records.longest_streak)];
    let best_times = records.best.iter().map(|best| {
        let time = exact_time(best.millis);
        let speed = Stats { millis: best.millis, bbbv: best.bbbv, solved: best.bbbv, clicks: 0 }.speed_in_hundredths();
        let details = lang.fill(DETAILS, &[&words::hundredths(speed), &clock::format_date(best.date, lang.tag())]);
        let watch = best.replay.map(|id| send.on(ReviewMsg::WatchKept(id)));
        html! {
            <li>
                <b><Text value={time.clone()} /></b>
                <small><Text value={details} /></small>
                <Button
                    look={Look::Icon} icon="play" label={lang.fill(WATCH_TIME, &[&time])}
                    disabled={watch.is_none()} on_press={watch.unwrap_or_default()}
                />
            </li>
        }
    });
    html! {
        <Dialog title={lang.say(RECORDS)} class="wide" {on_close}>
            <div class="field-row">
                <Segmented label={lang.say(words::LEVEL)}>
                    for preset in Preset::ALL {
                        <Button
                            look={Look::Segment} label={words::preset(lang, preset)} pressed={preset == category.preset}
                            on_press={send.on(show(Category { preset, ..category }))}
                        />
                    }
                </Segmented>
                <Switch
                    label={lang.say(NO_GUESS)} on={category.no_guess}
                    on_toggle={send.on(show(Category { no_guess: !category.no_guess, ..category }))}
                />
            </div>
            <Facts facts={totals.map(|(name, total)| (name, total.to_string())).to_vec()} />
            <Chart times={records.times.clone()} />
            <h3>{ lang.say(BEST) }</h3>
            if records.best.is_empty() {
                <p>{ lang.say(NONE_YET) }</p>
            } else {
                <ol class="best-times">{ for best_times }</ol>
            }
            <PageLink class="button quiet" to={Route::Games}>{ lang.say(YOUR_GAMES) }<Icon name="next" /></PageLink>
        </Dialog>
    }
}
