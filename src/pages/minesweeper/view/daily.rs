//! A daily game: its invitation, and a line to send to others.

use calendar::Day;
use language::{Language, phrases};
use minesweeper::{Game, Phase};
use yew::prelude::*;

use crate::components::{Button, CopyLink, Look};
use crate::hooks::{SendExt, use_language, use_send};
use crate::pages::minesweeper::state::{Msg, SetupMsg, link};
use crate::route::Route;
use crate::words::{ASSISTED, DAILY, STREAK, exact_time};

phrases! {
    PROMISE:
        "The same for everyone. One try, and no guessing.",
        "모두에게 같은 판입니다. 기회는 한 번, 찍을 일은 없습니다.";
    AGAIN:
        "You have seen this board, so another try counts as assisted.",
        "이미 본 판이라 다시 하면 도움받은 게임이 됩니다.";
    START: "Start", "시작";
    SHARE_DAILY: "Share daily", "오늘의 판 공유";
    TITLE: "Daily minesweeper {0}", "오늘의 지뢰찾기 {0}";
    CLEARED: "Cleared in {0}", "{0} 만에 성공";
    REACHED: "Hit a mine at {0}%", "{0}%에서 지뢰";
}

const STRIP_LENGTH: usize = 10;
const BLOCKS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

#[derive(Properties, PartialEq)]
pub struct InvitationProps {
    pub day: Day,
    pub is_second_try: bool,
}

#[component]
pub fn Invitation(InvitationProps { day, is_second_try }: &InvitationProps) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    html! {
        <div class="invitation">
            <h2>{ lang.say(DAILY) }<small>{ day.to_string() }</small></h2>
            <p>{ lang.say(if *is_second_try { AGAIN } else { PROMISE }) }</p>
            <Button
                look={Look::Primary} label={lang.say(START)}
                on_press={send.on(SetupMsg::BeginDaily)}
            />
        </div>
    }
}

/// Neither the line nor its link gives a mine away.
pub fn share_button(lang: Language, game: &Game, day: Day, streak: u32, look: Look) -> Html {
    let mut parts = vec![lang.fill(TITLE, &[&day])];
    match game.phase() {
        Phase::Won => parts.push(lang.fill(CLEARED, &[&exact_time(game.elapsed())])),
        Phase::Lost => parts.push(lang.fill(REACHED, &[&game.board().percent()])),
        Phase::Ready | Phase::Playing => {}
    }
    parts.extend(pace_strip(game).filter(|_| game.phase().is_over()));
    if game.had_help() {
        parts.push(lang.say(ASSISTED).into());
    }
    if streak > 0 {
        parts.push(lang.fill(STREAK, &[&streak]));
    }
    let link = move |()| link::to_daily(&Route::Minesweeper.url(), day);
    html! {
        <CopyLink {look} label={SHARE_DAILY} text={parts.join(" · ")} prefers_sheet=true {link} />
    }
}

/// Such as `▇▅▁▁▃▆▂▁▄▇`: how fast the board opened in each tenth of the game. `None` if it never
/// got going.
fn pace_strip(game: &Game) -> Option<String> {
    let pace = game.pace(STRIP_LENGTH);
    let fastest = pace.iter().copied().max().filter(|&fastest| fastest > 0)?;
    Some(
        pace.iter()
            .map(|opened| BLOCKS[(opened * (BLOCKS.len() - 1)).div_ceil(fastest)])
            .collect(),
    )
}
