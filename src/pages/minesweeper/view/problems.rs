//! Why a link or a file was refused.

use calendar::DayError;
use language::{Language, phrases};

use crate::pages::minesweeper::state::{FileError, LinkError, Problem};
use crate::words;

phrases! {
    BAD_LINK: "This link could not be opened. {0}", "이 링크를 열 수 없습니다. {0}";
    BAD_MODE: "Its “mode” must be no-guess or classic.", "‘mode’는 no-guess 또는 classic이어야 합니다.";
    BAD_MOVE: "Its “move” must be a whole number.", "‘move’는 정수여야 합니다.";
    BAD_DATE:
        "Its date must be year-month-day, as in 2026-12-25.",
        "날짜는 2026-12-25처럼 연-월-일로 써야 합니다.";
    NO_SUCH_DATE: "The calendar has no such date.", "달력에 없는 날짜입니다.";
    TOO_EARLY: "Daily boards begin in 1970.", "오늘의 판은 1970년부터 있습니다.";
    FUTURE: "{0} is still in the future where you are.", "{0}은(는) 아직 오지 않은 날짜입니다.";
    NOT_OPENED: "That could not be opened. {0}", "열 수 없습니다. {0}";
    NO_READERS: "The file reader could not be loaded.", "파일 읽기 기능을 불러오지 못했습니다.";
    EMPTY_REPLAY: "That replay has no board to show.", "그 다시 보기에는 보여 줄 판이 없습니다.";
}

pub fn problem(lang: Language, problem: Problem) -> String {
    let bad_link = |cause: &str| lang.fill(BAD_LINK, &[&cause]);
    match problem {
        Problem::Link(LinkError::Size(error)) => bad_link(&error.words(lang)),
        Problem::Link(LinkError::Format(error)) => bad_link(&error.common_words(lang)),
        Problem::Link(LinkError::Mode) => bad_link(lang.say(BAD_MODE)),
        Problem::Link(LinkError::Move) => bad_link(lang.say(BAD_MOVE)),
        Problem::Link(LinkError::Date(DayError::Spelling)) => bad_link(lang.say(BAD_DATE)),
        Problem::Link(LinkError::Date(DayError::Impossible)) => bad_link(lang.say(NO_SUCH_DATE)),
        Problem::Link(LinkError::Date(DayError::TooEarly)) => bad_link(lang.say(TOO_EARLY)),
        Problem::Link(LinkError::Future(day)) => bad_link(&lang.fill(FUTURE, &[&day])),
        Problem::Link(LinkError::Id) => lang.say(words::BAD_ID).into(),
        Problem::Kept(error) => words::kept_error(lang, error).into(),
        Problem::EmptyReplay => lang.say(EMPTY_REPLAY).into(),
    }
}

pub fn file(lang: Language, error: &FileError) -> String {
    match error {
        FileError::Unreadable => lang.say(words::UNREADABLE_FILE).into(),
        FileError::NoReaders(_) => lang.say(NO_READERS).into(),
        FileError::Refused(cause) => lang.fill(NOT_OPENED, &[&cause.text(lang)]),
    }
}
