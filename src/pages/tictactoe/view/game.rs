//! The whole page: the board with its status, timeline, score and history.

use std::rc::Rc;

use tictactoe::History;
use yew::prelude::*;

use super::board::Board;
use super::history::{MoveList, describe};
use super::result::GameResult;
use super::score::tallies;
use super::setup::{Choice, Setup};
use super::words;
use crate::components::{
    Alert, Announcement, Button, CopyLink, Facts, Look, Restore, Switch, Text, Timeline, TimelineMark, Tone,
};
use crate::hooks::{sending, use_frame, use_language, use_shortcuts};
use crate::language::phrases;
use crate::library::Prefs;
use crate::pages::tictactoe::state::{Dialog, Msg, Note, ReviewMsg, SetupMsg, State, UiMsg, link};
use crate::route::Route;
use crate::store::{Dispatch, Track, use_store};
use crate::words::{NEW_GAME, NEXT_GAME_KEY};

phrases! {
    SHOW_ANALYSIS: "Show analysis", "분석 보기";
    GOAL: "Take turns. Three in a row wins.", "번갈아 두어 세 개를 먼저 이으면 이깁니다.";
    COMPUTER_WAITS:
        "This was the computer’s turn. Step back or forward to play.",
        "컴퓨터가 둘 차례였습니다. 앞이나 뒤로 이동해 두세요.";
}

#[component]
pub fn Game() -> Html {
    let lang = use_language();
    let (state, send) = use_store::<State>();
    let offers_next_game = state.offers_next_game();
    use_shortcuts(sending(&send, move |key| shortcut(key, offers_next_game)));
    let has_touch = use_frame().has_touch;
    let note = state.note().and_then(|note| match note {
        Note::Goal => Some(GOAL),
        Note::ComputerWaits => Some(COMPUTER_WAITS),
        Note::NextGame => (!has_touch).then_some(NEXT_GAME_KEY),
    });

    let (game, history, prefs) = (state.game(), state.history(), state.prefs);
    let board = history.board();
    let link = link::to_position(&Route::TicTacToe.url(), game);
    html! {
        <ContextProvider<Callback<Msg>> context={send.clone()}>
            if let Some(problem) = state.problem {
                <Alert
                    message={words::problem(lang, problem)}
                    on_dismiss={send.on(UiMsg::DismissProblem)}
                />
            }
            <div class="tic-tac-toe">
                <h1 class="visually-hidden">{ lang.say(words::NAME) }</h1>
                <Setup players={game.players()} choice={Choice::Opponent} />
                <div class="play-area">
                    <div class="turn">
                        <p role="status"><Text value={words::status(lang, board.status())} /></p>
                        <Restore
                            offer={state.session.restorable()}
                            on_restore={send.on(SetupMsg::Restore)}
                        />
                        <Button
                            look={Look::Icon} icon="restart" label={lang.say(NEW_GAME)}
                            on_press={send.on(SetupMsg::NewGame)}
                        />
                    </div>
                    <Board
                        {board} playable={game.is_persons_turn()} analysis={prefs.analysis}
                        note={note.map(|note| lang.say(note))}
                        focus_requests={state.board_focus}
                    />
                    <Timeline
                        step={state.step()} length={history.length()} playback={state.playback}
                        marks={blunders(history, prefs.analysis)}
                        on_transport={send.reform(|transport| Msg::Review(ReviewMsg::Transport(transport)))}
                    />
                    <Announcement serial={state.step()} words={describe(lang, history, history.current())} />
                </div>
                <div class="side-panel">
                    <Facts facts={tallies(game.players(), state.score)} />
                    <Setup players={game.players()} choice={Choice::Side} />
                    <div class="field-row">
                        <Switch
                            label={lang.say(SHOW_ANALYSIS)} on={prefs.analysis}
                            on_toggle={send.on(UiMsg::SetPrefs(Prefs { analysis: !prefs.analysis, ..prefs }))}
                        />
                        <CopyLink link={move |()| link.clone()} />
                    </div>
                    <MoveList history={history.clone()} {prefs} />
                </div>
                if state.dialog == Some(Dialog::Result) {
                    <GameResult {board} players={game.players()} score={state.score} mistake={state.first_mistake()} />
                }
            </div>
        </ContextProvider<Callback<Msg>>>
    }
}

fn shortcut(key: &str, offers_next_game: bool) -> Option<Msg> {
    match key {
        "n" | "f2" => Some(Msg::Setup(SetupMsg::NewGame)),
        " " | "enter" if offers_next_game => Some(Msg::Setup(SetupMsg::NewGame)),
        _ => None,
    }
}

fn blunders(history: &History, shown: bool) -> Rc<Vec<TimelineMark>> {
    let blunders = history.line().enumerate().filter(|&(_, node)| shown && history.blunder_at(node).is_some());
    Rc::new(blunders.map(|(step, _)| TimelineMark { step, tone: Tone::Bad }).collect())
}
