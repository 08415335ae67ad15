use language::phrases;
use tictactoe::{Mark, Players, Position, Status, Variant};
use yew::prelude::*;

use super::{note, words};
use crate::components::{Button, Look, ResultModal, Tone};
use crate::hooks::{use_frame, use_language};
use crate::library::Score;
use crate::pages::tictactoe::state::{Msg, ReviewMsg, SetupMsg, UiMsg};
use crate::store::{Dispatch, use_send};

phrases! {
    LINE_MADE: "Three in a row after {0} moves.", "{0}수 만에 세 개를 이었습니다.";
    NO_LINE: "No move is left, and nobody has a line.", "더 둘 곳이 없고 아무도 줄을 잇지 못했습니다.";
    NO_MISTAKE: "You made no mistake.", "실수 없이 두었습니다.";
    FLAWLESS: "Neither side made a mistake.", "양쪽 모두 실수가 없었습니다.";
    FIRST_MISTAKE: "First mistake", "첫 실수";
    REVIEW: "Review the game", "복기하기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub position: Position,
    pub players: Players,
    pub score: Score,
    pub has_mistake: bool,
}

#[component]
pub fn GameResult(&Props { position, players, score, has_mistake }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let subject = use_frame().board;
    let status = position.status();
    let (story, tone) = match status {
        Status::Won(winner) if players.person() == Some(winner.other()) => (LINE_MADE, Tone::Bad),
        Status::Won(_) => (LINE_MADE, Tone::Good),
        _ => (NO_LINE, Tone::Neutral),
    };
    let emblem = match status {
        Status::Won(Mark::X) => "close",
        Status::Won(Mark::O) => "ring",
        _ => "equal",
    };
    let outcome = if players == Players::TwoPeople {
        words::status(lang, status)
    } else {
        words::headline(lang, status, players)
    };

    // Ultimate's mistakes are not known until they are searched for.
    let is_ultimate = position.variant() == Variant::Ultimate;
    let actions = html! {
        if is_ultimate || has_mistake {
            <Button
                look={Look::Quiet} icon="history" label={lang.say(if is_ultimate { REVIEW } else { FIRST_MISTAKE })}
                on_press={send.on(ReviewMsg::ShowFirstMistake)}
            />
        } else {
            <p>{ lang.say(if players == Players::TwoPeople { FLAWLESS } else { NO_MISTAKE }) }</p>
        }
    };
    html! {
        <ResultModal
            {outcome} story={lang.fill(story, &[&position.moves_played()])}
            {tone} {emblem} {subject} {actions}
            on_play_again={send.on(SetupMsg::NewGame)}
            on_close={send.on(UiMsg::CloseDialog)}
        >
            <p class="tally">{ note::score(lang, players, score) }</p>
        </ResultModal>
    }
}
