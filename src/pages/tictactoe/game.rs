//! The whole page: the board with its status, timeline, score and history.

use std::rc::Rc;

use tictactoe::{History, Level, Mark, Players, Status};
use yew::prelude::*;

use super::board::Board;
use super::controller::{Command, Controller, Dialog, View};
use super::history::{MoveList, describe};
use super::store::use_store;
use super::{link, result, score, square, text};
use crate::components::text::{HELP, NEW_GAME};
use crate::components::{
    Button, CopyLink, Playhead, Timeline, TimelineMark, Tone, announcement, help, notice, segmented, send, switch,
    timeline_keys,
};
use crate::hooks::{Choice, Setting, use_link, use_setting, use_shelf, use_shortcuts};
use crate::language::{Language, phrases, use_language};

const ANALYSIS: Setting = Setting::switch("tic-tac-toe.analysis");
const REVERSED: Setting = Setting::switch("tic-tac-toe.reversed");
const REPLAY_STEP_MS: u32 = 700;

phrases! {
    OPPONENT: "Opponent", "상대";
    TWO_PLAYERS: "Two players", "둘이서";
    EASY: "Easy", "쉬움";
    MEDIUM: "Medium", "보통";
    PERFECT: "Perfect", "완벽";
    SIDE: "Your side", "내 기호";
    AS_X: "Play as X", "X로 두기";
    AS_O: "Play as O", "O로 두기";
    SHOW_ANALYSIS: "Show analysis", "분석 보기";
    COMPUTER_WAITS:
        "This was the computer’s turn. Step back or forward to play.",
        "컴퓨터가 둘 차례였습니다. 앞이나 뒤로 이동해 두세요.";
    HISTORY: "History", "기보";
    REVERSE: "Reverse order", "순서 뒤집기";
}

#[component]
pub fn Game() -> Html {
    let lang = use_language();
    let view = use_state(View::default);
    let shelf = use_shelf("tic-tac-toe.shelf", |text| tictactoe::Game::decode(text).is_some());
    let store = use_store(view.replaying, shelf.clone());
    let analysis = use_setting(&ANALYSIS, || 0);
    let reversed = use_setting(&REVERSED, || 0);

    let controller = Controller { lang, store: store.clone(), view: view.clone(), shelf: shelf.clone() };
    let run = Callback::from(move |command| controller.run(command));
    let game = &store.0;
    let (players, history, board) = (game.players(), game.history(), game.history().board());
    let (restart, close) = (send(&run, Command::Restart), send(&run, Command::Close));

    use_link(link::PARAMETERS, run.reform(Command::Follow));
    use_shortcuts(shortcuts(&run));
    use_effect_with(game.clone(), {
        let run = run.clone();
        move |game| {
            if game.just_scored() {
                score::count(players, board.status());
            }
            if game.just_ended() {
                run.emit(Command::Show(Dialog::Result));
            }
        }
    });

    let playhead = Playhead { step: board.moves_played(), playing: view.replaying };
    let length = history.line().count() - 1;
    let seek = run.reform(Command::Seek);
    let moves = MoveList { lang, history, analysis: analysis.is_on(), on_jump: run.reform(Command::Jump) };
    let shown_mark = match board.status() {
        Status::Turn(mark) | Status::Won(mark) => Some(mark),
        Status::Draw => None,
    };
    let dialog = view.dialog.map(|dialog| match dialog {
        Dialog::Help => help(lang, text::RULES, text::CONTROLS, close.clone()),
        Dialog::Result => {
            let show_analysis = analysis.choose.clone();
            let on_mistake = run.reform(move |node| {
                show_analysis.emit(1);
                Command::Jump(node)
            });
            result::view(lang, game, restart.clone(), close.clone(), on_mistake)
        }
    });
    let is_stalled = !(game.is_persons_turn() || game.awaits_computer() || board.is_over() || view.replaying);
    let note = is_stalled.then(|| lang.say(COMPUTER_WAITS));
    let link = link::write(history);

    html! {
        <div class="tic-tac-toe">
            <h1 class="visually-hidden">{ lang.say(text::NAME) }</h1>
            { notice::stack(lang, view.alert.as_deref(), close, &shelf, send(&run, Command::Restore)) }
            { opponents(lang, players, &run) }
            <div class="play-area">
                <div class="turn">
                    { shown_mark.map(square::drawing).unwrap_or_default() }
                    <p role="status">{ text::status(lang, board.status()) }</p>
                    { Button::icon("restart", lang.say(NEW_GAME)).on(restart) }
                    { Button::icon("help", lang.say(HELP)).on(send(&run, Command::Show(Dialog::Help))) }
                </div>
                <Board
                    {board} playable={game.is_persons_turn()} {note} analysis={analysis.is_on()}
                    on_play={run.reform(Command::Play)}
                />
                <Timeline
                    {playhead} {length} wait={REPLAY_STEP_MS} marks={blunders(history, analysis.is_on())}
                    on_change={&seek}
                />
                { announcement(playhead.step, describe(lang, history, history.current())) }
            </div>
            <div class="side-panel">
                { score::view(lang, players) }
                { sides(lang, players, &run).unwrap_or_default() }
                <div class="field-row">
                    { switch(lang.say(SHOW_ANALYSIS), analysis.is_on(), analysis.toggle()) }
                    <CopyLink link={move |()| link.clone()} />
                </div>
                <section
                    class="history" aria-label={lang.say(HISTORY)}
                    onkeydown={timeline_keys(playhead.step, length, &seek)}
                >
                    <div class="field-row">
                        <h2>{ lang.say(HISTORY) }</h2>
                        { Button::icon("sort", lang.say(REVERSE)).pressed(reversed.is_on()).on(reversed.toggle()) }
                    </div>
                    { moves.view(reversed.is_on()) }
                </section>
            </div>
            { dialog.unwrap_or_default() }
        </div>
    }
}

fn shortcuts(run: &Callback<Command>) -> Callback<String, bool> {
    let run = run.clone();
    Callback::from(move |key: String| {
        match key.as_str() {
            "n" | "f2" => run.emit(Command::Restart),
            "?" => run.emit(Command::Show(Dialog::Help)),
            _ => return false,
        }
        true
    })
}

fn opponents(lang: Language, players: Players, run: &Callback<Command>) -> Html {
    let person = players.person().unwrap_or(Mark::X);
    let choose = run.reform(move |index: usize| {
        let level = index.checked_sub(1).map(|index| Level::ALL[index]);
        Command::Choose(level.map_or(Players::TwoPeople, |level| Players::Computer { level, person }))
    });
    let index = players.level().map_or(0, |level| level as usize + 1);
    segmented(
        lang.say(OPPONENT),
        &[TWO_PLAYERS, EASY, MEDIUM, PERFECT].map(|name| lang.say(name)),
        &Choice { index, choose },
    )
}

fn sides(lang: Language, players: Players, run: &Callback<Command>) -> Option<Html> {
    let (level, person) = (players.level()?, players.person()?);
    let choose =
        run.reform(move |index: usize| Command::Choose(Players::Computer { level, person: [Mark::X, Mark::O][index] }));
    Some(segmented(lang.say(SIDE), &[lang.say(AS_X), lang.say(AS_O)], &Choice { index: person as usize, choose }))
}

fn blunders(history: &History, shown: bool) -> Rc<Vec<TimelineMark>> {
    let blunders = history.line().enumerate().filter(|&(_, node)| shown && history.blunder_at(node).is_some());
    Rc::new(blunders.map(|(step, _)| TimelineMark { step, tone: Tone::Bad }).collect())
}
