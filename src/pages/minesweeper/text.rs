//! Wording that several parts of the page share.

use minesweeper::solver::Risk;
use minesweeper::{CellId, Preset, Size};

use crate::components::text::PLACE;
use crate::language::{Language, phrases};

phrases! {
    pub NAME: "Minesweeper", "지뢰찾기";
    pub PITCH:
        "Boards with no guessing, hints that explain themselves, and a replay of every game.",
        "찍을 필요 없는 판, 이유를 설명하는 힌트, 모든 게임의 다시 보기.";
    pub LEVEL: "Level", "난이도";
    pub NO_GUESS: "No guessing", "찍기 없음";
    pub CUSTOM: "Custom", "직접 설정";
    pub TIME: "Time", "시간";
    pub RECORDS: "Records", "기록";
    pub SHARE: "Share or open a board", "판 공유·열기";
    pub OPTIONS: "Options", "설정";
    pub WATCH: "Watch replay", "다시 보기";
    pub RETRY: "Retry this board", "이 판 다시 도전";
    BEGINNER: "Beginner", "초급";
    INTERMEDIATE: "Intermediate", "중급";
    EXPERT: "Expert", "고급";
}

pub fn preset(lang: Language, preset: Preset) -> &'static str {
    lang.say([BEGINNER, INTERMEDIATE, EXPERT][preset as usize])
}

pub fn place(lang: Language, size: Size, cell: CellId) -> String {
    lang.fill(PLACE, &[&(size.row(cell) + 1), &(size.column(cell) + 1)])
}

/// `mm:ss`.
pub fn clock(millis: u32) -> String {
    format!("{:02}:{:02}", millis / 60_000, millis / 1_000 % 60)
}

pub fn exact_time(millis: u32) -> String {
    format!("{}.{:03}", clock(millis), millis % 1_000)
}

pub fn hundredths(value: Option<u32>) -> String {
    value.map_or("–".into(), |value| format!("{}.{:02}", value / 100, value % 100))
}

/// A percentage without its sign. Only a proof reads 0 or 100.
pub fn percent(risk: Risk) -> String {
    match risk {
        Risk::Safe => "0".into(),
        Risk::Percent(0) => "<1".into(),
        Risk::Percent(100) => ">99".into(),
        Risk::Percent(percent) => percent.to_string(),
        Risk::Mine => "100".into(),
    }
}
