//! Wording that several parts of the page share.

use language::{Language, Phrase, phrases};
use minesweeper::{Game, Mode, Preset};

use crate::components::Tone;
use crate::library::Outcome;
use crate::library::kinds::minesweeper::{Level, Source};
use crate::words::{self, NO_GUESS};
pub use crate::words::{ASSISTED, SPEED, hundredths};

phrases! {
    pub NAME: "Minesweeper", "지뢰찾기";
    pub PITCH: "See why, and play on.", "이유를 보고, 이어서 하세요.";
    pub LEVEL: "Level", "난이도";
    pub CUSTOM: "Custom", "직접 설정";
    pub TIME: "Time", "시간";
    pub OPENING: "Opening…", "여는 중…";
    pub SHARE: "Share", "공유";
    KNOWN: "Fixed board", "정해진 판";
    CHALLENGE: "Challenge", "도전장";
    DAILY_OF: "Daily {0}", "오늘의 판 {0}";
    pub SECONDS: "{0} s", "{0}초";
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

/// Such as "Expert", or "12×8, 20 mines · No guessing".
pub fn level(lang: Language, Level { config, source }: Level) -> String {
    if source == Source::Daily {
        return lang.say(words::DAILY).into();
    }
    let size = match config.preset() {
        Some(known) => preset(lang, known).to_owned(),
        None => lang.fill(
            SIZE,
            &[
                &config.size().width(),
                &config.size().height(),
                &config.mines(),
            ],
        ),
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
        None if game.mode() == Mode::Known && game.had_help() => Some(lang.say(ASSISTED).into()),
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
    if outcome == Outcome::Won {
        (words::WON, Tone::Good)
    } else {
        (words::LOST, Tone::Bad)
    }
}

pub fn seconds(lang: Language, millis: u32) -> String {
    lang.fill(
        SECONDS,
        &[&format!("{}.{:03}", millis / 1_000, millis % 1_000)],
    )
}

/// Such as "38.4". It is cut and not rounded, as a stopwatch's reading is.
pub fn tenths(millis: u32) -> String {
    format!("{}.{}", millis / 1_000, millis % 1_000 / 100)
}
