//! Wording that more than one page uses.

use language::{Language, phrases};

use crate::store::KeptError;

phrases! {
    pub MENU: "Menu", "메뉴";
    pub YOUR_GAMES: "Your games", "내 게임";
    pub NEW_GAME: "New game", "새 게임";
    pub CONTINUE: "Continue", "이어 하기";
    pub RULES: "How to play", "게임 방법";
    pub RECORDS: "Records", "기록";
    pub NO_GUESS: "No guessing", "찍기 없음";
    pub DAILY: "Daily board", "오늘의 판";
    pub STREAK: "{0}-day streak", "{0}일 연속";
    pub NEXT_GAME_KEY: "Space starts the next game.", "Space를 누르면 다음 게임이 시작됩니다.";
    pub REWIND: "Rewind", "되감기";
    pub RESULT: "Result", "결과";
    pub MORE: "More", "더 보기";
    pub MOVE_OF: "Move {0} of {1}", "{1}수 중 {0}수";
    pub LEARN: "Learn", "배우기";
    pub NEXT_MISTAKE: "Next mistake", "다음 실수";
    pub EXPORT: "Export", "내보내기";
    pub ASSISTED: "Assisted", "도움받음";
    pub SPEED: "{0} 3BV/s", "{0} 3BV/s";
    pub PLAY: "Play", "시작하기";
    pub UNDO: "Undo", "실행 취소";
    pub TRY_AGAIN: "Try again", "다시 시도";
    pub CANCEL: "Cancel", "취소";
    pub WON: "Won", "승리";
    pub LOST: "Lost", "패배";
    pub PLACE: "row {0}, column {1}", "{0}행 {1}열";
    pub UNREADABLE_FILE: "The browser could not read that file.", "브라우저가 파일을 읽지 못했습니다.";
    pub BAD_ID: "This link’s “game” is not the id of a game.", "이 링크의 ‘game’은 올바른 게임 번호가 아닙니다.";
    pub NO_MOVES:
        "Only the result of that game is kept, not its moves.",
        "그 게임은 결과만 남아 있고 수순은 없습니다.";
    MISSING:
        "That game is not in this browser: it was deleted, or played somewhere else.",
        "이 브라우저에는 그 게임이 없습니다. 삭제되었거나 다른 곳에서 한 게임입니다.";
    pub CANNOT_READ:
        "This browser’s storage could not be read, so some games may be missing.",
        "이 브라우저의 저장 공간을 읽지 못해, 일부 게임이 보이지 않을 수 있습니다.";
    DAMAGED:
        "That game’s moves are damaged. Your other games are not affected.",
        "그 게임의 수순이 손상되었습니다. 다른 게임에는 영향이 없습니다.";
}

pub fn kept_error(lang: Language, error: KeptError) -> &'static str {
    lang.say(match error {
        KeptError::Missing => MISSING,
        KeptError::Unavailable => CANNOT_READ,
        KeptError::NoMoves => NO_MOVES,
        KeptError::Damaged => DAMAGED,
    })
}

/// `mm:ss`.
pub fn clock(millis: u32) -> String {
    format!("{:02}:{:02}", millis / 60_000, millis / 1_000 % 60)
}

pub fn exact_time(millis: u32) -> String {
    format!("{}.{:03}", clock(millis), millis % 1_000)
}

/// Such as `2.05` for 205.
pub fn hundredths(value: Option<u32>) -> String {
    value.map_or("–".into(), |value| {
        format!("{}.{:02}", value / 100, value % 100)
    })
}
