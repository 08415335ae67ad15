//! Wording that several parts of the page share, and the help.

use tictactoe::{Blunder, IllegalMove, Level, MovesError, Square, Status};

use crate::components::Tone;
use crate::language::{Language, Phrase, phrases};
use crate::library::Outcome;
use crate::pages::Control;
use crate::pages::tictactoe::state::{LinkError, Problem};
use crate::words::{self, PLACE};

phrases! {
    pub NAME: "Tic-tac-toe", "틱택토";
    pub PITCH:
        "Rewind to any move, and see how another would have gone.",
        "어느 수로든 되감아, 다르게 두었다면 어땠을지 확인해 보세요.";
    NEXT_PLAYER: "Next player: {0}", "다음 차례: {0}";
    WINNER: "Winner: {0}", "승자: {0}";
    DRAW: "Draw", "무승부";
    TWO_PLAYERS: "Two players", "둘이서";
    EASY: "Easy", "쉬움";
    MEDIUM: "Medium", "보통";
    PERFECT: "Perfect", "완벽";
    X_WON: "X won", "X 승";
    O_WON: "O won", "O 승";
    THREW_AWAY_WIN: "threw away a win", "승리를 놓침";
    THREW_AWAY_DRAW: "threw away a draw", "무승부를 놓침";

    NOT_A_SQUARE:
        "Move {0} of this link is “{1}”, but squares are numbered 0 to 8.",
        "이 링크의 {0}번째 수가 ‘{1}’입니다. 칸 번호는 0부터 8까지입니다.";
    TAKEN:
        "Move {0} of this link is on a square that is already taken.",
        "이 링크의 {0}번째 수는 이미 차 있는 칸입니다.";
    GAME_OVER:
        "Move {0} of this link comes after the game is over.",
        "이 링크의 {0}번째 수는 게임이 끝난 뒤의 수입니다.";
    BAD_OPPONENT:
        "This link’s “opponent” must be easy, medium or perfect.",
        "이 링크의 ‘opponent’는 easy, medium, perfect 중 하나여야 합니다.";
    BAD_SIDE: "This link’s “as” must be x or o.", "이 링크의 ‘as’는 x 또는 o여야 합니다.";

    RULE_GOAL:
        "X starts, and you take turns. Three of your marks in a row, column or diagonal win.",
        "X부터 번갈아 둡니다. 가로, 세로, 대각선으로 세 개를 먼저 이으면 이깁니다.";
    RULE_BRANCH:
        "Go back to any move and play another: the old line stays as a branch. Only a game’s first ending counts in the score.",
        "어느 수로든 돌아가 다르게 둘 수 있고, 원래 진행은 갈래로 남습니다. 점수에는 한 게임의 첫 결과만 반영됩니다.";
    RULE_ANALYSIS:
        "The analysis shows where each square leads with best play, and after how many moves by both sides.",
        "분석은 서로 최선을 다할 때 각 칸의 결과와, 그때까지 양쪽이 두는 수를 보여 줍니다.";
    ARROWS: "Arrows", "화살표";
    ARROWS_DO: "Move between squares", "칸 이동";
    ENTER: "Enter, Space", "Enter, Space";
    ENTER_DOES: "Take the square", "그 칸에 두기";
}

pub const RULES: &[&Phrase] = &[RULE_GOAL, RULE_BRANCH, RULE_ANALYSIS];
pub const KEYS: &[Control] = &[(ARROWS, ARROWS_DO), (ENTER, ENTER_DOES)];

pub fn status(lang: Language, status: Status) -> String {
    match status {
        Status::Turn(mark) => lang.fill(NEXT_PLAYER, &[&mark.letter()]),
        Status::Won(mark) => lang.fill(WINNER, &[&mark.letter()]),
        Status::Draw => lang.say(DRAW).into(),
    }
}

pub fn place(lang: Language, square: Square) -> String {
    lang.fill(PLACE, &[&(square.row() + 1), &(square.column() + 1)])
}

pub fn blunder(lang: Language, blunder: Blunder) -> &'static str {
    lang.say(match blunder {
        Blunder::ThrewAwayWin => THREW_AWAY_WIN,
        Blunder::ThrewAwayDraw => THREW_AWAY_DRAW,
    })
}

pub fn opponent(level: Option<Level>) -> &'static Phrase {
    match level {
        None => TWO_PLAYERS,
        Some(Level::Easy) => EASY,
        Some(Level::Medium) => MEDIUM,
        Some(Level::Perfect) => PERFECT,
    }
}

pub fn level(lang: Language, level: &str) -> String {
    lang.say(opponent(Level::from_key(level))).into()
}

pub fn result(level: &str, outcome: Outcome) -> (&'static Phrase, Tone) {
    match (outcome, Level::from_key(level)) {
        (Outcome::Won, None) => (X_WON, Tone::Good),
        (Outcome::Lost, None) => (O_WON, Tone::Good),
        (Outcome::Won, Some(_)) => (words::WON, Tone::Good),
        (Outcome::Lost, Some(_)) => (words::LOST, Tone::Bad),
        (Outcome::Drawn | Outcome::Unfinished, _) => (DRAW, Tone::Neutral),
    }
}

pub fn problem(lang: Language, problem: Problem) -> String {
    match problem {
        Problem::Link(LinkError::Moves(error)) => match error {
            MovesError::NotASquare { number, found } => lang.fill(NOT_A_SQUARE, &[&number, &found]),
            MovesError::Illegal { number, cause: IllegalMove::Taken } => lang.fill(TAKEN, &[&number]),
            MovesError::Illegal { number, cause: IllegalMove::GameOver } => lang.fill(GAME_OVER, &[&number]),
        },
        Problem::Link(LinkError::Opponent) => lang.say(BAD_OPPONENT).into(),
        Problem::Link(LinkError::Side) => lang.say(BAD_SIDE).into(),
        Problem::Link(LinkError::Id) => lang.say(words::BAD_ID).into(),
        Problem::Kept(error) => words::kept_error(lang, error).into(),
    }
}
