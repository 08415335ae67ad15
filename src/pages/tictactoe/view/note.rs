//! The line under the board.

use language::{Language, phrases};
use tictactoe::ultimate::Assessment;
use tictactoe::{Blunder, Mark, Players, Variant};
use yew::prelude::*;

use crate::components::{Announcement, Button, Caption, Look, Notice, Restore, Text};
use crate::hooks::{use_frame, use_language};
use crate::library::{GameId, Score};
use crate::pages::tictactoe::state::{Cost, Mistake, Msg, Note, ReviewMsg, SearchMsg, SetupMsg};
use crate::store::{Dispatch, use_send};
use crate::words::{NEXT_GAME_KEY, NEXT_MISTAKE, TRY_AGAIN, UNDO};

phrases! {
    GOAL: "Take turns. Three in a row wins.", "번갈아 두어 세 개를 먼저 이으면 이깁니다.";
    ULTIMATE_GOAL:
        "Win three small boards in a row. The square you pick is the board they must play in.",
        "작은 판 세 개를 이으면 이깁니다. 내가 둔 칸의 위치가 상대가 둘 판이 됩니다.";
    COMPUTER_WAITS:
        "This was the computer’s turn. Step back or forward to play.",
        "컴퓨터가 둘 차례였습니다. 앞이나 뒤로 이동해 두세요.";
    SEARCH_FAILED:
        "The computer could not be loaded. Two players can still play.",
        "컴퓨터를 불러오지 못했습니다. 둘이서는 계속 할 수 있습니다.";
    THINKING: "Thinking…", "생각하는 중…";
    DELETED: "Branch deleted.", "갈래를 삭제했습니다.";
    REVIEWING: "Reviewing… {0}%", "분석 중… {0}%";
    LOST_WIN: "{0} threw away a win here. The star keeps it.", "{0}가 여기서 승리를 놓쳤습니다. 별 표시가 이기는 수입니다.";
    LOST_DRAW: "{0} threw away a draw here. The star holds it.", "{0}가 여기서 무승부를 놓쳤습니다. 별 표시가 비기는 수입니다.";
    SWING:
        "{0} lost about {1} points of chance here. The star looks better.",
        "{0}가 여기서 승산을 약 {1}%p 잃었습니다. 별 표시가 더 나아 보입니다.";
    YOU: "You", "내";
    COMPUTER: "The computer", "컴퓨터";
    ESTIMATE: "Estimate: X {0}%, O {1}%", "추정 승산: X {0}%, O {1}%";
    WINS_IN: "{0} wins in {1}", "{0}가 {1}수 안에 승리";
    CERTAIN_DRAW: "A draw with best play", "서로 최선을 다하면 무승부";
    OUR_SCORE: "You {0} · Draws {1} · Computer {2}", "나 {0} · 무 {1} · 컴퓨터 {2}";
    THEIR_SCORE: "X {0} · Draws {1} · O {2}", "X {0} · 무 {1} · O {2}";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub note: Note,
    pub notice: Option<Notice>,
    pub variant: Variant,
    pub players: Players,
    pub score: Score,
    pub restorable: Option<GameId>,
    /// Whether the analysis is on show, and has a mistake further along the line.
    pub offers_next_mistake: bool,
}

#[component]
pub fn NoteLine(props: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let has_touch = use_frame().has_touch;
    let words = match props.note {
        Note::SearchFailed => lang.say(SEARCH_FAILED).into(),
        Note::Thinking => lang.say(THINKING).into(),
        Note::Deleted => lang.say(DELETED).into(),
        Note::Mistake(found) => mistake(lang, props.players, found),
        Note::Reviewing(percent) => lang.fill(REVIEWING, &[&percent]),
        Note::Assessment(found) => assessment(lang, found),
        Note::Goal if props.variant == Variant::Ultimate => lang.say(ULTIMATE_GOAL).into(),
        Note::Goal => lang.say(GOAL).into(),
        Note::ComputerWaits => lang.say(COMPUTER_WAITS).into(),
        Note::NextGame if !has_touch => lang.say(NEXT_GAME_KEY).into(),
        Note::NextGame | Note::Score => score(lang, props.players, props.score),
    };
    let action = match props.note {
        Note::SearchFailed => Some((TRY_AGAIN, send.on(SearchMsg::Retry))),
        Note::Deleted => Some((UNDO, send.on(ReviewMsg::UndoDelete))),
        _ => props.offers_next_mistake.then(|| (NEXT_MISTAKE, send.on(ReviewMsg::ShowNextMistake))),
    };
    let is_news = matches!(props.note, Note::Deleted | Note::Mistake(_) | Note::Assessment(_) | Note::ComputerWaits);
    html! {
        <div class="note">
            <Caption notice={props.notice.clone()} is_wanted={matches!(props.note, Note::SearchFailed | Note::Mistake(_))}>
                <p role={(props.note == Note::SearchFailed).then_some("alert")}>
                    <Text value={words.clone()} />
                </p>
            </Caption>
            if let Some((name, on_press)) = action {
                <Button key={lang.say(name)} look={Look::Quiet} label={lang.say(name)} {on_press} />
            }
            <Restore offer={props.restorable} on_restore={send.on(SetupMsg::Restore)} />
            <Announcement words={if is_news { words } else { String::new() }} />
        </div>
    }
}

pub fn score(lang: Language, players: Players, Score { won, drawn, lost }: Score) -> String {
    lang.fill(if players == Players::TwoPeople { THEIR_SCORE } else { OUR_SCORE }, &[&won, &drawn, &lost])
}

fn mistake(lang: Language, players: Players, mistake: Mistake) -> String {
    let by = match players.person() {
        Some(person) => lang.say(if person == mistake.by() { YOU } else { COMPUTER }).to_owned(),
        None => mistake.by().letter().to_string(),
    };
    match mistake.cost {
        Cost::Exact(Blunder::ThrewAwayWin) => lang.fill(LOST_WIN, &[&by]),
        Cost::Exact(Blunder::ThrewAwayDraw) => lang.fill(LOST_DRAW, &[&by]),
        Cost::Estimated(points) => lang.fill(SWING, &[&by, &points]),
    }
}

fn assessment(lang: Language, assessment: Assessment) -> String {
    match assessment {
        Assessment::Estimate { .. } => {
            lang.fill(ESTIMATE, &[&assessment.percent_for(Mark::X), &assessment.percent_for(Mark::O)])
        }
        Assessment::Win { winner, moves } => lang.fill(WINS_IN, &[&winner.letter(), &moves]),
        Assessment::Draw => lang.say(CERTAIN_DRAW).into(),
    }
}
