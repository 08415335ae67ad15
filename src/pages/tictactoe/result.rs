use tictactoe::{Game, Mark, NodeId, Status};
use yew::prelude::*;

use super::{score, text};
use crate::components::{Button, ResultModal, Tone, send};
use crate::language::{Language, phrases};

phrases! {
    YOU_WON: "You beat the computer in {0} moves.", "{0}수 만에 컴퓨터를 이겼습니다.";
    YOU_LOST: "The computer won in {0} moves.", "컴퓨터가 {0}수 만에 이겼습니다.";
    LINE_MADE: "Three in a row after {0} moves.", "{0}수 만에 세 개를 이었습니다.";
    NO_LINE: "The board is full, and nobody has a line.", "판이 가득 찼고 아무도 줄을 잇지 못했습니다.";
    FLAWLESS: "Neither side made a mistake.", "양쪽 모두 실수가 없었습니다.";
    FIRST_MISTAKE: "First mistake: move {0} {1}", "첫 실수: {0}번째 수, {1}";
}

pub fn view(
    lang: Language,
    game: &Game,
    on_play_again: Callback<()>,
    on_close: Callback<()>,
    on_mistake: Callback<NodeId>,
) -> Html {
    let history = game.history();
    let status = history.board().status();
    let (summary, tone) = match (status, game.players().person()) {
        (Status::Won(winner), Some(person)) if winner == person => (YOU_WON, Tone::Good),
        (Status::Won(_), Some(_)) => (YOU_LOST, Tone::Bad),
        (Status::Won(_), None) => (LINE_MADE, Tone::Good),
        _ => (NO_LINE, Tone::Neutral),
    };
    let emblem = match status {
        Status::Won(Mark::X) => "close",
        Status::Won(Mark::O) => "ring",
        _ => "equal",
    };
    let details = html! {
        <>
            <p>{ lang.fill(summary, &[&history.board().moves_played()]) }</p>
            { score::view(lang, game.players()) }
        </>
    };
    let mistake = history.line().enumerate().find_map(|(number, node)| Some((number, node, history.blunder_at(node)?)));
    let actions = match mistake {
        Some((number, node, blunder)) => {
            let label = lang.fill(FIRST_MISTAKE, &[&number, &text::blunder(lang, blunder)]);
            Button::with_icon("history", label).class("button quiet").on(send(&on_mistake, node))
        }
        None => html! { <p>{ lang.say(FLAWLESS) }</p> },
    };
    let outcome = text::status(lang, status);
    html! { <ResultModal {outcome} {tone} {emblem} {details} {actions} {on_play_again} {on_close} /> }
}
