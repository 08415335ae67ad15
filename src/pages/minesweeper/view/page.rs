//! The whole page, as a picture of the screen.

use std::rc::Rc;

use yew::prelude::*;

use super::advice::AdviceLine;
use super::dialogs::Dialogs;
use super::field::{Facing, Gesture, Scene, Table};
use super::form::CustomForm;
use super::hud::Hud;
use super::replay::ReplayTimeline;
use super::setup::Setup;
use super::tools::{Situation, Tools};
use super::{feedback, problems, words};
use crate::components::{Announcement, Notice};
use crate::hooks::{sending, use_frame, use_given_file, use_language, use_shortcuts, use_worker};
use crate::pages::minesweeper::state::{AssistMsg, Msg, SetupMsg, ShareMsg, State, Topic, UiMsg};
use crate::store::{Dispatch, use_store};

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    let (state, send) = use_store::<State>();
    let on_news = send.reform(|news| Msg::Assist(AssistMsg::News(news)));
    use_worker("solver", state.question(Topic::Hint), on_news.clone());
    use_worker("solver", state.question(Topic::Odds), on_news.clone());
    use_worker("solver", state.question(Topic::Losses), on_news.clone());
    use_worker("reader", state.question(Topic::File), on_news.clone());
    use_worker("solver", state.question(Topic::WholeGame), on_news);
    use_given_file(send.reform(|bytes| Msg::Share(ShareMsg::Open(bytes))));
    let on_gesture = use_callback(send.clone(), |gesture, send| send.emit(message(gesture)));
    let offers_next_game = state.offers_next_game();
    use_shortcuts(sending(&send, move |key| shortcut(key, offers_next_game)));

    let (game, board, prefs) = (state.game(), state.shown_board(), state.prefs);
    let (reviewing, paused) = (state.replay().is_some(), state.is_paused());
    let frame = use_frame();
    let facing = Facing::new(board.size(), frame.is_upright);
    let flag_mode = frame.has_touch.then_some(prefs.flag_mode);
    let overlay = Rc::new(state.overlay());
    let last_move = game.moves().last().filter(|_| !reviewing).map(|last| last.cell);
    let scene = Scene { number: state.scene, last_move, subject: overlay.subject, is_replay: reviewing };
    let notice =
        state.problem.map(|problem| Notice::problem(problems::problem(lang, problem), send.on(UiMsg::DismissProblem)));
    html! {
        <ContextProvider<Callback<Msg>> context={send.clone()}>
            <div class={classes!("minesweeper", reviewing.then_some("reviewing"))}>
                <h1 class="visually-hidden">{ lang.say(words::NAME) }</h1>
                <Setup preset={game.config().preset()} is_form_open={state.form.is_some()} {reviewing} />
                if let Some(form) = &state.form {
                    <CustomForm form={form.clone()} />
                }
                <Hud
                    phase={board.phase()} mines_left={board.mines_left()} seconds={state.shown_millis() / 1_000}
                    source={words::source(lang, state.shown_game())} {paused} {reviewing}
                />
                <Table
                    {board} {facing} {overlay} {scene} report={game.report().filter(|_| !reviewing)}
                    playable={state.is_playable()} {paused} flag_mode={flag_mode == Some(true)} cell_size={prefs.zoom(frame.is_embedded)}
                    focus_requests={state.board_focus} {on_gesture}
                />
                if let Some(review) = state.replay() {
                    <ReplayTimeline review={review.clone()} />
                }
                <AdviceLine
                    advice={state.advice()} {notice} {facing} {prefs} restorable={state.session.restorable()}
                    is_quiet={state.replay().is_some_and(|review| review.playback.is_playing())}
                />
                <Tools
                    situation={situation(&state)} {paused} {flag_mode}
                    hint={state.help.hint.is_wanted} odds={state.help.wants_odds}
                />
                <Announcement serial={game.moves().len()} words={feedback::news(lang, &state)} />
                <Dialogs state={&state} {facing} />
            </div>
        </ContextProvider<Callback<Msg>>>
    }
}

fn situation(state: &State) -> Situation {
    match state.replay() {
        Some(review) => Situation::Replay {
            is_before_the_loss: review.is_before_the_loss(),
            has_mistake: review.next_mistake().is_some(),
        },
        None if state.game().phase().is_over() => Situation::Over,
        None => Situation::Play,
    }
}

fn message(gesture: Gesture) -> Msg {
    match gesture {
        Gesture::Input(intent, cell) => Msg::Input(intent, cell),
        Gesture::Zoom(size) => Msg::Ui(UiMsg::Zoom(size)),
        Gesture::Resume => Msg::TogglePause,
    }
}

fn shortcut(key: &str, offers_next_game: bool) -> Option<Msg> {
    match key {
        "n" | "f2" => Some(Msg::Setup(SetupMsg::NewGame)),
        "h" => Some(Msg::Assist(AssistMsg::Hint)),
        "o" => Some(Msg::Assist(AssistMsg::ToggleOdds)),
        "p" => Some(Msg::TogglePause),
        " " | "enter" if offers_next_game => Some(Msg::Setup(SetupMsg::NewGame)),
        _ => None,
    }
}
