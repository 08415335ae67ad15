//! Wording that several parts of the page share, and the help.

use language::{Language, Phrase, phrases};
use tictactoe::ultimate::Destination;
use tictactoe::{Level, Mark, Move, Players, Position, Square, Status, Variant};

use crate::components::Tone;
use crate::library::{Outcome, Score};
use crate::pages::Control;
use crate::words::{self, PLACE};

phrases! {
    pub NAME: "Tic-tac-toe", "틱택토";
    pub PITCH: "See what might have been.", "다르게 두었다면 어땠을까요?";
    NEXT_PLAYER: "Next player: {0}", "다음 차례: {0}";
    WINNER: "Winner: {0}", "승자: {0}";
    DRAW: "Draw", "무승부";
    pub TWO_PLAYERS: "Two players", "둘이서";
    EASY: "Easy", "쉬움";
    MEDIUM: "Medium", "보통";
    PERFECT: "Perfect", "완벽";
    X_WON: "X won", "X 승";
    O_WON: "O won", "O 승";
    STRONG: "Strong", "강함";
    pub ULTIMATE: "Ultimate", "얼티밋";
    TURN_OF: "{0} to move", "{0} 차례";
    YOUR_MOVE: "Your move ({0})", "내 차례 ({0})";
    COMPUTERS_MOVE: "Computer’s move", "컴퓨터 차례";
    YOU_WON: "You won", "이겼습니다";
    YOU_LOST: "You lost", "졌습니다";
    OUR_SCORE: "You {0} · Draws {1} · Computer {2}", "나 {0} · 무 {1} · 컴퓨터 {2}";
    THEIR_SCORE: "X {0} · Draws {1} · O {2}", "X {0} · 무 {1} · O {2}";

    IN_BOARD: "{0} board, {1}", "{0} 판, {1}";
    BOARD_WON: "board won by {0}", "{0}가 차지한 판";
    SENDS_TO: "sends to the {0} board", "{0} 판으로 보냄";
    FREES: "gives a free choice", "아무 판에나 두게 함";
    PLAY_IN: "Next in the {0} board", "다음은 {0} 판";
    PLAY_ANYWHERE: "Next in any open board", "다음은 열린 판 어디든";
    TOP_LEFT: "top left", "왼쪽 위";
    TOP: "top", "위";
    TOP_RIGHT: "top right", "오른쪽 위";
    LEFT: "left", "왼쪽";
    CENTRE: "centre", "가운데";
    RIGHT: "right", "오른쪽";
    BOTTOM_LEFT: "bottom left", "왼쪽 아래";
    BOTTOM: "bottom", "아래";
    BOTTOM_RIGHT: "bottom right", "오른쪽 아래";

    RULE_GOAL:
        "X starts, and you take turns. Three of your marks in a row, column or diagonal win.",
        "X부터 번갈아 둡니다. 가로, 세로, 대각선으로 세 개를 먼저 이으면 이깁니다.";
    RULE_ULTIMATE:
        "In Ultimate, three small boards in a line win. The square just played names the small board for the next move. If that one is won or full, any open board will do.",
        "얼티밋에서는 작은 판 세 개를 이으면 이깁니다. 방금 둔 칸의 위치가 다음 수를 둘 작은 판이 됩니다. 그 판이 끝났다면 열린 판 어디에나 둘 수 있습니다.";
    RULE_BRANCH:
        "Go back to any move and play another: the old line stays as a branch. Only a game’s first ending counts in the score.",
        "어느 수로든 돌아가 다르게 둘 수 있고, 원래 진행은 갈래로 남습니다. 점수에는 한 게임의 첫 결과만 반영됩니다.";
    RULE_ANALYSIS:
        "Under More, the analysis shows where each square leads with best play, and after how many moves by both sides. In Ultimate it estimates who is winning.",
        "‘더 보기’의 분석은 서로 최선을 다할 때 각 칸의 결과와, 그때까지 양쪽이 두는 수를 보여 줍니다. 얼티밋에서는 누가 유리한지 추정합니다.";
    ARROWS: "Arrows", "화살표";
    ARROWS_DO: "Move between squares, or through the tree", "칸 이동, 또는 기보에서 이동";
    ENTER: "Enter, Space", "Enter, Space";
    ENTER_DOES: "Take the square", "그 칸에 두기";
}

pub const RULES: &[&Phrase] = &[RULE_GOAL, RULE_ULTIMATE, RULE_BRANCH, RULE_ANALYSIS];
pub const KEYS: &[Control] = &[(ARROWS, ARROWS_DO), (ENTER, ENTER_DOES)];

pub fn status(lang: Language, status: Status) -> String {
    match status {
        Status::Turn(mark) => lang.fill(NEXT_PLAYER, &[&mark.letter()]),
        Status::Won(mark) => lang.fill(WINNER, &[&mark.letter()]),
        Status::Draw => lang.say(DRAW).into(),
    }
}

