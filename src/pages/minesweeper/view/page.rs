//! The whole page, as a picture of the screen.

use std::rc::Rc;

use yew::prelude::*;

use super::advice::AdviceLine;
use super::dialogs::Dialogs;
use super::feedback::Feedback;
use super::field::Table;
use super::form::CustomForm;
use super::hud::Hud;
use super::replay::ReplayTimeline;
use super::setup::Setup;
use super::tools::Tools;
use super::{problems, words};
use crate::components::Alert;
use crate::hooks::{use_language, use_shortcuts};
use crate::pages::minesweeper::effects::use_solver;
use crate::pages::minesweeper::state::{AssistMsg, Msg, SetupMsg, State, Topic, UiMsg};
use crate::store::{Dispatch, use_store};

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    let (state, send) = use_store::<State>();
    use_solver(Topic::Hint, &state, &send);
    use_solver(Topic::Odds, &state, &send);
    use_solver(Topic::WholeGame, &state, &send);
    use_shortcuts(shortcut, &send);

    let (game, board, prefs) = (state.game(), state.shown_board(), state.prefs);
    let (reviewing, paused) = (state.replay().is_some(), state.is_paused());
    html! {
        <ContextProvider<Callback<Msg>> context={send.clone()}>
            if let Some(problem) = state.problem {
                <Alert
                    message={problems::problem(lang, problem)}
                    on_dismiss={send.on(UiMsg::DismissProblem)}
                />
            }
            <div class={classes!("minesweeper", reviewing.then_some("reviewing"))}>
                <h1 class="visually-hidden">{ lang.say(words::NAME) }</h1>
                <Setup preset={game.config().preset()} is_form_open={state.form.is_some()} {reviewing} {prefs} />
                if let Some(form) = &state.form {
                    <CustomForm form={form.clone()} />
                }
                <Hud
                    phase={board.phase()} mines_left={board.mines_left()} seconds={state.shown_millis() / 1_000}
                    mode={state.shown_game().mode()} {paused} {reviewing}
                />
                <Table
                    {board} overlay={Rc::new(state.overlay())} report={game.report().filter(|_| !reviewing)}
                    playable={state.is_playable()} {paused} flag_mode={prefs.flag_mode} cell_size={prefs.cell_size}
                    focus_requests={state.board_focus}
                />
                if let Some(review) = state.replay() {
                    <ReplayTimeline review={review.clone()} />
                }
                <AdviceLine
                    advice={state.advice()} {board} can_restore={state.session.restorable().is_some()}
                    is_quiet={state.replay().is_some_and(|review| review.playback.is_playing())}
                />
                <Tools
                    {reviewing} is_over={game.phase().is_over()} {paused} {prefs}
                    hint={state.help.wants_hint} odds={state.help.wants_odds}
                />
                <Feedback board={game.board()} report={game.report()} />
                <Dialogs state={&state} />
            </div>
        </ContextProvider<Callback<Msg>>>
    }
}

fn shortcut(key: &str) -> Option<Msg> {
    match key {
        "n" | "f2" => Some(Msg::Setup(SetupMsg::NewGame)),
        "h" => Some(Msg::Assist(AssistMsg::ToggleHint)),
        "o" => Some(Msg::Assist(AssistMsg::ToggleOdds)),
        "p" => Some(Msg::TogglePause),
        "?" => Some(Msg::Ui(UiMsg::ShowRules)),
        _ => None,
    }
}
