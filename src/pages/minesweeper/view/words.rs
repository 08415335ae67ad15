//! Wording that several parts of the page share.

use language::{Language, Phrase, phrases};
use minesweeper::{CellId, Game, Preset};

use super::field::Facing;
use crate::components::Tone;
use crate::library::Outcome;
use crate::library::kinds::minesweeper::{Level, Source};
use crate::words::{self, NO_GUESS, PLACE};

phrases! {
    pub NAME: "Minesweeper", "지뢰찾기";
    pub PITCH:
        "Hints that explain themselves, and a replay of every game.",
        "이유를 설명하는 힌트, 그리고 모든 게임의 다시 보기.";
    pub LEVEL: "Level", "난이도";
    pub CUSTOM: "Custom", "직접 설정";
    pub TIME: "Time", "시간";
    pub HINT: "Hint", "힌트";
    pub OPENING: "Opening…", "여는 중…";
    pub SHARE: "Share", "공유";
    pub WATCH: "Watch replay", "다시 보기";
    pub RETRY: "Retry this board", "이 판 다시 도전";
    MOUSE_TIP: "Click to dig. Right-click to flag.", "클릭해서 열고, 오른쪽 클릭으로 깃발을 꽂으세요.";
    TOUCH_TIP: "Tap to dig. Hold to flag.", "탭해서 열고, 길게 눌러 깃발을 꽂으세요.";
    TOUCH_FLAG_TIP: "Tap to flag. Hold to dig.", "탭해서 깃발을 꽂고, 길게 눌러 여세요.";
    KNOWN: "Fixed board", "정해진 판";
    CHALLENGE: "Challenge", "도전장";
    DAILY_OF: "Daily {0}", "오늘의 판 {0}";
    SECONDS: "{0} s", "{0}초";
    pub ASSISTED: "Assisted", "도움받음";
    pub NO_FLAGS: "No flags", "깃발 없이";
    SIZE: "{0}×{1}, {2} {2|mine|mines}", "{0}×{1}, 지뢰 {2}개";
    BEGINNER: "Beginner", "초급";
    INTERMEDIATE: "Intermediate", "중급";
    EXPERT: "Expert", "고급";
}

pub fn preset(lang: Language, preset: Preset) -> &'static str {
    lang.say(match preset {
        Preset::Beginner => BEGINNER,
        Preset::Intermediate => INTERMEDIATE,
        Preset::Expert => EXPERT,
    })
}

pub fn place(lang: Language, facing: Facing, cell: CellId) -> String {
    lang.fill(PLACE, &[&(facing.row(cell) + 1), &(facing.column(cell) + 1)])
}

/// Such as "Expert", or "12×8, 20 mines · No guessing".
pub fn level(lang: Language, Level { config, source }: Level) -> String {
    let size = match config.preset() {
        Some(known) => preset(lang, known).to_owned(),
        None => lang.fill(SIZE, &[&config.size().width(), &config.size().height(), &config.mines()]),
    };
    match source_name(source) {
        Some(source) => format!("{size} · {}", lang.say(source)),
        None => size,
    }
}

pub fn stored_level(lang: Language, stored: &str) -> String {
    Level::parse(stored).map_or(lang.say(CUSTOM).into(), |parsed| level(lang, parsed))
}

/// `None` for the ordinary game.
pub fn source(lang: Language, game: &Game) -> Option<String> {
    match game.day() {
        Some(day) => Some(lang.fill(DAILY_OF, &[&day])),
        None => source_name(Source::of(game)).map(|name| lang.say(name).into()),
    }
}

fn source_name(source: Source) -> Option<&'static Phrase> {
    match source {
        Source::Classic => None,
        Source::NoGuess => Some(NO_GUESS),
        Source::Known => Some(KNOWN),
        Source::Daily => Some(words::DAILY),
        Source::Challenge => Some(CHALLENGE),
    }
}

pub fn result(_level: &str, outcome: Outcome) -> (&'static Phrase, Tone) {
    if outcome == Outcome::Won { (words::WON, Tone::Good) } else { (words::LOST, Tone::Bad) }
}

pub fn hundredths(value: Option<u32>) -> String {
    value.map_or("–".into(), |value| format!("{}.{:02}", value / 100, value % 100))
}

pub fn seconds(lang: Language, millis: u32) -> String {
    lang.fill(SECONDS, &[&format!("{}.{:03}", millis / 1_000, millis % 1_000)])
}

pub fn tip(has_touch: bool, flag_mode: bool) -> &'static Phrase {
    match (has_touch, flag_mode) {
        (false, _) => MOUSE_TIP,
        (true, false) => TOUCH_TIP,
        (true, true) => TOUCH_FLAG_TIP,
    }
}
