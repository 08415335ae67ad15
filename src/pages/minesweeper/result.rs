//! What the result modal says about a game of minesweeper.

use std::rc::Rc;

use minesweeper::formats::write_game;
use minesweeper::solver::{Answer, Question};
use minesweeper::{Game, Mode, MoveKind, Phase, Stats};
use yew::prelude::*;

use super::assist::{Solving, explain, use_solver};
use super::text;
use super::view::{Command, Panel};
use crate::components::{Button, ResultModal, Tone, facts, send};
use crate::language::{Language, phrases, use_language};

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
    pub is_best: bool,
    pub run: Callback<Command>,
}

#[component]
pub fn GameResult(Props { game, is_best, run }: &Props) -> Html {
    let lang = use_language();
    let won = game.phase() == Phase::Won;
    let question = (!won)
        .then(|| Rc::new(Question::Review { game: write_game(game), skip: game.moves().len().saturating_sub(1) }));
    let solving = use_solver(question);
    let verdict = match (&solving, solving.answer()) {
        (_, Some(Answer::Review(judged))) => {
            judged.first().map(|&last| explain::judgement(lang, game.config().size(), last))
        }
        (Solving::Failed, _) => Some(lang.say(explain::SOLVER_FAILED).into()),
        _ => None,
    };
    let by_chord = game.moves().last().is_some_and(|last| last.kind == MoveKind::Chord);
    let verdict = verdict.map(|verdict| if by_chord { lang.fill(BY_CHORD, &[&verdict]) } else { verdict });
    let stats = use_memo(game.clone(), Game::stats);

    let level = game.config().preset().map_or(lang.say(text::CUSTOM), |preset| text::preset(lang, preset));
    let badges = [
        (true, level, Tone::Neutral),
        (game.mode() == Mode::NoGuess, lang.say(text::NO_GUESS), Tone::Neutral),
        (game.is_assisted(), lang.say(ASSISTED), Tone::Neutral),
        (*is_best && !game.is_assisted(), lang.say(BEST_TIME), Tone::Good),
    ];
    let badges = badges
        .into_iter()
        .filter(|&(shown, ..)| shown)
        .map(|(_, words, tone)| html! { <span class="badge" data-tone={tone.name()}>{ words }</span> });
    let details = html! {
        <>
            <p class="badges">{ for badges }</p>
            { stats.map(|stats| figures(lang, stats)).unwrap_or_default() }
            if !won {
                <p class="verdict" aria-live="polite">{ verdict.unwrap_or_default() }</p>
            }
        </>
    };
    let action =
        |icon, name, command| Button::with_icon(icon, lang.say(name)).class("button quiet").on(send(run, command));
    let actions = Html::from_iter([
        action("history", text::WATCH, Command::Watch(None)),
        action("restart", text::RETRY, Command::Retry),
        action("share", SHARE, Command::Show(Some(Panel::Exchange))),
    ]);
    let (outcome, tone, emblem) = if won { (WON, Tone::Good, "trophy") } else { (LOST, Tone::Bad, "mine") };
    html! {
        <ResultModal
            outcome={lang.say(outcome)} {tone} {emblem} {details} {actions}
            on_play_again={send(run, Command::Restart)} on_close={send(run, Command::Show(None))}
        />
    }
}

fn figures(lang: Language, stats: Stats) -> Html {
    let bbbv =
        if stats.solved == stats.bbbv { stats.bbbv.to_string() } else { format!("{}/{}", stats.solved, stats.bbbv) };
    let rest = [
        (lang.say(BBBV), bbbv),
        (lang.say(SPEED), text::hundredths(stats.speed_in_hundredths())),
        (lang.say(CLICKS), stats.clicks.to_string()),
        (lang.say(EFFICIENCY), format!("{}%", stats.efficiency().unwrap_or(0))),
    ];
    let time = [(lang.say(text::TIME), text::exact_time(stats.millis))];
    html! { <><div class="headline">{ facts(&time) }</div>{ facts(&rest) }</> }
}
