use language::phrases;
use yew::prelude::*;

use crate::components::{Button, Dialog, Look};
use crate::hooks::{SendExt, use_language, use_send};
use crate::minefield::SOLVER_FAILED;
use crate::pages::minesweeper::state::{DealFailure, DealMsg, Msg, SetupMsg, UiMsg};
use crate::words::TRY_AGAIN;

phrases! {
    TITLE: "No board without guessing", "찍기 없는 판을 만들지 못했습니다";
    NOT_FOUND:
        "No board that logic alone can clear was found with this many mines.",
        "이 지뢰 수로는 논리만으로 풀 수 있는 판을 찾지 못했습니다.";
    ORDINARY: "Play an ordinary board", "일반 판으로 하기";
    FEWER: "Use fewer mines", "지뢰 줄이기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub failure: DealFailure,
    pub mines: usize,
}

/// What the player can do when no board without guessing was found.
#[component]
pub fn DealFailed(&Props { failure, mines }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let cause = match failure {
        DealFailure::NoSuchBoard => NOT_FOUND,
        DealFailure::NoSolver => SOLVER_FAILED,
    };
    html! {
        <Dialog title={lang.say(TITLE)} on_close={send.on(UiMsg::Cancel)}>
            <p class="error" role="alert">{ lang.say(cause) }</p>
            <div class="buttons">
                <Button
                    look={Look::Primary} label={lang.say(ORDINARY)}
                    on_press={send.on(DealMsg::PlayOrdinaryBoard)}
                />
                if failure == DealFailure::NoSuchBoard && mines > 1 {
                    <Button label={lang.say(FEWER)} on_press={send.on(SetupMsg::UseFewerMines)} />
                }
                if failure == DealFailure::NoSolver {
                    <Button label={lang.say(TRY_AGAIN)} on_press={send.on(UiMsg::Retry)} />
                }
            </div>
        </Dialog>
    }
}
