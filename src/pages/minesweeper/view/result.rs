//! What the result modal says about a game of minesweeper.

use language::{Phrase, phrases};
use minesweeper::{Clicks, Day, Finish, Game, Occasion, Phase, Stats};
use yew::prelude::*;

use super::field::Facing;
use super::{daily, explain, race, words};
use crate::components::{Button, CopyLink, Facts, Look, PageLink, ResultModal, Tone};
use crate::hooks::{use_frame, use_language};
use crate::library::kinds::minesweeper::Level;
use crate::pages::minesweeper::state::{Ending, Msg, ReviewMsg, SetupMsg, UiMsg, link};
use crate::route::Route;
use crate::store::{Dispatch, use_send};
use crate::words::{RECORDS, clock, exact_time};

phrases! {
    WON: "You won", "승리했습니다";
    LOST: "You lost", "패배했습니다";
    RACE_OVER: "Race over", "대결 종료";
    SHOW_WHY: "Show why", "이유 보기";
    NEW_TO_IT: "New to minesweeper? Learn it", "처음인가요? 배워 보세요";
    SEND_BACK: "Send back", "답장 보내기";
    DAY_BEFORE: "The day before", "전날의 판";
    DETAILS: "Details", "자세히";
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
    pub facing: Facing,
    pub ending: Ending,
    pub offers_lessons: bool,
}

#[component]
pub fn GameResult(Props { game, facing, ending, offers_lessons }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let subject = use_frame().cursor;
    let won = game.phase() == Phase::Won;
    let actions = [
        ("bulb", SHOW_WHY, ReviewMsg::ShowWhy),
        ("history", words::WATCH, ReviewMsg::Watch),
        ("restart", words::RETRY, ReviewMsg::Retry),
    ];
    let reply = link::to_board(&Route::Minesweeper.url(), game).filter(|_| is_from_a_friend(game));
    let actions = html! {
        <>
            for (icon, name, msg) in actions.into_iter().skip(won.into()) {
                <Button look={Look::Quiet} {icon} label={lang.say(name)} on_press={send.on(msg)} />
            }
            if let Some(day) = game.day() {
                { daily::share_button(lang, game, day, ending.streak, Look::Quiet) }
            } else if let Some(link) = reply {
                <CopyLink look={Look::Quiet} label={SEND_BACK} prefers_sheet=true link={move |()| link.clone()} />
            } else {
                <Button look={Look::Quiet} icon="share" label={lang.say(words::SHARE)} on_press={send.on(UiMsg::ShowShare)} />
            }
        </>
    };
    let mut about = format!("{} · {}", lang.say(DETAILS), words::level(lang, Level::of(game)));
    for (mark, applies) in [(words::ASSISTED, game.had_help()), (words::NO_FLAGS, game.is_no_flag_win())] {
        if applies {
            about = format!("{about} · {}", lang.say(mark));
        }
    }
    let (outcome, tone, emblem) = match ending.finish {
        // The board and the race have gone different ways.
        Some(Finish::Slower(_)) => (RACE_OVER, Tone::Neutral, "stopwatch"),
        Some(Finish::Further) if !won => (RACE_OVER, Tone::Neutral, "stopwatch"),
        _ if won => (WON, Tone::Good, "trophy"),
        _ => (LOST, Tone::Bad, "mine"),
    };
    html! {
        <ResultModal
            outcome={lang.say(outcome)} story={explain::ending(lang, *facing, ending)} {tone} {emblem} {subject} {actions}
            on_play_again={send.on(SetupMsg::NewGame)} on_close={send.on(UiMsg::CloseDialog)}
        >
            { race::lanes(lang, game) }
            if *offers_lessons {
                <PageLink class="button quiet" to={Route::Learn}>{ lang.say(NEW_TO_IT) }</PageLink>
            }
            <details>
                <summary>{ about }</summary>
                <div class="folded">
                    if let Some(stats) = game.stats() {
                        <Facts facts={speeds(stats)} />
                        <Facts facts={clicks(stats, game.clicks())} />
                    }
                    if let Some(day) = game.day().and_then(Day::previous) {
                        <Button look={Look::Quiet} icon="calendar" label={lang.say(DAY_BEFORE)} on_press={send.on(SetupMsg::Daily(day))} />
                    }
                    <Button look={Look::Quiet} icon="trophy" label={lang.say(RECORDS)} on_press={send.on(UiMsg::ShowRecords(None))} />
                </div>
            </details>
        </ResultModal>
    }
}

fn is_from_a_friend(game: &Game) -> bool {
    matches!(game.occasion(), Occasion::Challenge(_)) && !game.rival().is_some_and(|rival| rival.is_own)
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

fn clicks(stats: Stats, Clicks { left, right, chord, wasted }: Clicks) -> Vec<(&'static Phrase, String)> {
    let counts = [(CLICKS, stats.clicks), (LEFT, left), (RIGHT, right), (CHORD, chord), (WASTED, wasted)];
    counts.into_iter().map(|(name, count)| (name, count.to_string())).collect()
}
