//! Why a link or a kept game cannot be opened.

use language::{Language, phrases};
use tictactoe::{History, Level, MoveError, TextError};

use crate::pages::tictactoe::state::{LinkError, Problem};
use crate::words;

phrases! {
    NOT_A_SQUARE:
        "Move {0} of this link is “{1}”, but squares are numbered 0 to 8.",
        "이 링크의 {0}번째 수가 ‘{1}’입니다. 칸 번호는 0부터 8까지입니다.";
    HALF_A_MOVE:
        "Move {0} of this link has one digit. It needs two: the small board, then its square.",
        "이 링크의 {0}번째 수가 한 자리입니다. 작은 판과 칸, 두 자리가 필요합니다.";
    TAKEN:
        "Move {0} of this link is on a square that is already taken.",
        "이 링크의 {0}번째 수는 이미 차 있는 칸입니다.";
    GAME_OVER:
        "Move {0} of this link comes after the game is over.",
        "이 링크의 {0}번째 수는 게임이 끝난 뒤의 수입니다.";
    WRONG_BOARD:
        "Move {0} of this link is not in the small board that the move before it named.",
        "이 링크의 {0}번째 수는 앞의 수가 정한 작은 판에 있지 않습니다.";
    CLOSED_BOARD:
        "Move {0} of this link is in a small board that is already won or full.",
        "이 링크의 {0}번째 수는 이미 끝난 작은 판에 있습니다.";
    TOO_MANY: "This link’s tree has more than {0} moves.", "이 링크의 기보가 {0}수를 넘습니다.";
    TOO_LONG: "This link’s tree is longer than {0} characters.", "이 링크의 기보가 {0}자를 넘습니다.";
    BAD_BRANCH:
        "Line {0} of this link’s tree does not branch from the line before. The link may be cut off.",
        "이 링크의 {0}번째 갈래가 앞의 갈래와 이어지지 않습니다. 링크가 잘렸을 수 있습니다.";
    BAD_PLACE:
        "This link’s tree lacks the position that it should show. The link may be cut off.",
        "이 링크의 기보에 보여 줄 위치가 없습니다. 링크가 잘렸을 수 있습니다.";
    BAD_VARIANT:
        "This link’s “variant” must be classic or ultimate.",
        "이 링크의 ‘variant’는 classic 또는 ultimate여야 합니다.";
    BAD_OPPONENT:
        "This link’s “opponent” must be easy, medium or {0}.",
        "이 링크의 ‘opponent’는 easy, medium, {0} 중 하나여야 합니다.";
    CUT:
        "This link does not have all of its moves. It was probably cut off.",
        "이 링크에 수가 모두 들어 있지 않습니다. 링크가 잘린 것 같습니다.";
    BAD_SIDE: "This link’s “as” must be x or o.", "이 링크의 ‘as’는 x 또는 o여야 합니다.";
}

pub fn describe(lang: Language, problem: Problem) -> String {
    match problem {
        Problem::Link(LinkError::Moves(error)) => moves(lang, error),
        Problem::Link(LinkError::Variant) => lang.say(BAD_VARIANT).into(),
        Problem::Link(LinkError::Opponent(variant)) => {
            lang.fill(BAD_OPPONENT, &[&Level::Perfect.key_in(variant)])
        }
        Problem::Link(LinkError::Side) => lang.say(BAD_SIDE).into(),
        Problem::Link(LinkError::Id) => lang.say(words::BAD_ID).into(),
        Problem::Link(LinkError::Cut) => lang.say(CUT).into(),
        Problem::Kept(error) => words::kept_error(lang, error).into(),
    }
}

fn moves(lang: Language, error: TextError) -> String {
    match error {
        TextError::NotASquare { number, found } => lang.fill(NOT_A_SQUARE, &[&number, &found]),
        TextError::HalfAMove { number } => lang.fill(HALF_A_MOVE, &[&number]),
        TextError::Illegal { number, cause } => match cause {
            MoveError::Taken => lang.fill(TAKEN, &[&number]),
            MoveError::GameOver => lang.fill(GAME_OVER, &[&number]),
            MoveError::WrongBoard => lang.fill(WRONG_BOARD, &[&number]),
            MoveError::ClosedBoard => lang.fill(CLOSED_BOARD, &[&number]),
            MoveError::HistoryFull => lang.fill(TOO_MANY, &[&History::MAX_ULTIMATE_MOVES]),
        },
        TextError::BadBranch { line } => lang.fill(BAD_BRANCH, &[&line]),
        TextError::BadPlace => lang.say(BAD_PLACE).into(),
        TextError::TooLong => lang.fill(TOO_LONG, &[&History::MAX_TREE_TEXT]),
    }
}
