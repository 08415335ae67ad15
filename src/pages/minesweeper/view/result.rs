//! What the result modal says about a game of minesweeper.

use minesweeper::solver::Answer;
use minesweeper::{Game, Mode, MoveKind, Phase, Stats};
use yew::prelude::*;

use super::{explain, words};
use crate::components::{Button, Facts, Look, ResultModal, Text, Tone};
use crate::hooks::use_language;
use crate::language::{Language, Phrase, phrases};
use crate::pages::minesweeper::state::{Ending, Inquiry, Msg, Progress, ReviewMsg, SetupMsg, UiMsg};
use crate::store::{Dispatch, use_send};
use crate::words::exact_time;

phrases! {
    WON: "You won", "승리했습니다";
    LOST: "You lost", "패배했습니다";
    BEST_TIME: "New best time", "최고 기록 경신";
    ASSISTED: "Assisted", "도움받음";
    BY_CHORD: "You chorded beside a wrong flag. {0}", "틀린 깃발 옆에서 주변을 열었습니다. {0}";
    BBBV: "3BV", "3BV";
    SPEED: "3BV/s", "3BV/s";
    CLICKS: "Clicks", "클릭";
    EFFICIENCY: "Efficiency", "효율";
    SHARE: "Share", "공유";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub ending: Ending,
    pub on_close: Callback<()>,
}

#[component]
pub fn GameResult(Props { game, ending, on_close }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let stats = use_memo(game.clone(), Game::stats);

    let level = game.config().preset().map_or(lang.say(words::CUSTOM), |preset| words::preset(lang, preset));
    let badges = [
        (true, level, Tone::Neutral),
        (game.mode() == Mode::NoGuess, lang.say(words::NO_GUESS), Tone::Neutral),
        (game.is_assisted(), lang.say(ASSISTED), Tone::Neutral),
        (ending.is_best_time, lang.say(BEST_TIME), Tone::Good),
    ];
    let actions = html! {
        <>
            <Button look={Look::Quiet} icon="history" label={lang.say(words::WATCH)} on_press={send.on(ReviewMsg::Watch)} />
            <Button look={Look::Quiet} icon="restart" label={lang.say(words::RETRY)} on_press={send.on(ReviewMsg::Retry)} />
            <Button look={Look::Quiet} icon="share" label={lang.say(SHARE)} on_press={send.on(UiMsg::ShowShare)} />
        </>
    };
    let won = game.phase() == Phase::Won;
    let (outcome, tone, emblem) = if won { (WON, Tone::Good, "trophy") } else { (LOST, Tone::Bad, "mine") };
    html! {
        <ResultModal
            outcome={lang.say(outcome)} {tone} {emblem} {actions}
            on_play_again={send.on(SetupMsg::NewGame)} {on_close}
        >
            <p class="badges">
                for (_, words, tone) in badges.into_iter().filter(|&(shown, ..)| shown) {
                    <span class="badge" data-tone={tone.name()}>{ words }</span>
                }
            </p>
            if let Some(stats) = *stats {
                <div class="headline"><Facts facts={vec![(words::TIME, exact_time(stats.millis))]} /></div>
                <Facts facts={figures(stats)} />
            }
            if let Some(inquiry) = &ending.verdict {
                <p class="verdict" aria-live="polite"><Text value={verdict(lang, game, inquiry)} /></p>
            }
        </ResultModal>
    }
}

/// Empty until the solver has answered.
fn verdict(lang: Language, game: &Game, inquiry: &Inquiry) -> String {
    let judged = match inquiry.answer() {
        Some(Answer::Review(judgements)) => judgements.first(),
        _ if inquiry.progress == Progress::Failed => return lang.say(explain::SOLVER_FAILED).into(),
        _ => None,
    };
    let Some(&judged) = judged else { return String::new() };
    let verdict = explain::judgement(lang, game.config().size(), judged);
    let by_chord = game.moves().last().is_some_and(|last| last.kind == MoveKind::Chord);
    if by_chord { lang.fill(BY_CHORD, &[&verdict]) } else { verdict }
}

fn figures(stats: Stats) -> Vec<(&'static Phrase, String)> {
    let bbbv =
        if stats.solved == stats.bbbv { stats.bbbv.to_string() } else { format!("{}/{}", stats.solved, stats.bbbv) };
    vec![
        (BBBV, bbbv),
        (SPEED, words::hundredths(stats.speed_in_hundredths())),
        (CLICKS, stats.clicks.to_string()),
        (EFFICIENCY, format!("{}%", stats.efficiency().unwrap_or(0))),
    ]
}
