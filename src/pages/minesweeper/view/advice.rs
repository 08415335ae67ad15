//! The line under the board.

use std::rc::Rc;

use minesweeper::Board;
use yew::prelude::*;

use super::{explain, words};
use crate::components::{Button, Look, Restore, Text};
use crate::hooks::use_language;
use crate::language::phrases;
use crate::pages::minesweeper::state::{Advice, AssistMsg, Msg, SetupMsg, Task};
use crate::store::{Dispatch, use_send};
use crate::words::CANCEL;

phrases! {
    SEARCHING: "Finding a board…", "판을 찾는 중…";
    THINKING: "Thinking…", "생각하는 중…";
    REVIEWING: "Judging each dig…", "수를 판정하는 중…";
    EXACT_ODDS: "The exact chance of a mine, in percent.", "각 칸이 지뢰일 정확한 확률(%)입니다.";
    ESTIMATED_ODDS:
        "Too tangled to count exactly: 0 and 100 are proven, the rest are estimates.",
        "정확히 계산하기에는 너무 복잡합니다. 0과 100은 확실하고 나머지는 추정치입니다.";
    ODDS_LATER: "The odds appear after the first dig.", "확률은 첫 칸을 연 뒤부터 표시됩니다.";
    START_HERE: "Start at the marked cell, {0}.", "표시된 칸({0})에서 시작하세요.";
    UNPROTECTED:
        "This board is fixed, so the first dig can hit a mine.",
        "정해진 판이므로 첫 칸에서도 지뢰를 밟을 수 있습니다.";
    MOUSE_TIP: "Click to dig. Right-click to flag.", "클릭해서 열고, 오른쪽 클릭으로 깃발을 꽂으세요.";
    TOUCH_TIP: "Tap to dig. Hold to flag.", "탭해서 열고, 길게 눌러 깃발을 꽂으세요.";
    MOUSE_FLAG_TIP: "Flag mode: a click flags. Enter digs.", "깃발 모드: 클릭하면 깃발, Enter로 엽니다.";
    TOUCH_FLAG_TIP: "Tap to flag. Hold to dig.", "탭해서 깃발을 꽂고, 길게 눌러 여세요.";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub advice: Advice,
    pub board: Rc<Board>,
    pub can_restore: bool,
    /// A replay that is playing would talk without end.
    pub is_quiet: bool,
}

#[component]
pub fn AdviceLine(Props { advice, board, can_restore, is_quiet }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let line = |words: String| html! { <p><Text value={words} /></p> };
    let content = match advice {
        Advice::Nothing => Html::default(),
        Advice::SolverFailed => {
            html! { <p key="error" class="error" role="alert">{ lang.say(explain::SOLVER_FAILED) }</p> }
        }
        Advice::Working(task, percent) => html! { <Working task={*task} percent={*percent} /> },
        Advice::Hint(hint) => line(explain::hint(lang, board, hint)),
        Advice::ExactOdds => line(lang.say(EXACT_ODDS).into()),
        Advice::EstimatedOdds => line(lang.say(ESTIMATED_ODDS).into()),
        Advice::OddsLater => line(lang.say(ODDS_LATER).into()),
        Advice::Judged(judged) => line(explain::judgement(lang, board.size(), *judged)),
        Advice::Moved(played) => line(explain::plain_move(lang, board.size(), *played)),
        Advice::Summary(tally) => line(explain::summary(lang, *tally)),
        Advice::StartAt(cell) => line(lang.fill(START_HERE, &[&words::place(lang, board.size(), *cell)])),
        Advice::Unprotected => line(lang.say(UNPROTECTED).into()),
        Advice::HowToPlay { flag_mode } => html! {
            <p key="tip">
                <span class="for-mouse"><Text value={lang.say(if *flag_mode { MOUSE_FLAG_TIP } else { MOUSE_TIP })} /></span>
                <span class="for-touch"><Text value={lang.say(if *flag_mode { TOUCH_FLAG_TIP } else { TOUCH_TIP })} /></span>
            </p>
        },
    };
    html! {
        <div class="advice-line">
            <div class="advice" aria-live={if *is_quiet { "off" } else { "polite" }}>{ content }</div>
            <Restore offered={*can_restore} on_restore={send.on(SetupMsg::Restore)} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WorkingProps {
    task: Task,
    percent: Option<u8>,
}

/// The style sheet holds this back for a moment, so that quick work shows nothing at all.
#[component]
fn Working(props: &WorkingProps) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let task = lang.say(match props.task {
        Task::Dealing => SEARCHING,
        Task::Judging => REVIEWING,
        Task::Thinking => THINKING,
    });
    html! {
        <div class="working">
            <Text value={task} />
            <progress max="100" value={props.percent.map(|percent| percent.to_string())} aria-label={task} />
            <Button look={Look::Quiet} label={lang.say(CANCEL)} on_press={send.on(AssistMsg::Cancel)} />
        </div>
    }
}