/// The status as a player would say it.
pub fn headline(lang: Language, status: Status, players: Players) -> String {
    match (status, players.person()) {
        (Status::Turn(mark), None) => lang.fill(TURN_OF, &[&mark.letter()]),
        (Status::Turn(mark), Some(person)) if mark == person => {
            lang.fill(YOUR_MOVE, &[&mark.letter()])
        }
        (Status::Turn(_), Some(_)) => lang.say(COMPUTERS_MOVE).into(),
        (Status::Won(winner), None) => lang
            .say(if winner == Mark::X { X_WON } else { O_WON })
            .into(),
        (Status::Won(winner), Some(person)) => lang
            .say(if winner == person { YOU_WON } else { YOU_LOST })
            .into(),
        (Status::Draw, _) => lang.say(DRAW).into(),
    }
}

pub fn score(lang: Language, players: Players, Score { won, drawn, lost }: Score) -> String {
    lang.fill(
        if players == Players::TwoPeople {
            THEIR_SCORE
        } else {
            OUR_SCORE
        },
        &[&won, &drawn, &lost],
    )
}

/// Where a square is and, in Ultimate, what its board's colours tell the eye.
pub fn square(lang: Language, position: Position, at: Move) -> String {
    let place = place(lang, position.variant(), at);
    let Position::Ultimate(board) = position else {
        return place;
    };
    let remark = match (board.small(at.board).winner(), board.destination(at)) {
        (Some(winner), _) => lang.fill(BOARD_WON, &[&winner.letter()]),
        (None, Some(Destination::Board(next))) => lang.fill(SENDS_TO, &[&board_name(lang, next)]),
        (None, Some(Destination::Anywhere)) => lang.say(FREES).into(),
        (None, None) => return place,
    };
    format!("{place}, {remark}")
}

/// The move that led to `position`, such as "X, row 1, column 2".
pub fn last_move(lang: Language, position: Position, mv: Move) -> String {
    format!(
        "{}, {}",
        Mark::after(position.moves_played() + 1).letter(),
        square(lang, position, mv)
    )
}

/// What a screen reader says on reaching `position`.
pub fn news(lang: Language, position: Position, mv: Option<Move>) -> String {
    let Some(mv) = mv else { return String::new() };
    let played = last_move(lang, position, mv);
    if position.variant() == Variant::Classic || position.is_over() {
        played
    } else if position.is_playable(mv.square) {
        format!(
            "{played}. {}",
            lang.fill(PLAY_IN, &[&board_name(lang, mv.square)])
        )
    } else {
        format!("{played}. {}", lang.say(PLAY_ANYWHERE))
    }
}

fn place(lang: Language, variant: Variant, Move { board, square }: Move) -> String {
    let place = lang.fill(PLACE, &[&(square.row() + 1), &(square.column() + 1)]);
    match variant {
        Variant::Classic => place,
        Variant::Ultimate => lang.fill(IN_BOARD, &[&board_name(lang, board), &place]),
    }
}

pub fn board_name(lang: Language, which: Square) -> &'static str {
    lang.say(
        [
            TOP_LEFT,
            TOP,
            TOP_RIGHT,
            LEFT,
            CENTRE,
            RIGHT,
            BOTTOM_LEFT,
            BOTTOM,
            BOTTOM_RIGHT,
        ][which.index()],
    )
}

pub fn opponent(variant: Variant, level: Option<Level>) -> &'static Phrase {
    match (level, variant) {
        (None, _) => TWO_PLAYERS,
        (Some(Level::Easy), _) => EASY,
        (Some(Level::Medium), _) => MEDIUM,
        (Some(Level::Perfect), Variant::Classic) => PERFECT,
        (Some(Level::Perfect), Variant::Ultimate) => STRONG,
    }
}

pub fn level(lang: Language, level: &str) -> String {
    match read_level(level) {
        (Variant::Classic, level) => lang.say(opponent(Variant::Classic, level)).into(),
        (Variant::Ultimate, level) => {
            format!(
                "{} · {}",
                lang.say(ULTIMATE),
                lang.say(opponent(Variant::Ultimate, level))
            )
        }
    }
}

/// A summary's level, such as `easy` or `ultimate-strong`.
fn read_level(level: &str) -> (Variant, Option<Level>) {
    match level.strip_prefix("ultimate-") {
        Some(key) => (
            Variant::Ultimate,
            Level::from_key_in(Variant::Ultimate, key),
        ),
        None => (Variant::Classic, Level::from_key(level)),
    }
}

pub fn result(level: &str, outcome: Outcome) -> (&'static Phrase, Tone) {
    match (outcome, read_level(level).1) {
        (Outcome::Won, None) => (X_WON, Tone::Good),
        (Outcome::Lost, None) => (O_WON, Tone::Good),
        (Outcome::Won, Some(_)) => (words::WON, Tone::Good),
        (Outcome::Lost, Some(_)) => (words::LOST, Tone::Bad),
        (Outcome::Drawn | Outcome::Unfinished, _) => (DRAW, Tone::Neutral),
    }
}
