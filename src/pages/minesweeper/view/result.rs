//! What the result modal says about a game of minesweeper.

use language::{Phrase, phrases};
use minesweeper::{Game, Phase, Stats};
use yew::prelude::*;

use super::field::Facing;
use super::{explain, words};
use crate::components::{Button, Facts, Look, PageLink, ResultModal, Tone};
use crate::hooks::{use_frame, use_language};
use crate::library::kinds::minesweeper::Level;
use crate::pages::minesweeper::state::{Ending, Msg, ReviewMsg, SetupMsg, UiMsg};
use crate::route::Route;
use crate::store::{Dispatch, use_send};
use crate::words::{RECORDS, exact_time};

phrases! {
    WON: "You won", "승리했습니다";
    LOST: "You lost", "패배했습니다";
    SHOW_WHY: "Show why", "이유 보기";
    NEW_TO_IT: "New to minesweeper? Learn it", "처음인가요? 배워 보세요";
    ASSISTED: "Assisted", "도움받음";
    DETAILS: "Details", "자세히";
    BBBV: "3BV", "3BV";
    SPEED: "3BV/s", "3BV/s";
    CLICKS: "Clicks", "클릭";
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
        ("bulb", SHOW_WHY, Msg::from(ReviewMsg::ShowWhy)),
        ("history", words::WATCH, ReviewMsg::Watch.into()),
        ("restart", words::RETRY, ReviewMsg::Retry.into()),
        ("share", words::SHARE, UiMsg::ShowShare.into()),
    ];
    let actions = html! {
        for (icon, name, msg) in actions.into_iter().skip(won.into()) {
            <Button look={Look::Quiet} {icon} label={lang.say(name)} on_press={send.on(msg)} />
        }
    };
    let mut about = format!("{} · {}", lang.say(DETAILS), words::level(lang, Level::of(game)));
    if game.is_assisted() {
        about = format!("{about} · {}", lang.say(ASSISTED));
    }
    let (outcome, tone, emblem) = if won { (WON, Tone::Good, "trophy") } else { (LOST, Tone::Bad, "mine") };
    html! {
        <ResultModal
            outcome={lang.say(outcome)} story={explain::ending(lang, *facing, ending)} {tone} {emblem} {subject} {actions}
            on_play_again={send.on(SetupMsg::NewGame)} on_close={send.on(UiMsg::CloseDialog)}
        >
            if *offers_lessons {
                <PageLink class="button quiet" to={Route::Learn}>{ lang.say(NEW_TO_IT) }</PageLink>
            }
            <details>
                <summary>{ about }</summary>
                <div class="folded">
                    <Facts facts={game.stats().map(figures).unwrap_or_default()} />
                    <Button look={Look::Quiet} icon="trophy" label={lang.say(RECORDS)} on_press={send.on(UiMsg::ShowRecords(None))} />
                </div>
            </details>
        </ResultModal>
    }
}

fn figures(stats: Stats) -> Vec<(&'static Phrase, String)> {
    let bbbv =
        if stats.solved == stats.bbbv { stats.bbbv.to_string() } else { format!("{}/{}", stats.solved, stats.bbbv) };
    vec![
        (words::TIME, exact_time(stats.millis)),
        (BBBV, bbbv),
        (SPEED, words::hundredths(stats.speed_in_hundredths())),
        (CLICKS, stats.clicks.to_string()),
        (EFFICIENCY, format!("{}%", stats.efficiency().unwrap_or(0))),
    ]
}
