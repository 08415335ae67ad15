use std::rc::Rc;

use language::phrases;
use tictactoe::{Players, Status, Variant};
use yew::prelude::*;

use super::{more, words};
use crate::components::{ResultModal, Text};
use crate::hooks::{SendExt, use_send, use_site_context};
use crate::pages::tictactoe::state::{Msg, RewindMsg, SetupMsg, State, UiMsg};

phrases! {
    NO_MISTAKE: "You made no mistake.", "실수 없이 두었습니다.";
    FLAWLESS: "Neither side made a mistake.", "양쪽 모두 실수가 없었습니다.";
    SEE_WHERE: "Rewind to see where it turned.", "되감아서 승부처를 보세요.";
    SECOND_TRY: "Second try", "두 번째 도전";
    FIRST_COUNTS: "The first result counts.", "기록에는 첫 결과가 남습니다.";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
}

#[component]
pub fn GameResult(Props { state }: &Props) -> Html {
    let site = use_site_context();
    let lang = site.lang;
    let send = use_send::<Msg>();
    let (status, players) = (state.position().status(), state.game().players());
    let outcome = match players {
        Players::TwoPeople => words::status(lang, status),
        Players::Computer { .. } => words::headline(lang, status, players),
    };
    let has_lost = players
        .person()
        .is_some_and(|person| status == Status::Won(person.other()));
    let is_second_try = state.is_second_try();
    // Ultimate's review is only an estimate, so it never says that a game had no mistake.
    let has_lesson =
        !state.review.mistakes.is_empty() || state.game().variant() == Variant::Ultimate;
    let detail = lang.say(match players {
        _ if is_second_try => FIRST_COUNTS,
        _ if has_lesson => SEE_WHERE,
        Players::TwoPeople => FLAWLESS,
        Players::Computer { .. } => NO_MISTAKE,
    });
    let summary = if is_second_try {
        format!("{}. {detail}", lang.say(SECOND_TRY))
    } else {
        detail.into()
    };
    let detail = html! {
        <>
            if is_second_try {
                <span class={classes!("badge", (!has_lost).then_some("golden"))}>
                    { lang.say(SECOND_TRY) }
                </span>
            }
            <Text value={detail} />
        </>
    };
    html! {
        <ResultModal
            outcome={outcome.clone()} {summary} headline={html! { <Text value={outcome} /> }}
            {detail} suggests_rewind={has_lost} is_more_open={state.prefs.result_more}
            on_rewind={send.on(RewindMsg::Begin { allows_motion: site.allows_motion })}
            on_play_again={send.on(SetupMsg::NewGame)} on_more={send.on(UiMsg::ToggleResultMore)}
            on_close={send.on(UiMsg::CloseDialog)}
        >
            <p>{ words::score(lang, players, state.score.total) }</p>
            { more::copy_link(state) }
        </ResultModal>
    }
}
