//! Why a size, a link or a file was refused.

use language::{Language, phrases};
use minesweeper::formats::FormatError;
use minesweeper::{ConfigError, MAX_SIDE};

use crate::pages::minesweeper::state::{FileError, LinkError, Problem};
use crate::words;

phrases! {
    BAD_LINK: "This link could not be opened. {0}", "이 링크를 열 수 없습니다. {0}";
    BAD_MODE: "Its “mode” must be no-guess or classic.", "‘mode’는 no-guess 또는 classic이어야 합니다.";
    NOT_OPENED: "That could not be opened. {0}", "열 수 없습니다. {0}";
    EMPTY_REPLAY: "That replay has no board to show.", "그 다시 보기에는 보여 줄 판이 없습니다.";
    WIDTH: "Width must be a whole number from 1 to {0}.", "가로는 1부터 {0}까지의 정수여야 합니다.";
    HEIGHT: "Height must be a whole number from 1 to {0}.", "세로는 1부터 {0}까지의 정수여야 합니다.";
    MINES: "Mines must be a whole number from 1 to {0}.", "지뢰 수는 1부터 {0}까지의 정수여야 합니다.";
    ONE_CELL:
        "A board needs at least 2 cells: 1 for a mine and 1 that is safe.",
        "판에는 지뢰 칸과 안전한 칸이 하나씩, 적어도 2칸이 필요합니다.";
    EMPTY: "It is empty.", "내용이 비어 있습니다.";
    UNRECOGNISED:
        "It is not an MBF board, a grid of * and . or a replay.",
        "MBF 판도, *와 .으로 된 격자도, 다시 보기 파일도 아닙니다.";
    NOT_HEX: "“{0}” is not a hex digit.", "‘{0}’은(는) 16진수 숫자가 아닙니다.";
    CUT_OFF: "It is cut off before its end.", "끝부분이 잘려 있습니다.";
    TOO_LONG: "It lists more mines than its mine count says.", "적힌 지뢰 수보다 많은 지뢰가 나열되어 있습니다.";
    DAMAGED: "It was cut off or edited.", "잘렸거나 수정되었습니다.";
    OUTSIDE: "The mine at row {0}, column {1} is outside the board.", "{0}행 {1}열의 지뢰가 판 밖에 있습니다.";
    TWICE: "The mine at row {0}, column {1} is listed twice.", "{0}행 {1}열의 지뢰가 두 번 나옵니다.";
    UNEVEN: "Line {0} is not as long as the first row.", "{0}번째 줄의 길이가 첫 행과 다릅니다.";
    NOT_A_CELL:
        "Line {0} has “{1}”, but a grid holds only * and . signs.",
        "{0}번째 줄에 ‘{1}’이(가) 있습니다. 격자에는 *와 .만 쓸 수 있습니다.";
    ILLEGAL: "Move {0} is against the rules.", "{0}번째 수가 규칙에 어긋납니다.";
}

pub fn problem(lang: Language, problem: Problem) -> String {
    let bad_link = |cause: &str| lang.fill(BAD_LINK, &[&cause]);
    match problem {
        Problem::Link(LinkError::Size(error)) => bad_link(&config(lang, error)),
        Problem::Link(LinkError::Format(error)) => bad_link(&format(lang, error)),
        Problem::Link(LinkError::Mode) => bad_link(lang.say(BAD_MODE)),
        Problem::Link(LinkError::Id) => lang.say(words::BAD_ID).into(),
        Problem::Kept(error) => words::kept_error(lang, error).into(),
        Problem::EmptyReplay => lang.say(EMPTY_REPLAY).into(),
    }
}

pub fn file(lang: Language, error: FileError) -> String {
    match error {
        FileError::Unreadable => lang.say(words::UNREADABLE_FILE).into(),
        FileError::Format(error) => lang.fill(NOT_OPENED, &[&format(lang, error)]),
    }
}

pub fn config(lang: Language, error: ConfigError) -> String {
    match error {
        ConfigError::Width => lang.fill(WIDTH, &[&MAX_SIDE]),
        ConfigError::Height => lang.fill(HEIGHT, &[&MAX_SIDE]),
        ConfigError::Mines { most: 0 } => lang.say(ONE_CELL).into(),
        ConfigError::Mines { most } => lang.fill(MINES, &[&most]),
    }
}

fn format(lang: Language, error: FormatError) -> String {
    match error {
        FormatError::Empty => lang.say(EMPTY).into(),
        FormatError::TooLarge => words::too_large(lang),
        FormatError::Unrecognised => lang.say(UNRECOGNISED).into(),
        FormatError::NotHex(found) => lang.fill(NOT_HEX, &[&found]),
        FormatError::CutOff => lang.say(CUT_OFF).into(),
        FormatError::TooLong => lang.say(TOO_LONG).into(),
        FormatError::Damaged => lang.say(DAMAGED).into(),
        FormatError::NewerVersion => lang.say(words::NEWER_VERSION).into(),
        FormatError::Config(error) => config(lang, error),
        FormatError::MineOutside { column, row } => lang.fill(OUTSIDE, &[&row, &column]),
        FormatError::MineTwice { column, row } => lang.fill(TWICE, &[&row, &column]),
        FormatError::UnevenRow { line } => lang.fill(UNEVEN, &[&line]),
        FormatError::NotACell { line, found } => lang.fill(NOT_A_CELL, &[&line, &found]),
        FormatError::IllegalMove { number } => lang.fill(ILLEGAL, &[&number]),
    }
}
