use language::phrases;
use tictactoe::{Players, Position, Status, Variant};
use yew::prelude::*;

use super::{note, words};
use crate::components::{ResultModal, Text};
use crate::hooks::use_language;
use crate::library::Score;
use crate::pages::tictactoe::state::{Msg, ReviewMsg, SetupMsg, UiMsg};
use crate::store::{Dispatch, use_send};

phrases! {
    NO_MISTAKE: "You made no mistake.", "실수 없이 두었습니다.";
    FLAWLESS: "Neither side made a mistake.", "양쪽 모두 실수가 없었습니다.";
    SEE_WHERE: "Go back and see where it turned.", "되감아서 승부처를 보세요.";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub position: Position,
    pub players: Players,
    pub score: Score,
    pub has_mistake: bool,
    pub is_more_open: bool,
}

#[component]
pub fn GameResult(&Props { position, players, score, has_mistake, is_more_open }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let status = position.status();
    let outcome = if players == Players::TwoPeople {
        words::status(lang, status)
    } else {
        words::headline(lang, status, players)
    };

    // Ultimate's mistakes are not known until they are searched for.
    let detail = lang.say(match players {
        _ if has_mistake || position.variant() == Variant::Ultimate => SEE_WHERE,
        Players::TwoPeople => FLAWLESS,
        Players::Computer { .. } => NO_MISTAKE,
    });
    let has_lost = players.person().is_some_and(|person| status == Status::Won(person.other()));
    html! {
        <ResultModal
            outcome={outcome.clone()} summary={detail} headline={html! { <Text value={outcome} /> }}
            detail={html! { <Text value={detail} /> }} suggests_rewind={has_lost} {is_more_open}
            on_rewind={send.on(ReviewMsg::ShowFirstMistake)} on_play_again={send.on(SetupMsg::NewGame)}
            on_more={send.on(UiMsg::ToggleResultMore)} on_close={send.on(UiMsg::CloseDialog)}
        >
            <p>{ note::score(lang, players, score) }</p>
        </ResultModal>
    }
}
