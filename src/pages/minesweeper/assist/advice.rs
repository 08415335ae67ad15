//! Hints, odds and reviews: what they draw on the board, and what they say under it.

use std::rc::Rc;

use minesweeper::formats::write_game;
use minesweeper::solver::{Answer, Hint, Judgement, Position, Question, Reason, Verdict};
use minesweeper::{Board, Face, Game, Mode, Phase};
use yew::prelude::*;

use super::explain;
use super::solver::{Solving, progress, use_solver};
use crate::components::{TimelineMark, Tone, notice, send};
use crate::language::{Language, phrases, use_language};
use crate::pages::minesweeper::field::{Accent, Overlay};
use crate::pages::minesweeper::text;
use crate::pages::minesweeper::view::{Command, Review, View};

phrases! {
    THINKING: "Thinking…", "생각하는 중…";
    REVIEWING: "Judging each dig…", "수를 판정하는 중…";
    EXACT_ODDS: "The exact chance of a mine, in percent.", "각 칸이 지뢰일 정확한 확률(%)입니다.";
    ESTIMATED_ODDS: "Too tangled to count exactly: 0 and 100 are proven, the rest are estimates.", "정확히 계산하기에는 너무 복잡합니다. 0과 100은 확실하고 나머지는 추정치입니다.";
    ODDS_LATER: "The odds appear after the first dig.", "확률은 첫 칸을 연 뒤부터 표시됩니다.";
    START_HERE: "Start at the marked cell, {0}.", "표시된 칸({0})에서 시작하세요.";
    UNPROTECTED: "This board is fixed, so the first dig can hit a mine.", "정해진 판이므로 첫 칸에서도 지뢰를 밟을 수 있습니다.";
    MOUSE_TIP: "Click to dig. Right-click to flag.", "클릭해서 열고, 오른쪽 클릭으로 깃발을 꽂으세요.";
    TOUCH_TIP: "Tap to dig. Hold to flag.", "탭해서 열고, 길게 눌러 깃발을 꽂으세요.";
}

pub struct Assist {
    pub overlay: Rc<Overlay>,
    pub advice: Html,
    pub marks: Rc<Vec<TimelineMark>>,
}

/// `board` is the one on show: the game's own, or a step of the replay.
#[hook]
pub fn use_assist(game: &Game, board: &Rc<Board>, view: &View, run: &Callback<Command>) -> Assist {
    let lang = use_language();
    let review = view.review.as_ref();
    let opening = Hint::opening(game).filter(|_| review.is_none());
    let wants_hint =
        view.hint && !board.phase().is_over() && (review.is_some() || !game.is_paused());
    // The odds know nothing of a first dig that is promised to be safe.
    let wants_odds = view.odds && opening.is_none();

    let questions = use_memo(
        (board.clone(), wants_hint && opening.is_none(), wants_odds),
        |(board, hint, odds)| {
            let position = || Position::from(&**board);
            let flags =
                || board.size().cells().filter(|&cell| board.face(cell) == Face::Flag).collect();
            let hint = hint.then(|| Question::Hint { position: position(), flags: flags() });
            [hint, odds.then(|| Question::Odds(position()))].map(|question| question.map(Rc::new))
        },
    );
    let review_question = use_memo(review.map(|review| review.replay.clone()), |replay| {
        Some(Rc::new(Question::Review { game: write_game(replay.as_ref()?.game()), skip: 0 }))
    });
    let hinting = use_solver(questions[0].clone());
    let counting = use_solver(questions[1].clone());
    let judging = use_solver((*review_question).clone());
    let marks: Rc<Vec<_>> = use_memo(judging.clone(), |judging| {
        judgements(judging)
            .iter()
            .map(|judged| TimelineMark { step: judged.number, tone: tone(judged.verdict) })
            .collect()
    });

    let hint = match hinting.answer() {
        Some(Answer::Hint(hint)) => Some(hint),
        _ => opening.as_ref().filter(|_| wants_hint),
    };
    let odds = if let Some(Answer::Odds(odds)) = counting.answer() { Some(odds) } else { None };
    let judged = review.and_then(|review| {
        judgements(&judging).iter().find(|judged| judged.number == review.playhead.step)
    });

    let last_risks = use_mut_ref(|| None);
    let is_counting = matches!(counting, Solving::Working(_));
    if !is_counting {
        last_risks.replace(odds.map(|odds| odds.risks.clone()));
    }
    let mut overlay = Overlay::new(last_risks.borrow().clone(), is_counting);
    match (hint, review, &opening) {
        (Some(hint), ..) => draw_hint(&mut overlay, hint),
        (None, Some(review), _) => draw_step(&mut overlay, review, judged),
        (None, None, Some(start)) if game.mode() == Mode::Known => draw_hint(&mut overlay, start),
        _ => {}
    }

    let say = |words: &str| html! { <p>{ words }</p> };
    let advice = if [&hinting, &counting, &judging].contains(&&Solving::Failed) {
        notice::error(lang.say(explain::SOLVER_FAILED))
    } else if let Some(hint) = hint {
        say(&explain::hint(lang, board, hint))
    } else if odds.is_some_and(|odds| !odds.exact) {
        say(lang.say(ESTIMATED_ODDS))
    } else if let Solving::Working(percent) = judging {
        progress(lang, REVIEWING, percent, send(run, Command::ClearView))
    } else if [&hinting, &counting].contains(&&Solving::Working(None)) {
        progress(lang, THINKING, None, send(run, Command::CancelSolving))
    } else if let Some(&judged) = judged {
        say(&explain::judgement(lang, board.size(), judged))
    } else if review.is_some() {
        say(&explain::summary(
            lang,
            [Tone::Good, Tone::Neutral, Tone::Bad].map(|tone| count(&marks, tone)),
        ))
    } else if view.odds {
        say(lang.say(if wants_odds { EXACT_ODDS } else { ODDS_LATER }))
    } else {
        welcome(lang, game)
    };
    Assist { overlay: Rc::new(overlay), advice, marks }
}

