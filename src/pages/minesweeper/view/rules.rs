//! The rules and controls, in words.

use language::{Phrase, phrases};

use crate::pages::Control;

phrases! {
    GOAL:
        "Open every cell that has no mine. The first dig is safe.",
        "지뢰가 없는 칸을 모두 여세요. 처음 여는 칸은 안전합니다.";
    ASSISTED:
        "A game with a hint, the odds or a rewind is assisted. It sets no best time, and nor does a known board.",
        "힌트, 확률, 되감기를 쓰면 도움받은 게임이 됩니다. 도움받은 게임과 정해진 판은 최고 기록에 오르지 않습니다.";
    DIG_INPUT: "Click, Enter, Space", "클릭, Enter, Space";
    TAP: "Tap", "탭";
    HOLD: "Hold", "길게 누르기";
    PINCH: "Pinch", "두 손가락 벌리기";
    ZOOM_INPUT: "Control and the wheel, +, −", "Control과 휠, +, −";
    ZOOM: "Zoom", "확대·축소";
    DIG: "Dig, or chord a number", "칸 열기, 숫자 주변 열기";
    MARK_INPUT: "Right click, F", "오른쪽 클릭, F";
    MARK: "Flag, question mark, blank", "깃발, 물음표, 지우기";
    CHORD_INPUT: "Middle click, both buttons", "가운데 클릭, 양쪽 버튼";
    CHORD_ONLY: "Chord", "숫자 주변 열기";
    FLAG_MODE_INPUT: "In flag mode", "깃발 모드에서";
    FLAG_MODE: "A tap flags, a long press digs", "탭은 깃발, 길게 누르면 열기";
    MOVE_INPUT: "Arrows, Home, End, Page Up, Page Down", "화살표, Home, End, Page Up, Page Down";
    MOVE: "Move around the board", "판 위에서 이동";
    ASSIST_INPUT: "H, O, P, R", "H, O, P, R";
    ASSIST: "Hint, odds, pause, rewind", "힌트, 확률, 일시 정지, 되감기";
    LEVEL_INPUT: "1, 2, 3", "1, 2, 3";
    LEVELS: "Beginner, Intermediate, Expert", "초급, 중급, 고급";
}

pub const RULES: &[&Phrase] = &[GOAL, ASSISTED];
pub const GESTURES: &[Control] = &[
    (TAP, DIG),
    (HOLD, MARK),
    (FLAG_MODE_INPUT, FLAG_MODE),
    (PINCH, ZOOM),
];
pub const KEYS: &[Control] = &[
    (DIG_INPUT, DIG),
    (MARK_INPUT, MARK),
    (CHORD_INPUT, CHORD_ONLY),
    (MOVE_INPUT, MOVE),
    (ZOOM_INPUT, ZOOM),
    (ASSIST_INPUT, ASSIST),
    (LEVEL_INPUT, LEVELS),
];
