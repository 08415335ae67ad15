//! The one effect that only this page has: keeping the solver at work on what the state asks.

use minesweeper::solver::Reply;
use yew::prelude::*;

use super::state::{AssistMsg, Msg, State, Topic};
use crate::platform::worker::Solver;

/// A new question cancels the one before. The worker starts with the first.
#[hook]
pub fn use_solver(topic: Topic, state: &State, send: &Callback<Msg>) {
    let solver = use_memo((), |()| Solver::default());
    let send = send.clone();
    use_effect_with(state.question(topic), move |question| {
        if let Some(question) = question {
            let asked = question.clone();
            let listener = send.reform(move |reply: Option<Reply>| Msg::Assist(AssistMsg::Reply(asked.clone(), reply)));
            solver.ask(question, listener);
        }
        move || solver.cancel()
    });
}
