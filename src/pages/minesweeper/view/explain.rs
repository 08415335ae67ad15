//! The solver's findings as plain sentences.

use language::{Language, phrases};
use minesweeper::solver::{Answer, Judgement, Verdict};
use minesweeper::{Move, MoveKind, Stats};

use super::field::Facing;
use super::race;
use super::words::{hundredths, place, seconds};
use crate::pages::minesweeper::state::{Ending, Placing, Tally};
use crate::words::{STREAK, exact_time};

phrases! {
    pub SOLVER_FAILED:
        "The solver could not be loaded. Ordinary play still works.",
        "풀이 엔진을 불러오지 못했습니다. 일반 게임은 계속할 수 있습니다.";
    WAS_SAFE: "Proven safe: {0}.", "확실히 안전한 칸: {0}.";
    WAS_FORCED:
        "A forced guess at {0}%: no cell was certainly safe.",
        "위험 {0}%의 어쩔 수 없는 찍기였습니다. 확실히 안전한 칸이 없었습니다.";
    WAS_NEEDLESS:
        "A needless guess at {0}%: the cell at {1} was safe.",
        "위험 {0}%의 불필요한 찍기였습니다. {1} 칸이 안전했습니다.";
    WAS_MINE:
        "A provable mine: the numbers showed a mine at {0}.",
        "알 수 있는 지뢰였습니다. 숫자로 보아 {0} 칸은 지뢰였습니다.";
    WAS_UNCLEAR:
        "A guess at an estimated {0}%, in a position too tangled to judge exactly.",
        "정확히 판정하기에는 너무 복잡한 상황에서, 위험 약 {0}%로 추정되는 찍기였습니다.";
    ANOTHER_WAS_SAFE: "A needless guess at {0}%: another cell was surely safe.", "위험 {0}%의 불필요한 찍기였습니다. 확실히 안전한 칸이 있었습니다.";
    WAS_SHOWN: "A provable mine: the numbers showed it.", "숫자로 알 수 있는 지뢰였습니다.";
    CLEARED: "You cleared the board in {0}.", "{0} 만에 모든 칸을 열었습니다.";
    BEST_TIME: "New best time!", "최고 기록 경신!";
    RANKED: "Rank {0} of {1}, {2} behind your best.", "{1}개 기록 중 {0}위, 최고 기록과 {2} 차이입니다.";
    LATE: "Only today’s board counts for the streak.", "연속 기록에는 오늘의 판만 반영됩니다.";
    FIGURES: "{0} · 3BV {1}/{2} · {3} 3BV/s", "{0} · 3BV {1}/{2} · {3} 3BV/s";
    HIT_MINE: "You hit a mine.", "지뢰를 밟았습니다.";
    BY_CHORD: "You hit a mine beside a wrong flag.", "틀린 깃발 옆에서 지뢰를 밟았습니다.";
    UNJUDGED: "{0} too tangled to judge.", "너무 복잡해 판정하지 못한 수 {0}번.";
    DUG: "Dug at {0}.", "{0} 칸을 열었습니다.";
    FLAGGED: "Flag placed at {0}.", "{0}에 깃발을 꽂았습니다.";
    QUESTIONED: "Question mark placed at {0}.", "{0}에 물음표를 표시했습니다.";
    UNMARKED: "Mark removed at {0}.", "{0}의 표시를 지웠습니다.";
    SUMMARY:
        "{0} proven safe, {1} forced {1|guess|guesses}, {2} avoidable {2|risk|risks}.",
        "확실한 수 {0}번, 어쩔 수 없는 찍기 {1}번, 피할 수 있던 위험 {2}번.";
}

pub fn judgement(lang: Language, facing: Facing, Judgement { cell, risk, verdict, .. }: Judgement) -> String {
    match verdict {
        Verdict::Safe => lang.fill(WAS_SAFE, &[&place(lang, facing, cell)]),
        Verdict::ForcedGuess => lang.fill(WAS_FORCED, &[&risk]),
        Verdict::NeedlessGuess { safe_cell } => lang.fill(WAS_NEEDLESS, &[&risk, &place(lang, facing, safe_cell)]),
        Verdict::ProvableMine => lang.fill(WAS_MINE, &[&place(lang, facing, cell)]),
        Verdict::Unclear => lang.fill(WAS_UNCLEAR, &[&risk]),
    }
}

pub fn plain_move(lang: Language, facing: Facing, played: Move) -> String {
    let phrase = match played.kind {
        MoveKind::Dig | MoveKind::Chord => DUG,
        MoveKind::Flag => FLAGGED,
        MoveKind::Question => QUESTIONED,
        MoveKind::Unmark => UNMARKED,
    };
    lang.fill(phrase, &[&place(lang, facing, played.cell)])
}

pub fn summary(lang: Language, tally: Tally) -> String {
    let judged = lang.fill(SUMMARY, &[&tally.safe, &tally.forced, &tally.avoidable]);
    if tally.unclear == 0 { judged } else { format!("{judged} {}", lang.fill(UNJUDGED, &[&tally.unclear])) }
}

pub fn figures(lang: Language, stats: Stats) -> String {
    let speed = hundredths(stats.speed_in_hundredths());
    lang.fill(FIGURES, &[&exact_time(stats.millis), &stats.solved, &stats.bbbv, &speed])
}

/// What happened, and then what it means for the records, the race or the streak.
pub fn ending(lang: Language, facing: Facing, ending: &Ending) -> String {
    let story = story(lang, facing, ending);
    let meaning = match *ending {
        Ending { placing: Some(Placing { rank: 1, .. }), .. } => lang.say(BEST_TIME).into(),
        Ending { placing: Some(Placing { rank, of, millis_behind_best }), .. } => {
            lang.fill(RANKED, &[&rank, &of, &seconds(lang, millis_behind_best)])
        }
        Ending { finish: Some(finish), .. } => race::finish(lang, finish),
        Ending { streak: Some(days @ 1..), .. } => lang.fill(STREAK, &[&days]) + ".",
        Ending { is_late: true, .. } => lang.say(LATE).into(),
        _ => return story,
    };
    format!("{story} {meaning}")
}

/// After a loss, the verdict follows once the solver has answered.
fn story(lang: Language, facing: Facing, ending: &Ending) -> String {
    let Some(inquiry) = &ending.verdict else {
        return lang.fill(CLEARED, &[&exact_time(ending.millis)]);
    };
    let fact = lang.say(if ending.by_chord { BY_CHORD } else { HIT_MINE });
    let verdict = match inquiry.answer() {
        Some(Answer::Review(judgements)) => judgements.first().map(|&judged| fatal_dig(lang, facing, judged)),
        _ => inquiry.has_failed().then(|| lang.say(SOLVER_FAILED).into()),
    };
    verdict.map_or(fact.into(), |verdict| format!("{fact} {verdict}"))
}

/// It cites no place, because "Show why" points at them.
fn fatal_dig(lang: Language, facing: Facing, judged: Judgement) -> String {
    match judged.verdict {
        Verdict::NeedlessGuess { .. } => lang.fill(ANOTHER_WAS_SAFE, &[&judged.risk]),
        Verdict::ProvableMine => lang.say(WAS_SHOWN).into(),
        Verdict::Safe | Verdict::ForcedGuess | Verdict::Unclear => judgement(lang, facing, judged),
    }
}
