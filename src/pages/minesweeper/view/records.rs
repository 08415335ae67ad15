use std::rc::Rc;

use language::{Language, phrases};
use minesweeper::records::Category;
use minesweeper::{Preset, Stats};
use yew::prelude::*;

use super::chart::{Chart, Measure};
use super::words;
use crate::components::{Button, Dialog, Facts, Icon, Look, PageLink, Segmented, Switch, Text};
use crate::hooks::use_language;
use crate::pages::minesweeper::state::{Losses, Msg, Records, RewindMsg, SetupMsg, UiMsg};
use crate::platform::clock;
use crate::route::Route;
use crate::store::{Dispatch, use_send};
use crate::words::{NO_GUESS, RECORDS, WON, YOUR_GAMES, exact_time};

phrases! {
    PLAYED: "Played", "게임";
    WIN_RATE: "Win rate", "승률";
    STREAK: "Streak", "연승";
    LONGEST: "Best streak", "최다 연승";
    BEST: "Best times", "최고 기록";
    NONE_YET:
        "No times yet. Win a game without help to set one.",
        "아직 기록이 없습니다. 도움 없이 이기면 기록이 남습니다.";
    DETAILS: "{0} 3BV/s\n{1}", "{0} 3BV/s\n{1}";
    WATCH_TIME: "Watch replay of {0}", "{0} 기록 다시 보기";
    RACE_TIME: "Race against {0}", "{0} 기록과 대결";
    TIMES:
        "Last {0} {0|win|wins}: fastest {1}, slowest {2}",
        "최근 {0}승: 가장 빠른 기록 {1}, 가장 느린 기록 {2}";
    LOSSES: "Why you lost", "패배한 이유";
    MISTAKES: "Mistakes", "실수";
    BAD_LUCK: "Bad luck", "불운";
    UNJUDGED: "Not judged", "판정 없음";
    BY_DAY:
        "Losses on each day. Bad luck is a guess when no cell was safe.",
        "날짜별 패배 수입니다. 불운은 안전한 칸이 없을 때의 찍기입니다.";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub records: Rc<Records>,
    pub losses: Losses,
    pub on_close: Callback<()>,
}

#[component]
pub fn RecordsDialog(Props { records, losses, on_close }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let show = |category| UiMsg::ShowRecords(Some(category));
    let category = records.category;
    let totals = vec![
        (PLAYED, records.played.to_string()),
        (WON, records.won.to_string()),
        (WIN_RATE, records.win_rate().map_or("–".into(), |rate| format!("{rate}%"))),
        (STREAK, records.streak.to_string()),
        (LONGEST, records.longest_streak.to_string()),
    ];
    let causes = [(MISTAKES, losses.mistakes), (BAD_LUCK, losses.bad_luck), (UNJUDGED, losses.unjudged)];
    let best_times = records.best.iter().map(|best| {
        let time = exact_time(best.millis);
        let speed = Stats { millis: best.millis, bbbv: best.bbbv, solved: best.bbbv, clicks: 0 }.speed_in_hundredths();
        let details = lang.fill(DETAILS, &[&words::hundredths(speed), &clock::format_day(best.date, lang.tag())]);
        let actions = [
            ("play", WATCH_TIME, best.replay.map(|id| send.on(RewindMsg::OpenKept(id)))),
            ("stopwatch", RACE_TIME, best.replay.map(|id| send.on(SetupMsg::Race(id)))),
        ];
        html! {
            <li>
                <b>
                    <Text value={time.clone()} />
                    if best.is_no_flag_win {
                        <Text value={lang.say(words::NO_FLAGS)} />
                    }
                </b>
                <small><Text value={details} /></small>
                for (icon, name, action) in actions {
                    <Button
                        look={Look::Icon} {icon} label={lang.fill(name, &[&time])}
                        disabled={action.is_none()} on_press={action.unwrap_or_default()}
                    />
                }
            </li>
        }
    });
    html! {
        <Dialog title={lang.say(RECORDS)} class="wide records" {on_close}>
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
            <Facts facts={totals} />
            <Chart bars={records.times.clone()} measure={Measure::Time} caption={times_caption(lang, records)} />
            if !losses.days.is_empty() {
                <h3>{ lang.say(LOSSES) }</h3>
                <div class="losses">
                    <Facts facts={causes.into_iter().map(|(name, count)| (name, count.to_string())).collect::<Vec<_>>()} />
                    <Chart bars={losses.days.clone()} measure={Measure::Count} caption={lang.say(BY_DAY)} />
                </div>
            }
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

fn times_caption(lang: Language, records: &Records) -> String {
    let times = records.times.iter().map(|bar| bar.heights[0]);
    let (fastest, slowest) = (times.clone().min().unwrap_or(0), times.max().unwrap_or(0));
    lang.fill(TIMES, &[&records.times.len(), &exact_time(fastest), &exact_time(slowest)])
}
