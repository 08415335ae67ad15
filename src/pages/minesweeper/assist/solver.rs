use std::rc::Rc;

use minesweeper::solver::{Answer, Question, Reply};
use yew::prelude::*;

use crate::components::Button;
use crate::components::text::CANCEL;
use crate::language::{Language, Phrase};
use crate::platform::worker::Solver;

#[derive(Clone, PartialEq)]
pub enum Solving {
    Idle,
    /// With the percentage done, once it is known.
    Working(Option<u8>),
    Done(Rc<Answer>),
    Failed,
}

impl Solving {
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Done(answer) => Some(answer),
            _ => None,
        }
    }
}

/// The state of `question` in the worker. A new question cancels the old one, and an answer is
/// only ever returned for the question that it answers.
#[hook]
pub fn use_solver(question: Option<Rc<Question>>) -> Solving {
    let solver = use_memo((), |()| Solver::default());
    let latest = use_state(|| None::<(Rc<Question>, Solving)>);
    let report = latest.setter();
    use_effect_with(question.clone(), move |question| {
        report.set(None);
        if let Some(question) = question.clone() {
            let asked = question.clone();
            let listener = Callback::from(move |reply| {
                let state = match reply {
                    Some(Reply::Progress(percent)) => Solving::Working(Some(percent)),
                    Some(Reply::Done(answer)) => Solving::Done(Rc::new(answer)),
                    None => Solving::Failed,
                };
                report.set(Some((asked.clone(), state)));
            });
            solver.ask(&question, listener);
        }
        move || solver.cancel()
    });
    match (question, &*latest) {
        (None, _) => Solving::Idle,
        (Some(question), Some((asked, state))) if question == *asked => state.clone(),
        (Some(_), _) => Solving::Working(None),
    }
}

/// The style sheet holds this back for a moment, so that quick work shows nothing at all.
pub fn progress(lang: Language, task: &Phrase, percent: Option<u8>, cancel: Callback<()>) -> Html {
    html! {
        <div class="working">
            <span>{ lang.say(task) }</span>
            <progress max="100" value={percent.map(|percent| percent.to_string())} aria-label={lang.say(task)} />
            { Button::text(lang.say(CANCEL)).class("button quiet").on(cancel) }
        </div>
    }
}
