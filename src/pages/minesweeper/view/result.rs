//! What the result modal says about a game of minesweeper.

use calendar::Day;
use language::{Language, Phrase, phrases};
use minesweeper::{Clicks, Finish, Game, Occasion, Phase, Stats};
use yew::prelude::*;

use super::thumbnail::order_of_clearing;
use super::{daily, race, story, words};
use crate::components::{Button, CopyLink, Facts, Look, PageLink, ResultModal, Text};
use crate::hooks::{SendExt, use_send, use_site_context};
use crate::library::kinds::minesweeper::Level;
use crate::pages::minesweeper::state::{Ending, Msg, RewindMsg, SetupMsg, UiMsg, link};
use crate::route::Route;
use crate::words::{RECORDS, clock, exact_time};

phrases! {
    WON: "You won", "승리했습니다";
    LOST: "You lost", "패배했습니다";
    RACE_OVER: "Race over", "대결 종료";
    UNIT: "s", "초";
    NEW_TO_IT: "New to minesweeper? Learn it", "처음인가요? 배워 보세요";
    SEND_BACK: "Send back", "답장 보내기";
    DAY_BEFORE: "The day before", "전날의 판";
    BBBV: "3BV", "3BV";
    SPEED: "3BV/s", "3BV/s";
    CLICKS: "Clicks", "클릭";
    LEFT: "Left", "왼쪽";
    RIGHT: "Right", "오른쪽";
    CHORD: "Chord", "주변 열기";
    WASTED: "Wasted", "헛클릭";
    ESTIMATE: "Est. time", "예상 시간";
    EFFICIENCY: "Efficiency", "효율";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub ending: Ending,
    pub day_streak: u32,
    pub is_more_open: bool,
}

#[component]
pub fn GameResult(
    Props {
        game,
        ending,
        day_streak,
        is_more_open,
    }: &Props,
) -> Html {
    let site = use_site_context();
    let lang = site.lang;
    let send = use_send::<Msg>();
    let won = game.phase() == Phase::Won;
    let outcome = lang.say(match ending.finish {
        // "You won" or "You lost" would be true of the board but not of the race.
        Some(Finish::Slower(_) | Finish::Helped) => RACE_OVER,
        Some(Finish::Ahead) if !won => RACE_OVER,
        _ if won => WON,
        _ => LOST,
    });
    let (headline, detail) = match ending.finish {
        Some(finish) => (
            html! { <Text value={race::finish(lang, finish)} /> },
            race::lanes(lang, game),
        ),
        None if won => win(lang, ending),
        None => loss(lang, ending),
    };
    let picture = if won && ending.finish.is_none() {
        order_of_clearing(game, site.is_upright)
    } else {
        Html::default()
    };
    let reply = link::to_board(&Route::Minesweeper.url(), game).filter(|_| is_from_a_friend(game));
    let detail = html! {
        <>
            { detail }
            if let Some(link) = reply {
                <CopyLink
                    look={Look::Quiet} label={SEND_BACK} prefers_sheet=true
                    link={move |()| link.clone()}
                />
            }
        </>
    };
    let action = |icon: &'static str, name, msg: Msg| {
        html! {
            <Button look={Look::Quiet} {icon} label={lang.say(name)} on_press={send.on(msg)} />
        }
    };
    html! {
        <ResultModal
            {outcome} summary={story::line(lang, ending)} {headline} {detail} {picture}
            suggests_rewind={!won} is_more_open={*is_more_open}
            on_rewind={send.on(RewindMsg::Begin { allows_motion: site.allows_motion })}
            on_play_again={send.on(SetupMsg::NewGame)} on_more={send.on(UiMsg::ToggleResultMore)}
            on_close={send.on(UiMsg::CloseDialog)}
        >
            <p><Text value={about(lang, game, ending)} /></p>
            if let Some(stats) = ending.stats {
                <Facts facts={speeds(stats)} />
                <Facts facts={clicks(stats, game.clicks())} />
            }
            if let Some(day) = game.day() {
                { daily::share_button(lang, game, day, *day_streak, Look::Quiet) }
            } else {
                { action("share", words::SHARE, UiMsg::ShowShare.into()) }
            }
            if let Some(day) = game.day().and_then(Day::previous) {
                { action("calendar", DAY_BEFORE, SetupMsg::Daily(day).into()) }
            }
            { action("trophy", RECORDS, UiMsg::ShowRecords.into()) }
            if ending.offers_lessons {
                <PageLink class="button quiet" to={Route::Learn}>{ lang.say(NEW_TO_IT) }</PageLink>
            }
        </ResultModal>
    }
}

fn win(lang: Language, ending: &Ending) -> (Html, Html) {
    let is_best = ending.placing.is_some_and(|placing| placing.rank == 1);
    let is_good_news = is_best || ending.streak.is_some_and(|streak| streak.days > 0);
    let headline = html! {
        <span class="time">
            { words::tenths(ending.millis) }
            <small>{ " " }{ lang.say(UNIT) }</small>
        </span>
    };
    let detail = html! {
        <>
            if let Some(standing) = story::standing(lang, ending) {
                <b class={classes!("badge", is_good_news.then_some("golden"))}>
                    <Text value={standing} />
                </b>
            }
            <Text value={story::speed(lang, ending).unwrap_or_default()} />
        </>
    };
    (headline, detail)
}

fn loss(lang: Language, ending: &Ending) -> (Html, Html) {
    let (headline, detail) = story::loss(lang, ending);
    let streak_that_ended = story::standing(lang, ending)
        .filter(|_| ending.streak.is_some_and(|streak| streak.days > 0));
    let detail = streak_that_ended.unwrap_or(detail);
    (
        html! { <Text value={headline} /> },
        html! { <Text value={detail} /> },
    )
}

/// Such as "Expert · No flags · 1.204 s behind your best".
fn about(lang: Language, game: &Game, ending: &Ending) -> String {
    let mut parts = vec![words::level(lang, Level::of(game))];
    parts.extend(game.had_help().then(|| lang.say(words::ASSISTED).into()));
    parts.extend(
        game.is_no_flag_win()
            .then(|| lang.say(words::NO_FLAGS).into()),
    );
    parts.extend(story::gap_to_best(lang, ending));
    parts.join(" · ")
}

fn is_from_a_friend(game: &Game) -> bool {
    matches!(game.occasion(), Occasion::Challenge(_))
        && !game.rival().is_some_and(|rival| rival.is_own)
}

fn speeds(stats: Stats) -> Vec<(&'static Phrase, String)> {
    let mut facts = vec![(words::TIME, exact_time(stats.millis))];
    if stats.solved == stats.bbbv {
        facts.push((BBBV, stats.bbbv.to_string()));
    } else {
        facts.push((ESTIMATE, stats.estimated_millis().map_or("–".into(), clock)));
        facts.push((BBBV, format!("{}/{}", stats.solved, stats.bbbv)));
    }
    facts.push((SPEED, words::hundredths(stats.speed_in_hundredths())));
    facts.push((EFFICIENCY, format!("{}%", stats.efficiency().unwrap_or(0))));
    facts
}

fn clicks(
    stats: Stats,
    Clicks {
        left,
        right,
        chord,
        wasted,
    }: Clicks,
) -> Vec<(&'static Phrase, String)> {
    let counts = [
        (CLICKS, stats.clicks),
        (LEFT, left),
        (RIGHT, right),
        (CHORD, chord),
        (WASTED, wasted),
    ];
    counts
        .into_iter()
        .map(|(name, count)| (name, count.to_string()))
        .collect()
}
