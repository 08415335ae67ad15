//! Why a size, a link or a file was refused, for players.

use language::{Language, phrases};

use super::{FormatError, MAX_FILE_BYTES};
use crate::{ConfigError, MAX_SIDE};

phrases! {
    TOO_LARGE: "It is larger than the limit of {0} MB.", "최대 크기인 {0}MB를 넘습니다.";
    NEWER_VERSION:
        "It comes from a newer version of Game World.",
        "더 새로운 버전의 Game World에서 만들어졌습니다.";
    WIDTH: "Width must be a whole number from 1 to {0}.", "가로는 1부터 {0}까지의 정수여야 합니다.";
    HEIGHT: "Height must be a whole number from 1 to {0}.", "세로는 1부터 {0}까지의 정수여야 합니다.";
    MINES: "Mines must be a whole number from 1 to {0}.", "지뢰 수는 1부터 {0}까지의 정수여야 합니다.";
    ONE_CELL:
        "A board needs at least 2 cells: 1 for a mine and 1 that is safe.",
        "판에는 지뢰 칸과 안전한 칸이 하나씩, 적어도 2칸이 필요합니다.";
    EMPTY: "It is empty.", "내용이 비어 있습니다.";
    UNRECOGNISED:
        "Its format is not one that opens here: MBF, a grid, b=…&m=…, AVF, RMV, EVF or Game World’s own.",
        "열 수 있는 형식(MBF, 격자, b=…&m=…, AVF, RMV, EVF, Game World)이 아닙니다.";
    OTHER_VERSION: "That version of the format cannot be read.", "그 버전의 형식은 읽을 수 없습니다.";
    OTHER_RULES: "Its moves do not play out by the classic rules.", "수순이 일반 규칙에 맞지 않습니다.";
    OTHER_MODE: "It was played in a mode with other rules.", "규칙이 다른 모드에서 한 게임입니다.";
    INCONSISTENT:
        "It is damaged: the game in it does not match its own 3BV or time.",
        "손상된 파일입니다. 담긴 게임이 파일에 적힌 3BV나 시간과 맞지 않습니다.";
    OTHER_FORMAT:
        "It is a replay in the {0} format, which does not open here.",
        "{0} 형식의 리플레이는 열 수 없습니다.";
    BACKUP: "It is a backup. Import it under Your games.", "백업 파일입니다. ‘내 게임’에서 가져오세요.";
    DOUBTFUL:
        "Line {0} may be a row, a title or a second board.",
        "{0}번째 줄이 행인지, 제목인지, 다른 판인지 알 수 없습니다.";
    WRONG_NUMBER: "A number on line {0} does not match its mines.", "{0}번째 줄의 숫자가 지뢰 수와 맞지 않습니다.";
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

impl ConfigError {
    pub fn words(self, lang: Language) -> String {
        match self {
            Self::Width => lang.fill(WIDTH, &[&MAX_SIDE]),
            Self::Height => lang.fill(HEIGHT, &[&MAX_SIDE]),
            Self::Mines { most: 0 } => lang.say(ONE_CELL).into(),
            Self::Mines { most } => lang.fill(MINES, &[&most]),
        }
    }
}

impl FormatError {
    pub fn words(self, lang: Language) -> String {
        match self {
            Self::Unrecognised => lang.say(UNRECOGNISED).into(),
            Self::UnevenRow { line } => lang.fill(UNEVEN, &[&line]),
            Self::NotACell { line, found } => lang.fill(NOT_A_CELL, &[&line, &found]),
            Self::DoubtfulLine { line } => lang.fill(DOUBTFUL, &[&line]),
            Self::WrongNumber { line } => lang.fill(WRONG_NUMBER, &[&line]),
            Self::OtherVersion => lang.say(OTHER_VERSION).into(),
            Self::OtherRules => lang.say(OTHER_RULES).into(),
            Self::OtherMode => lang.say(OTHER_MODE).into(),
            Self::Inconsistent => lang.say(INCONSISTENT).into(),
            Self::OtherFormat(name) => lang.fill(OTHER_FORMAT, &[&name]),
            Self::Backup => lang.say(BACKUP).into(),
            _ => self.common_words(lang),
        }
    }

    /// Only the causes that a link or a backup can have, so that a page carries no words for the
    /// others.
    pub fn common_words(self, lang: Language) -> String {
        match self {
            Self::Empty => lang.say(EMPTY).into(),
            Self::TooLarge => lang.fill(TOO_LARGE, &[&(MAX_FILE_BYTES >> 20)]),
            Self::NotHex(found) => lang.fill(NOT_HEX, &[&found]),
            Self::CutOff => lang.say(CUT_OFF).into(),
            Self::TooLong => lang.say(TOO_LONG).into(),
            Self::NewerVersion => lang.say(NEWER_VERSION).into(),
            Self::Config(error) => error.words(lang),
            Self::MineOutside { column, row } => lang.fill(OUTSIDE, &[&row, &column]),
            Self::MineTwice { column, row } => lang.fill(TWICE, &[&row, &column]),
            Self::IllegalMove { number } => lang.fill(ILLEGAL, &[&number]),
            _ => lang.say(DAMAGED).into(),
        }
    }
}
