use tictactoe::{Board, Mark, Players, Status};
use yew::prelude::*;

use super::score::tallies;
use super::words;
use crate::components::{Button, Facts, Look, ResultModal, Tone};
use crate::hooks::{use_frame, use_language};
use crate::language::phrases;
use crate::library::Score;
use crate::pages::tictactoe::state::{Mistake, Msg, ReviewMsg, SetupMsg, UiMsg};
use crate::store::{Dispatch, use_send};

phrases! {
    YOU_WON: "You beat the computer in {0} moves.", "{0}수 만에 컴퓨터를 이겼습니다.";
    YOU_LOST: "The computer won in {0} moves.", "컴퓨터가 {0}수 만에 이겼습니다.";
    LINE_MADE: "Three in a row after {0} moves.", "{0}수 만에 세 개를 이었습니다.";
    NO_LINE: "The board is full, and nobody has a line.", "판이 가득 찼고 아무도 줄을 잇지 못했습니다.";
    SCORE: "Score", "점수";
    FLAWLESS: "Neither side made a mistake.", "양쪽 모두 실수가 없었습니다.";
    FIRST_MISTAKE: "First mistake: move {0} {1}", "첫 실수: {0}번째 수, {1}";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Board,
    pub players: Players,
    pub score: Score,
    pub mistake: Option<Mistake>,
}

#[component]
pub fn GameResult(&Props { board, players, score, mistake }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let subject = use_frame().board;
    let status = board.status();
    let (summary, tone) = match (status, players.person()) {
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
    let actions = match mistake {
        Some(Mistake { number, blunder }) => html! {
            <Button
                look={Look::Quiet} icon="history"
                label={lang.fill(FIRST_MISTAKE, &[&number, &words::blunder(lang, blunder)])}
                on_press={send.on(ReviewMsg::ShowFirstMistake)}
            />
        },
        None => html! { <p>{ lang.say(FLAWLESS) }</p> },
    };
    html! {
        <ResultModal
            outcome={words::status(lang, status)} story={lang.fill(summary, &[&board.moves_played()])}
            {tone} {emblem} {subject} {actions}
            on_play_again={send.on(SetupMsg::NewGame)}
            on_close={send.on(UiMsg::CloseDialog)}
        >
            <details>
                <summary>{ lang.say(SCORE) }</summary>
                <Facts facts={tallies(players, score)} />
            </details>
        </ResultModal>
    }
}
