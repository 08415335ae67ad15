//! The whole page: the board with its status, timeline, score and history.

use std::rc::Rc;

use tictactoe::{History, Status};
use yew::prelude::*;

use super::board::Board;
use super::history::{MoveList, describe};
use super::result::GameResult;
use super::score::ScoreBoard;
use super::setup::{Opponents, Sides};
use super::square::Drawing;
use super::words;
use crate::components::{
    Alert, Announcement, Button, CopyLink, Look, Restore, Rules, Switch, Text, Timeline, TimelineMark, Tone,
};
use crate::hooks::{use_language, use_shortcuts};
use crate::language::phrases;
use crate::library::Prefs;
use crate::pages::tictactoe::state::{Dialog, Msg, ReviewMsg, SetupMsg, State, UiMsg, link};
use crate::route::Route;
use crate::store::{Dispatch, Track, use_store};
use crate::words::{NEW_GAME, RULES};

phrases! {
    SHOW_ANALYSIS: "Show analysis", "분석 보기";
    COMPUTER_WAITS:
        "This was the computer’s turn. Step back or forward to play.",
        "컴퓨터가 둘 차례였습니다. 앞이나 뒤로 이동해 두세요.";
}

#[component]
pub fn Game() -> Html {
    let lang = use_language();
    let (state, send) = use_store::<State>();
    use_shortcuts(shortcut, &send);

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
                <Opponents players={game.players()} />
                <div class="play-area">
                    <div class="turn">
                        if let Status::Turn(mark) | Status::Won(mark) = board.status() {
                            <Drawing {mark} />
                        }
                        <p role="status"><Text value={words::status(lang, board.status())} /></p>
                        <Restore
                            offered={state.session.restorable().is_some()}
                            on_restore={send.on(SetupMsg::Restore)}
                        />
                        <Button
                            look={Look::Icon} icon="restart" label={lang.say(NEW_GAME)}
                            on_press={send.on(SetupMsg::NewGame)}
                        />
                        <Button
                            look={Look::Icon} icon="help" label={lang.say(RULES)}
                            on_press={send.on(UiMsg::ShowRules)}
                        />
                    </div>
                    <Board
                        {board} playable={game.is_persons_turn()} analysis={prefs.analysis}
                        note={state.is_stalled().then(|| lang.say(COMPUTER_WAITS))}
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
                    <ScoreBoard players={game.players()} score={state.score} />
                    <Sides players={game.players()} />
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
                } else if state.dialog == Some(Dialog::Rules) {
                    <Rules
                        rules={words::RULES} controls={words::CONTROLS}
                        on_close={send.on(UiMsg::CloseDialog)}
                    />
                }
            </div>
        </ContextProvider<Callback<Msg>>>
    }
}

fn shortcut(key: &str) -> Option<Msg> {
    match key {
        "n" | "f2" => Some(Msg::Setup(SetupMsg::NewGame)),
        "?" => Some(Msg::Ui(UiMsg::ShowRules)),
        _ => None,
    }
}

fn blunders(history: &History, shown: bool) -> Rc<Vec<TimelineMark>> {
    let blunders = history.line().enumerate().filter(|&(_, node)| shown && history.blunder_at(node).is_some());
    Rc::new(blunders.map(|(step, _)| TimelineMark { step, tone: Tone::Bad }).collect())
}
