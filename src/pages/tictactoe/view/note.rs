//! The line under the board.

use std::rc::Rc;

use language::{Language, phrases};
use tictactoe::ultimate::Assessment;
use tictactoe::{History, Mark, Variant};
use yew::prelude::*;

use super::{problems, reasons, words};
use crate::components::{Announcement, Button, Caption, Look, Notice, Restore, Text};
use crate::hooks::{SendExt, use_send, use_site_context};
use crate::pages::tictactoe::state::{Msg, Note, RewindMsg, SetupMsg, State, UiMsg};
use crate::words::{NEXT_GAME_KEY, REWIND, TRY_AGAIN, UNDO};

phrases! {
    GOAL: "Three in a row wins.", "세 개를 먼저 이으면 이깁니다.";
    ULTIMATE_GOAL:
        "Win three small boards in a row. The square you take picks their board.",
        "작은 판 세 개를 이으면 이깁니다. 내가 둔 칸이 상대가 둘 판을 정합니다.";
    SENT_TO:
        "{0} took the {1} square, so {2} plays in the {1} board.",
        "{0}가 {1} 칸에 두었으니 {2}는 {1} 판에 둡니다.";
    FREE_CHOICE:
        "Free choice! That board is done, so {0} may play in any open one.",
        "그 판은 끝났으니 {0}는 열린 판 어디에나 둘 수 있어요.";
    INVITATION: "Play another move, and see what might have been.", "다른 곳에 두면 어떻게 될지 알아보세요.";
    BETTER_LINE: "This is what might have been.", "이렇게 될 수도 있었어요.";
    PLAY_BETTER_LINE: "This might have been. Play on from here!", "이렇게 될 수도 있었어요. 여기서 이어 두어 보세요.";
    KEEP_GOING: "That’s better! The star shows the way on.", "좋아요! 별을 따라 계속 두어 보세요.";
    COMPUTER_MOVED_NEXT:
        "The computer moved next. Action back or forward to play.",
        "다음은 컴퓨터의 수였어요. 앞이나 뒤로 이동해 두세요.";
    SEARCH_FAILED:
        "The computer could not be loaded. Two players can still play.",
        "컴퓨터를 불러오지 못했습니다. 둘이서는 계속 할 수 있습니다.";
    TREE_FULL:
        "This game has {0} moves, which is the limit. Delete a branch under More to go on.",
        "이 게임은 한도인 {0}수에 이르렀습니다. ‘더 보기’에서 갈래를 삭제하면 계속할 수 있습니다.";
    THINKING: "Thinking…", "생각하는 중…";
    DELETED: "Branch deleted.", "갈래를 삭제했습니다.";
    REVIEWING: "Looking for the turning point… {0}%", "승부처를 찾는 중… {0}%";
    ESTIMATE: "Estimate: X {0}%, O {1}%", "추정 승산: X {0}%, O {1}%";
    WINS_IN: "{0} wins in {1}", "{0}가 {1}수 안에 승리";
    CERTAIN_DRAW: "A draw with best play", "서로 최선을 다하면 무승부";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
}

#[component]
pub fn NoteLine(Props { state }: &Props) -> Html {
    let site = use_site_context();
    let lang = site.lang;
    let send = use_send::<Msg>();
    let note = state.note();
    let mover = Mark::after(state.step());
    let words = match &note {
        Note::SearchFailed => lang.say(SEARCH_FAILED).into(),
        Note::SentTo(which) => lang.fill(
            SENT_TO,
            &[
                &mover.other().letter(),
                &words::board_name(lang, *which),
                &mover.letter(),
            ],
        ),
        Note::FreeChoice => lang.fill(FREE_CHOICE, &[&mover.letter()]),
        Note::Reviewing(percent) => lang.fill(REVIEWING, &[percent]),
        Note::Mistake(mistake) => reasons::describe(lang, mistake),
        Note::TreeFull => lang.fill(TREE_FULL, &[&History::MAX_ULTIMATE_MOVES]),
        Note::Thinking => lang.say(THINKING).into(),
        Note::BetterLine if state.is_persons_turn() && state.playback.is_still() => {
            lang.say(PLAY_BETTER_LINE).into()
        }
        Note::BetterLine => lang.say(BETTER_LINE).into(),
        Note::Assessment(found) => assessment(lang, *found),
        Note::KeepGoing => lang.say(KEEP_GOING).into(),
        Note::Deleted => lang.say(DELETED).into(),
        Note::Invitation => lang.say(INVITATION).into(),
        Note::ComputerMovedNext => lang.say(COMPUTER_MOVED_NEXT).into(),
        Note::Goal if state.position().is_over() => lang.say(words::PITCH).into(),
        Note::Goal if state.game().variant() == Variant::Ultimate => lang.say(ULTIMATE_GOAL).into(),
        Note::Goal => lang.say(GOAL).into(),
        Note::NextGame if !site.has_touch => lang.say(NEXT_GAME_KEY).into(),
        Note::NextGame | Note::Score => {
            words::score(lang, state.game().players(), state.score.total)
        }
        Note::Nothing => String::new(),
    };
    let is_reason = matches!(note, Note::Mistake(_));
    let has_button =
        state.deletions.can_undo() || state.offers_rewind() || state.session.restorable().is_some();
    // A screen reader hears of every move anyway, and of where it sends the other side.
    let is_news = is_reason
        || state.wrong_taps > 0
        || matches!(
            note,
            Note::Deleted | Note::Assessment(_) | Note::ComputerMovedNext
        );
    let notice = state.problem.map(|problem| {
        Notice::problem(
            problems::describe(lang, problem),
            send.on(UiMsg::DismissProblem),
        )
    });
    html! {
        <div
            class={classes!("note", is_reason.then_some("has-reason"), has_button.then_some("has-button"))}
        >
            <Caption
                {notice}
                is_wanted={(is_reason || note == Note::SearchFailed) && state.problem.is_none()}
            >
                <p role={matches!(note, Note::SearchFailed | Note::TreeFull).then_some("alert")}>
                    <Text value={words.clone()} />
                </p>
            </Caption>
            if note == Note::SearchFailed {
                <Button
                    look={Look::Quiet} label={lang.say(TRY_AGAIN)} on_press={send.on(UiMsg::Retry)}
                />
            }
            if state.deletions.can_undo() {
                <Button
                    look={Look::Quiet} label={lang.say(UNDO)} on_press={send.on(UiMsg::UndoDelete)}
                />
            }
            if state.offers_rewind() {
                <Button
                    look={Look::Past} icon="rewind" label={lang.say(REWIND)}
                    on_press={send.on(RewindMsg::Begin { allows_motion: site.allows_motion })}
                />
            }
            <Restore offer={state.session.restorable()} on_restore={send.on(SetupMsg::Restore)} />
            <Announcement
                serial={state.wrong_taps as usize}
                words={if is_news { words } else { String::new() }}
            />
        </div>
    }
}

fn assessment(lang: Language, assessment: Assessment) -> String {
    match assessment {
        Assessment::Estimate { .. } => lang.fill(
            ESTIMATE,
            &[
                &assessment.percent_for(Mark::X),
                &assessment.percent_for(Mark::O),
            ],
        ),
        Assessment::Win { winner, moves } => lang.fill(WINS_IN, &[&winner.letter(), &moves]),
        Assessment::Draw => lang.say(CERTAIN_DRAW).into(),
    }
}
