//! Wording that several parts of the page share, and the help.

use tictactoe::{Blunder, Square, Status};

use crate::components::text::PLACE;
use crate::language::{Language, Phrase, phrases};

phrases! {
    pub NAME: "Tic-tac-toe", "틱택토";
    pub PITCH:
        "Play a friend or a perfect computer, then branch off from any move.",
        "친구나 완벽한 컴퓨터와 겨루고, 어느 수에서든 다른 길을 가 보세요.";
    NEXT_PLAYER: "Next player: {0}", "다음 차례: {0}";
    WINNER: "Winner: {0}", "승자: {0}";
    DRAW: "Draw", "무승부";
    THREW_AWAY_WIN: "threw away a win", "승리를 놓침";
    THREW_AWAY_DRAW: "threw away a draw", "무승부를 놓침";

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
pub const CONTROLS: &[(&Phrase, &Phrase)] = &[(ARROWS, ARROWS_DO), (ENTER, ENTER_DOES)];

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
