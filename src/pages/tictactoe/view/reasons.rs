//! The sentence that explains each kind of mistake, in words that a child can read.

use language::{Language, phrases};
use tictactoe::ultimate::Concession;
use tictactoe::{Line, Reason};

use super::words::board_name;
use crate::pages::tictactoe::state::{Mistake, Why};

phrases! {
    MISSED_WIN:
        "Three in a row was there, on the {0}. Play the star.",
        "{0}에서 세 개를 이을 수 있었어요. 별에 두어 보세요.";
    THREAT: "{0} threatens the {1}. Play the star to block it.", "{0}가 {1}을 노리고 있어요. 별에 두어 막으세요.";
    FORK: "The star makes a fork: two ways to win at once.", "별에 두면 이기는 길이 한 번에 두 개 생겨요.";
    LATER_FORK:
        "The star leads to a fork: two ways to win at once.",
        "별에 두면 곧 이기는 길이 한 번에 두 개 생겨요.";
    THEIR_FORK:
        "Next, {0} could make a fork: two ways to win at once. Play the star instead.",
        "그 수 다음에 {0}가 이기는 길을 두 개 만들 수 있었어요. 대신 별에 두어 보세요.";
    THEIR_LATER_FORK:
        "That move let {0} set up a fork: two ways to win at once. Play the star instead.",
        "그 수 때문에 {0}가 곧 이기는 길을 두 개 만들 수 있었어요. 대신 별에 두어 보세요.";

    TOP_ROW: "top row", "맨 윗줄";
    MIDDLE_ROW: "middle row", "가운데 가로줄";
    BOTTOM_ROW: "bottom row", "맨 아랫줄";
    LEFT_COLUMN: "left column", "왼쪽 세로줄";
    MIDDLE_COLUMN: "middle column", "가운데 세로줄";
    RIGHT_COLUMN: "right column", "오른쪽 세로줄";
    DIAGONAL: "diagonal", "대각선";

    MISSED_GAME: "The star wins the game.", "별에 두면 바로 이겨요.";
    ALLOWED_GAME:
        "That move let {0} win the game. Try the star.",
        "그 수 때문에 {0}가 바로 이길 수 있었어요. 별에 두어 보세요.";
    MISSED_BOARD:
        "That move left the {0} board untaken. The star takes it.",
        "{0} 판을 차지할 수 있었어요. 별에 두어 보세요.";
    ALLOWED_BOARD:
        "That move let {0} take the {1} board. Try the star.",
        "그 수 때문에 {0}가 {1} 판을 차지할 수 있었어요. 별에 두어 보세요.";
    FREE_CHOICE:
        "That move gave {0} a free choice of board. Try the star.",
        "그 수 때문에 {0}가 아무 판에나 둘 수 있었어요. 별에 두어 보세요.";
    GROUND:
        "That move gave away about {0} {0|chance|chances} in 100. Try the star.",
        "그 수로 승산을 약 {0}%p 잃었어요. 별에 두어 보세요.";
    SENT_TO:
        "Sending {0} to the {1} board gave away about {2} {2|chance|chances} in 100. Try the star.",
        "{0}를 {1} 판으로 보내 승산을 약 {2}%p 잃었어요. 별에 두어 보세요.";
}

pub fn describe(lang: Language, mistake: &Mistake) -> String {
    let other = mistake.by().other().letter();
    match &mistake.why {
        Why::Classic(Reason::MissedWin(line)) => lang.fill(MISSED_WIN, &[&line_name(lang, *line)]),
        Why::Classic(Reason::Threat(line)) => lang.fill(THREAT, &[&other, &line_name(lang, *line)]),
        Why::Classic(Reason::MissedFork(fork)) => lang
            .say(if fork.squares.len() == 1 {
                FORK
            } else {
                LATER_FORK
            })
            .into(),
        Why::Classic(Reason::AllowedFork(fork)) => lang.fill(
            if fork.squares.len() == 1 {
                THEIR_FORK
            } else {
                THEIR_LATER_FORK
            },
            &[&other],
        ),
        &Why::Ultimate(concession, loss) => match concession {
            Concession::MissedWin => lang.say(MISSED_GAME).into(),
            Concession::AllowedWin => lang.fill(ALLOWED_GAME, &[&other]),
            Concession::MissedBoard(which) => lang.fill(MISSED_BOARD, &[&board_name(lang, which)]),
            Concession::AllowedBoard(which) => {
                lang.fill(ALLOWED_BOARD, &[&other, &board_name(lang, which)])
            }
            Concession::FreeChoice => lang.fill(FREE_CHOICE, &[&other]),
            Concession::Ground => lang.fill(GROUND, &[&loss]),
            Concession::SentTo(which) => {
                lang.fill(SENT_TO, &[&other, &board_name(lang, which), &loss])
            }
        },
    }
}

fn line_name(lang: Language, [from, _, to]: Line) -> &'static str {
    lang.say(if from.row() == to.row() {
        [TOP_ROW, MIDDLE_ROW, BOTTOM_ROW][from.row()]
    } else if from.column() == to.column() {
        [LEFT_COLUMN, MIDDLE_COLUMN, RIGHT_COLUMN][from.column()]
    } else {
        DIAGONAL
    })
}
