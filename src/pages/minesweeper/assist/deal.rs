//! The first dig of a no-guess game, which waits for a board to be found around it.

use std::rc::Rc;

use minesweeper::Config;
use minesweeper::solver::{Answer, Question};
use yew::prelude::*;

use super::explain::SOLVER_FAILED;
use super::solver::{Solving, progress, use_solver};
use crate::components::{Button, Dialog, notice, send};
use crate::language::{phrases, use_language};
use crate::pages::minesweeper::view::{Command, Deal};

phrases! {
    SEARCHING: "Finding a board…", "판을 찾는 중…";
    TITLE: "No board without guessing", "찍기 없는 판을 만들지 못했습니다";
    NOT_FOUND:
        "No board that logic alone can clear was found with this many mines.",
        "이 지뢰 수로는 논리만으로 풀 수 있는 판을 찾지 못했습니다.";
    ORDINARY: "Play an ordinary board", "일반 판으로 하기";
    FEWER: "Use fewer mines", "지뢰 줄이기";
}

/// What to show while the dig waits, or if it waits in vain.
#[hook]
pub fn use_deal(config: Config, deal: Option<Deal>, run: &Callback<Command>) -> Option<Html> {
    let lang = use_language();
    let solving =
        use_solver(deal.map(|Deal { cell, seed }| Rc::new(Question::NoGuessLayout { config, first_dig: cell, seed })));
    let dealt = run.clone();
    use_effect_with(solving.clone(), move |solving| {
        if let Some(Answer::Layout(layout)) = solving.answer() {
            dealt.emit(Command::Deal(Some(Rc::new(layout.clone()))));
        }
    });

    let cancel = send(run, Command::CancelSolving);
    let cause = match (&solving, solving.answer()) {
        (Solving::Idle, _) | (_, Some(Answer::Layout(_))) => return None,
        (Solving::Working(percent), _) => return Some(progress(lang, SEARCHING, *percent, cancel)),
        (Solving::Done(_), _) => NOT_FOUND,
        (Solving::Failed, _) => SOLVER_FAILED,
    };
    Some(html! {
        <Dialog title={lang.say(TITLE)} on_close={cancel}>
            { notice::error(lang.say(cause)) }
            <div class="buttons">
                { Button::text(lang.say(ORDINARY)).class("button primary").on(send(run, Command::Deal(None))) }
                if cause == NOT_FOUND && config.mines() > 1 {
                    { Button::text(lang.say(FEWER)).on(send(run, Command::ShowForm(true))) }
                }
            </div>
        </Dialog>
    })
}