fn judgements(judging: &Solving) -> &[Judgement] {
    if let Some(Answer::Review(judgements)) = judging.answer() { judgements } else { &[] }
}

fn count(marks: &[TimelineMark], tone: Tone) -> usize {
    marks.iter().filter(|mark| mark.tone == tone).count()
}

fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Safe => Tone::Good,
        Verdict::ForcedGuess | Verdict::Unclear => Tone::Neutral,
        Verdict::NeedlessGuess { .. } | Verdict::ProvableMine => Tone::Bad,
    }
}

fn draw_hint(overlay: &mut Overlay, hint: &Hint) {
    if let Some(guess) = hint.guess {
        overlay.point_at(guess.cell, Accent::Guess);
    }
    if let Some(claim) = &hint.claim {
        claim.numbers.iter().for_each(|&cell| overlay.accent(cell, Accent::Proof));
        let named = match claim.reason {
            Reason::Single(number) => vec![number],
            Reason::Pair { hungry, sated } => vec![hungry, sated],
            Reason::FirstDig | Reason::Pattern | Reason::MineCount => Vec::new(),
        };
        named.into_iter().for_each(|cell| overlay.accent(cell, Accent::Reason));
        claim.mines.iter().for_each(|&cell| overlay.accent(cell, Accent::ProvenMine));
        overlay.point_at(claim.cell, if claim.is_mine { Accent::Mine } else { Accent::Safe });
    }
}

fn draw_step(overlay: &mut Overlay, review: &Review, judged: Option<&Judgement>) {
    if let Some(&Judgement { verdict: Verdict::NeedlessGuess { safe_cell }, .. }) = judged {
        overlay.accent(safe_cell, Accent::Safe);
    }
    if let Some(last) = review.replay.game().moves()[..review.playhead.step].last() {
        overlay.point_at(last.cell, Accent::LastMove);
    }
}

/// How to begin, until the game has begun.
fn welcome(lang: Language, game: &Game) -> Html {
    let words = match (game.mode(), game.starting_cell()) {
        _ if game.phase() != Phase::Ready => return Html::default(),
        (Mode::Known, Some(cell)) => {
            lang.fill(START_HERE, &[&text::place(lang, game.config().size(), cell)])
        }
        (Mode::Known, None) => lang.say(UNPROTECTED).into(),
        _ => {
            return html! { <p><span class="for-mouse">{ lang.say(MOUSE_TIP) }</span><span class="for-touch">{ lang.say(TOUCH_TIP) }</span></p> };
        }
    };
    html! { <p>{ words }</p> }
}
