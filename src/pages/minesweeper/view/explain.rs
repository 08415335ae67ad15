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
    WAS_UNCLEAR: "A guess at about {0}%, too tangled to judge exactly.", "위험 약 {0}%의 찍기로, 정확히 판정하기에는 너무 복잡합니다.";
    FIGURES: "{0} · 3BV {1}/{2} · {3} 3BV/s", "{0} · 3BV {1}/{2} · {3} 3BV/s";
    UNJUDGED: "{0} too tangled to judge.", "너무 복잡해 판정하지 못한 수 {0}번.";
    DUG: "Dug at {0}.", "{0} 칸을 열었습니다.";
    FLAGGED: "Flag placed at {0}.", "{0}에 깃발을 꽂았습니다.";
    QUESTIONED: "Question mark placed at {0}.", "{0}에 물음표를 표시했습니다.";
    UNMARKED: "Mark removed at {0}.", "{0}의 표시를 지웠습니다.";
    SUMMARY:
        "{0} {0|mistake|mistakes}, {1} forced {1|guess|guesses}, {2} safe {2|dig|digs}.",
        "실수 {0}번, 어쩔 수 없는 찍기 {1}번, 확실한 수 {2}번.";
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

/// For a screen reader. The eye is shown the cell.
pub fn where_played(lang: Language, facing: Facing, Move { kind, cell, .. }: Move) -> String {
    let phrase = match kind {
        MoveKind::Dig | MoveKind::Chord => DUG,
        MoveKind::Flag => FLAGGED,
        MoveKind::Question => QUESTIONED,
        MoveKind::Unmark => UNMARKED,
    };
    lang.fill(phrase, &[&place(lang, facing, cell)])
}

pub fn summary(lang: Language, tally: Tally) -> String {
    let judged = lang.fill(SUMMARY, &[&tally.avoidable, &tally.forced, &tally.safe]);
    if tally.unclear == 0 { judged } else { format!("{judged} {}", lang.fill(UNJUDGED, &[&tally.unclear])) }
}

pub fn figures(lang: Language, stats: Stats) -> String {
    let speed = hundredths(stats.speed_in_hundredths());
    lang.fill(FIGURES, &[&seconds(lang, stats.millis), &stats.solved, &stats.bbbv, &speed])
}
