//! The solver's findings about a past move, as plain sentences.

use language::{Language, phrases};
use minesweeper::solver::{Judgement, Verdict};
use minesweeper::{Move, MoveKind, Stats};

use super::words::{hundredths, seconds};
use crate::minefield::{Facing, place};
use crate::pages::minesweeper::state::Tally;

phrases! {
    WAS_SAFE: "That was surely safe.", "확실히 안전한 수였습니다.";
    WAS_FORCED: "A guess at {0}%, with no safe cell to be had.", "안전한 칸이 없어 위험 {0}%로 찍었습니다.";
    WAS_NEEDLESS: "A guess at {0}%, while another cell was safe.", "안전한 칸이 있었는데 위험 {0}%로 찍었습니다.";
    WAS_MINE: "The numbers showed that mine.", "숫자로 알 수 있는 지뢰였습니다.";
    WAS_UNCLEAR:
        "A guess at about {0}%, too tangled to judge exactly.",
        "위험 약 {0}%의 찍기로, 정확히 판정하기에는 너무 복잡합니다.";
    FIGURES: "{0} · 3BV {1}/{2} · {3} 3BV/s", "{0} · 3BV {1}/{2} · {3} 3BV/s";
    UNJUDGED: "{0} not judged", "판정 없음 {0}번";
    DUG: "Dug at {0}.", "{0} 칸을 열었습니다.";
    FLAGGED: "Flag placed at {0}.", "{0}에 깃발을 꽂았습니다.";
    QUESTIONED: "Question mark placed at {0}.", "{0}에 물음표를 표시했습니다.";
    UNMARKED: "Mark removed at {0}.", "{0}의 표시를 지웠습니다.";
    NO_MISTAKES: "No mistakes", "실수 없음";
    MISTAKES: "{0} {0|mistake|mistakes}", "실수 {0}번";
    FORCED: "{0} forced {0|guess|guesses}", "어쩔 수 없는 찍기 {0}번";
    PAUSED: "{0} s in pauses", "멈춤 {0}초";
}

pub fn judgement(lang: Language, Judgement { risk, verdict, .. }: Judgement) -> String {
    match verdict {
        Verdict::Safe => lang.say(WAS_SAFE).into(),
        Verdict::ForcedGuess => lang.fill(WAS_FORCED, &[&risk]),
        Verdict::NeedlessGuess { .. } => lang.fill(WAS_NEEDLESS, &[&risk]),
        Verdict::ProvableMine => lang.say(WAS_MINE).into(),
        Verdict::Unclear => lang.fill(WAS_UNCLEAR, &[&risk]),
    }
}

/// The cell's row and column, for screen readers. Others see it marked on the board.
pub fn where_played(lang: Language, facing: Facing, Move { kind, cell, .. }: Move) -> String {
    let phrase = match kind {
        MoveKind::Dig | MoveKind::Chord => DUG,
        MoveKind::Flag => FLAGGED,
        MoveKind::Question => QUESTIONED,
        MoveKind::Unmark => UNMARKED,
    };
    lang.fill(phrase, &[&place(lang, facing, cell)])
}

/// Such as "No mistakes, 2 forced guesses, 14 s in pauses".
pub fn summary(lang: Language, tally: Tally) -> String {
    let counts = [
        (MISTAKES, tally.mistakes),
        (FORCED, tally.forced_guesses),
        (UNJUDGED, tally.unclear),
        (PAUSED, tally.seconds_paused as usize),
    ];
    let counted = counts
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .map(|(phrase, count)| lang.fill(phrase, &[&count]));
    let no_mistakes = (tally.mistakes == 0).then(|| lang.say(NO_MISTAKES).to_owned());
    no_mistakes
        .into_iter()
        .chain(counted)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn figures(lang: Language, stats: Stats) -> String {
    let speed = hundredths(stats.speed_in_hundredths());
    lang.fill(
        FIGURES,
        &[
            &seconds(lang, stats.millis),
            &stats.solved,
            &stats.bbbv,
            &speed,
        ],
    )
}
