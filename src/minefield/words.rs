//! Wording that the game and the lessons share.

use language::{Language, Phrase, phrases};
use minesweeper::CellId;
use yew::prelude::*;

use super::Facing;
use crate::components::{Icon, Text};
use crate::words::PLACE;

phrases! {
    pub HINT: "Hint", "힌트";
    pub SOLVER_FAILED:
        "The solver could not be loaded. Ordinary play still works.",
        "풀이 엔진을 불러오지 못했습니다. 일반 게임은 계속할 수 있습니다.";
    MINES_LEFT: "Mines left: ", "남은 지뢰: ";
    MOUSE_TIP: "Click to dig. Right-click to flag.", "클릭해서 열고, 오른쪽 클릭으로 깃발을 꽂으세요.";
    TOUCH_TIP: "Tap to dig. Hold to flag.", "탭해서 열고, 길게 눌러 깃발을 꽂으세요.";
    TOUCH_FLAG_TIP: "Tap to flag. Hold to dig.", "탭해서 깃발을 꽂고, 길게 눌러 여세요.";
}

pub fn place(lang: Language, facing: Facing, cell: CellId) -> String {
    lang.fill(
        PLACE,
        &[&(facing.row(cell) + 1), &(facing.column(cell) + 1)],
    )
}

pub fn tip(has_touch: bool, flag_mode: bool) -> &'static Phrase {
    match (has_touch, flag_mode) {
        (false, _) => MOUSE_TIP,
        (true, false) => TOUCH_TIP,
        (true, true) => TOUCH_FLAG_TIP,
    }
}

pub fn mine_counter(lang: Language, left: isize) -> Html {
    html! {
        <p class="counter">
            <Icon name="flag" />
            <span class="visually-hidden">{ lang.say(MINES_LEFT) }</span>
            <Text value={left.to_string()} />
        </p>
    }
}
