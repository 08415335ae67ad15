//! The line under the board: the most pressing thing there is to say.

use minesweeper::{Board, Game, Mode, Phase};
use yew::prelude::*;

use super::drawing::tone;
use super::explain;
use super::findings::Findings;
use super::solver::{Solving, progress};
use crate::components::{Tone, notice, send};
use crate::language::{Language, phrases};
use crate::pages::minesweeper::text;
use crate::pages::minesweeper::view::{Command, View};

phrases! {
    THINKING: "Thinking…", "생각하는 중…";
    REVIEWING: "Judging each dig…", "수를 판정하는 중…";
    EXACT_ODDS: "The exact chance of a mine, in percent.", "각 칸이 지뢰일 정확한 확률(%)입니다.";
    ESTIMATED_ODDS:
        "Too tangled to count exactly: 0 and 100 are proven, the rest are estimates.",
        "정확히 계산하기에는 너무 복잡합니다. 0과 100은 확실하고 나머지는 추정치입니다.";
    ODDS_LATER: "The odds appear after the first dig.", "확률은 첫 칸을 연 뒤부터 표시됩니다.";
    START_HERE: "Start at the marked cell, {0}.", "표시된 칸({0})에서 시작하세요.";
    UNPROTECTED:
        "This board is fixed, so the first dig can hit a mine.",
        "정해진 판이므로 첫 칸에서도 지뢰를 밟을 수 있습니다.";
    MOUSE_TIP: "Click to dig. Right-click to flag.", "클릭해서 열고, 오른쪽 클릭으로 깃발을 꽂으세요.";
    TOUCH_TIP: "Tap to dig. Hold to flag.", "탭해서 열고, 길게 눌러 깃발을 꽂으세요.";
}

pub fn advice(
    lang: Language,
    game: &Game,
    board: &Board,
    view: &View,
    findings: &Findings,
    run: &Callback<Command>,
) -> Html {
    let Findings { hinting, counting, judging, .. } = findings;
    if [hinting, counting, judging].contains(&&Solving::Failed) {
        notice::error(lang.say(explain::SOLVER_FAILED))
    } else if let Some(hint) = findings.hint() {
        line(&explain::hint(lang, board, hint))
    } else if findings.odds().is_some_and(|odds| !odds.exact) {
        line(lang.say(ESTIMATED_ODDS))
    } else if let &Solving::Working(percent) = judging {
        progress(lang, REVIEWING, percent, send(run, Command::ClearView))
    } else if [hinting, counting].contains(&&Solving::Working(None)) {
        progress(lang, THINKING, None, send(run, Command::CancelSolving))
    } else if let Some(judged) = findings.judged() {
        line(&explain::judgement(lang, board.size(), judged))
    } else if view.review.is_some() {
        let count = |wanted| findings.judgements().iter().filter(|judged| tone(judged.verdict) == wanted).count();
        line(&explain::summary(lang, [Tone::Good, Tone::Neutral, Tone::Bad].map(count)))
    } else if view.odds {
        line(lang.say(if findings.opening.is_some() { ODDS_LATER } else { EXACT_ODDS }))
    } else if game.phase() == Phase::Ready {
        welcome(lang, game)
    } else {
        Html::default()
    }
}

fn line(words: &str) -> Html {
    html! { <p>{ words }</p> }
}

fn welcome(lang: Language, game: &Game) -> Html {
    match (game.mode(), game.starting_cell()) {
        (Mode::Known, Some(cell)) => line(&lang.fill(START_HERE, &[&text::place(lang, game.config().size(), cell)])),
        (Mode::Known, None) => line(lang.say(UNPROTECTED)),
        _ => html! {
            <p>
                <span class="for-mouse">{ lang.say(MOUSE_TIP) }</span>
                <span class="for-touch">{ lang.say(TOUCH_TIP) }</span>
            </p>
        },
    }
}
