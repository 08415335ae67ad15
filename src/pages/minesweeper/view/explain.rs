//! The solver's findings as plain sentences.

use minesweeper::solver::{Answer, Claim, Guess, Hint, Judgement, Reason, Verdict};
use minesweeper::{Board, CellId, Face, Move, MoveKind};

use super::field::Facing;
use super::words::{percent, place};
use crate::language::{Language, phrases};
use crate::pages::minesweeper::state::{Ending, Tally};
use crate::words::exact_time;

phrases! {
    pub SOLVER_FAILED:
        "The solver could not be loaded. Ordinary play still works.",
        "풀이 엔진을 불러오지 못했습니다. 일반 게임은 계속할 수 있습니다.";
    SAFE: "The cell at {0} is safe.", "{0} 칸은 안전합니다.";
    MINE: "The cell at {0} is a mine.", "{0} 칸은 지뢰입니다.";
    WRONG_FLAG: "The flag at {0} is wrong: that cell is safe.", "{0}의 깃발은 틀렸습니다. 그 칸은 안전합니다.";
    FIRST_DIG: "A first dig there never hits a mine.", "첫 칸으로 열면 지뢰가 나오지 않습니다.";
    EMPTY_NEIGHBOUR: "It touches an empty cell.", "빈칸과 맞닿아 있습니다.";
    SINGLE_SAFE:
        "The {0} beside it already touches {0} proven {0|mine|mines}.",
        "옆의 숫자 {0}에는 확실한 지뢰 {0}개가 이미 닿아 있습니다.";
    SINGLE_MINE:
        "The {0} beside it has only {0} {0|cell|cells} left for its {0|mine|mines}.",
        "옆의 숫자 {0} 주변에는 지뢰가 들어갈 칸이 {0}개뿐입니다.";
    PAIR_SAFE:
        "The {1} beside it gets all its missing mines from cells it shares with the {0}.",
        "옆의 숫자 {1}에 남은 지뢰는 모두 숫자 {0}에도 닿는 칸에 있습니다.";
    PAIR_MINE:
        "The {0} beside it cannot get enough mines from the cells it shares with the {1}.",
        "옆의 숫자 {0}에 필요한 지뢰는 숫자 {1}에도 닿는 칸만으로는 모자랍니다.";
    PATTERN:
        "Every way to satisfy the {0} highlighted numbers agrees on that.",
        "강조된 숫자 {0}개를 모두 만족하는 어떤 배치에서도 그렇습니다.";
    MINE_COUNT:
        "Otherwise the board could not hold exactly {0} {0|mine|mines}.",
        "그렇지 않으면 전체 지뢰 수가 {0}개가 될 수 없습니다.";
    NOTHING_CERTAIN:
        "Nothing is certain. The best guess is {0}, with a {1}% risk.",
        "확실한 칸이 없습니다. 최선의 선택은 {0}이며 위험은 {1}%입니다.";
    THEN_GUESS:
        "No cell is surely safe: try {0} ({1}% risk).",
        "확실히 안전한 칸은 없습니다. {0}을 권합니다(위험 {1}%).";
    ESTIMATED_GUESS:
        "Too tangled to solve exactly. A fair guess is {0}, with an estimated {1}% risk.",
        "정확히 풀기에는 너무 복잡합니다. {0}을 권하며 위험은 약 {1}%로 추정됩니다.";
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
    CLEARED: "You cleared the board in {0}.", "{0} 만에 모든 칸을 열었습니다.";
    BEST_TIME: "You cleared the board in {0}. New best time!", "{0} 만에 모든 칸을 열었습니다. 최고 기록 경신!";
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

pub fn hint(lang: Language, board: &Board, facing: Facing, hint: &Hint) -> String {
    let mut sentences = Vec::new();
    if let Some(claim) = &hint.claim {
        let verdict = match board.face(claim.cell) {
            _ if claim.is_mine => MINE,
            Face::Flag => WRONG_FLAG,
            _ => SAFE,
        };
        sentences.extend([lang.fill(verdict, &[&place(lang, facing, claim.cell)]), reason(lang, board, claim)]);
    }
    if let Some(Guess { cell, risk, exact }) = hint.guess {
        let phrase = match hint.claim {
            _ if !exact => ESTIMATED_GUESS,
            Some(_) => THEN_GUESS,
            None => NOTHING_CERTAIN,
        };
        sentences.push(lang.fill(phrase, &[&place(lang, facing, cell), &percent(risk)]));
    }
    sentences.join(" ")
}

fn reason(lang: Language, board: &Board, claim: &Claim) -> String {
    let number = |cell: CellId| if let Face::Open(number) = board.face(cell) { number } else { 0 };
    match claim.reason {
        Reason::FirstDig => lang.say(FIRST_DIG).into(),
        Reason::Single(clue) if number(clue) == 0 => lang.say(EMPTY_NEIGHBOUR).into(),
        Reason::Single(clue) => lang.fill(if claim.is_mine { SINGLE_MINE } else { SINGLE_SAFE }, &[&number(clue)]),
        Reason::Pair { hungry, sated } => {
            lang.fill(if claim.is_mine { PAIR_MINE } else { PAIR_SAFE }, &[&number(hungry), &number(sated)])
        }
        Reason::Pattern => lang.fill(PATTERN, &[&claim.numbers.len()]),
        Reason::MineCount => lang.fill(MINE_COUNT, &[&board.config().mines()]),
    }
}

pub fn judgement(lang: Language, facing: Facing, Judgement { cell, risk, verdict, .. }: Judgement) -> String {
    match verdict {
        Verdict::Safe => lang.fill(WAS_SAFE, &[&place(lang, facing, cell)]),
        Verdict::ForcedGuess => lang.fill(WAS_FORCED, &[&percent(risk)]),
        Verdict::NeedlessGuess { safe_cell } => {
            lang.fill(WAS_NEEDLESS, &[&percent(risk), &place(lang, facing, safe_cell)])
        }
        Verdict::ProvableMine => lang.fill(WAS_MINE, &[&place(lang, facing, cell)]),
        Verdict::Unclear => lang.fill(WAS_UNCLEAR, &[&percent(risk)]),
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

/// What happened. After a loss, the verdict follows once the solver has answered.
pub fn ending(lang: Language, facing: Facing, ending: &Ending) -> String {
    let Some(inquiry) = &ending.verdict else {
        return lang.fill(if ending.is_best_time { BEST_TIME } else { CLEARED }, &[&exact_time(ending.millis)]);
    };
    let fact = lang.say(if ending.by_chord { BY_CHORD } else { HIT_MINE });
    let verdict = match inquiry.answer() {
        Some(Answer::Review(judgements)) => judgements.first().map(|&judged| judgement(lang, facing, judged)),
        _ => inquiry.has_failed().then(|| lang.say(SOLVER_FAILED).into()),
    };
    verdict.map_or(fact.into(), |verdict| format!("{fact} {verdict}"))
}
