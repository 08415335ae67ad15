//! What the last move did, for screen readers.

use language::{Language, phrases};
use minesweeper::{Board, Face, MoveKind, Phase, Report};

use crate::pages::minesweeper::state::State;

phrases! {
    pub PAUSED: "Paused", "일시 정지됨";
    OPENED: "{0} {0|cell|cells} opened", "{0}칸 열림";
    OPENED_NUMBER: "1 cell opened: {0}", "1칸 열림: {0}";
    FLAGGED: "Flag placed, {0} {0|mine|mines} left", "깃발 꽂음, 남은 지뢰 {0}개";
    QUESTIONED: "Question mark placed", "물음표 표시함";
    UNMARKED: "Mark removed", "표시 지움";
    WON: "Board cleared", "모든 칸을 열었습니다";
    LOST: "You hit a mine", "지뢰를 밟았습니다";
}

pub fn news(lang: Language, state: &State) -> String {
    match state.game().report() {
        _ if state.past().is_some() => String::new(),
        _ if state.is_paused() => lang.say(PAUSED).into(),
        Some(report) => words(lang, state.game().board(), report),
        None => String::new(),
    }
}

fn words(lang: Language, board: &Board, report: Report) -> String {
    match (board.phase(), report.kind, board.face(report.cell)) {
        (Phase::Won, ..) => lang.say(WON).into(),
        (Phase::Lost, ..) => lang.say(LOST).into(),
        (_, MoveKind::Dig, Face::Open(number)) if report.opened == 1 => {
            lang.fill(OPENED_NUMBER, &[&number])
        }
        (_, MoveKind::Dig | MoveKind::Chord, _) => lang.fill(OPENED, &[&report.opened]),
        (_, MoveKind::Flag, _) => lang.fill(FLAGGED, &[&board.mines_left()]),
        (_, MoveKind::Question, _) => lang.say(QUESTIONED).into(),
        (_, MoveKind::Unmark, _) => lang.say(UNMARKED).into(),
    }
}
