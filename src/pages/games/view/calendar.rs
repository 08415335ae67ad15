use calendar::Day;
use language::{Language, phrases};
use yew::prelude::*;

use super::short_time;
use crate::components::{Button, Facts, Look, Text};
use crate::hooks::{SendExt, use_language, use_send};
use crate::library::DayResult;
use crate::pages::games::state::{Calendar, Msg};
use crate::platform::clock;
use crate::words;

phrases! {
    STREAK: "Streak", "연속";
    BEST_STREAK: "Best streak", "최고 연속";
    DAYS: "{0} {0|day|days}", "{0}일";
    EARLIER: "Earlier month", "이전 달";
    LATER: "Later month", "다음 달";
    WEEKDAYS: "M T W T F S S", "월 화 수 목 금 토 일";
    BEGUN: "Unfinished", "진행 중";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub calendar: Calendar,
}

/// The daily board's streaks, and one month of its results.
#[component]
pub fn Month(Props { calendar }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let days = |count: u32| lang.fill(DAYS, &[&count]);
    let streaks = vec![
        (STREAK, days(calendar.days.streak(calendar.today))),
        (BEST_STREAK, days(calendar.days.best_streak())),
    ];
    let month = clock::format_month(u64::from(calendar.month.0) * Day::MILLIS, lang.tag());
    html! {
        <section class="panel calendar">
            <h2>{ lang.say(words::DAILY) }</h2>
            <Facts facts={streaks} />
            <div class="month">
                <h3 aria-live="polite"><Text value={month} /></h3>
                if calendar.has_earlier() || calendar.has_later() {
                    <Button
                        look={Look::Icon} icon="previous" label={lang.say(EARLIER)}
                        disabled={!calendar.has_earlier()} on_press={send.on(Msg::EarlierMonth)}
                    />
                    <Button
                        look={Look::Icon} icon="next" label={lang.say(LATER)}
                        disabled={!calendar.has_later()} on_press={send.on(Msg::LaterMonth)}
                    />
                }
            </div>
            <div class="days">
                for letter in lang.say(WEEKDAYS).split(' ') {
                    <small aria-hidden="true"><Text value={letter} /></small>
                }
                for (day, result) in calendar.results() {
                    { one_day(lang, day, result, calendar.today) }
                }
            </div>
        </section>
    }
}

/// A screen reader hears only the days that were played.
fn one_day(lang: Language, day: Day, result: Option<DayResult>, today: Day) -> Html {
    let (look, words) = match result {
        None => (if day > today { "future" } else { "missed" }, None),
        Some(DayResult::Begun) => ("begun", Some(lang.say(BEGUN).to_owned())),
        Some(DayResult::Lost) => ("lost", Some(lang.say(words::LOST).to_owned())),
        Some(DayResult::Won { had_help: true, .. }) => {
            ("helped", Some(lang.say(words::ASSISTED).to_owned()))
        }
        Some(DayResult::Won { millis, .. }) => (
            "won",
            Some(format!("{} {}", lang.say(words::WON), short_time(millis))),
        ),
    };
    let name = words.map(|words| format!("{day}: {words}"));
    html! {
        <span
            key={day.0} class={classes!("day", look, (day == today).then_some("today"))}
            ~style={format!("grid-column:{}", day.weekday() + 1)}
            role={name.is_some().then_some("img")} aria-hidden={name.is_none().then_some("true")}
            aria-label={name.clone()} title={name}
        >
            { day.day_of_month() }
        </span>
    }
}
