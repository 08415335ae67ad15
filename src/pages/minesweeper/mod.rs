//! The minesweeper page. Its store is a `use_reducer` over [`State`], which makes every decision.
//! This file connects that store to the keys and the workers, and lays the screen out. Read
//! state/mod.rs next, for the messages and the actions.

pub mod state;
mod view;

use std::rc::Rc;

use minesweeper::Preset;
use yew::prelude::*;

use self::state::{DealMsg, Dialog, HelpMsg, Msg, RewindMsg, SetupMsg, ShareMsg, State, UiMsg};
pub use self::view::INFO;
use self::view::advice::AdviceLine;
use self::view::daily::Invitation;
use self::view::dialogs::Dialogs;
use self::view::feedback::{self, PAUSED};
use self::view::form::CustomForm;
use self::view::hud::Hud;
use self::view::setup::{Levels, PastHeading};
use self::view::tools::{Situation, Tools};
use self::view::{problems, share, words};
use crate::components::{Announcement, Button, Notice};
use crate::hooks::{
    SendExt, sending, use_dropped_file, use_shortcuts, use_site_context, use_task, use_worker,
};
use crate::minefield::{Facing, Minefield, Scene};
use crate::runtime::{Store, use_runtime};

#[component]
pub fn Page() -> Html {
    let site = use_site_context();
    let lang = site.lang;
    let store = use_reducer(Store::<State>::open);
    let (state, send) = (store.state.clone(), use_runtime(&store));
    use_solver(&state, &send);
    use_dropped_file(share::open_file(&send));
    // These stay the same from render to render, so that a tick of the clock leaves the board
    // alone.
    let on_input = use_callback(send.clone(), |(intent, cell), send| {
        send.emit(Msg::Input(intent, cell))
    });
    let on_zoom = use_callback(send.clone(), |zoom, send| {
        send.emit(UiMsg::Zoom(zoom).into())
    });
    use_shortcuts(sending(&send, {
        let (state, allows_motion) = (state.clone(), site.allows_motion);
        move |key| shortcut(key, &state, allows_motion)
    }));

    if state.life_cycle.is_opening() {
        return Html::default();
    }
    let (game, board, prefs) = (state.game(), state.shown_board(), state.prefs);
    let (past, paused) = (state.past(), state.is_paused());
    let facing = Facing::new(board.size(), site.is_upright);
    let flag_mode = site.has_touch.then_some(prefs.flag_mode);
    let overlay = Rc::new(state.overlay());
    let last_cell = game
        .moves()
        .last()
        .filter(|_| past.is_none())
        .map(|last| last.cell);
    let scene = Scene {
        serial: state.board_serial,
        last_move: last_cell,
        subject: overlay.subject,
        is_past: past.is_some(),
    };
    let notice = state.problem.map(|problem| {
        Notice::problem(
            problems::problem(lang, problem),
            send.on(UiMsg::DismissProblem),
        )
    });
    let class = classes!(
        "play",
        past.is_some().then_some("in-past"),
        past.is_some_and(|past| past.playback.destination().is_some())
            .then_some("rewinding"),
        (state.dialog == Some(Dialog::Result)).then_some("under-result"),
    );
    html! {
        <ContextProvider<Callback<Msg>> context={send.clone()}>
            <div {class}>
                <h1 class="visually-hidden">{ lang.say(words::NAME) }</h1>
                <div class="play-top">
                    if let Some(past) = past {
                        <PastHeading
                            step={past.step} length={past.game().moves().len()}
                            is_over={board.phase().is_over()} tally={past.tally()}
                        />
                    } else {
                        <Levels
                            preset={game.config().preset()} is_form_open={state.form.is_some()}
                        />
                    }
                    if let Some(form) = &state.form {
                        <CustomForm form={form.clone()} />
                    }
                </div>
                <Hud
                    phase={board.phase()} mines_left={board.mines_left()}
                    seconds={state.shown_millis() / 1_000}
                    source={words::source(lang, state.shown_game())} {paused}
                    is_past={past.is_some()}
                />
                <Minefield
                    {board} {facing} {overlay} {scene} last_move={state.last_move.clone()} {paused}
                    playable={!paused && !board.phase().is_over()}
                    flag_mode={flag_mode == Some(true) && past.is_none()}
                    cell_size={prefs.zoom(site.is_embedded)}
                    {on_input} {on_zoom}
                >
                    if paused {
                        <Button
                            class="curtain" icon="play" label={lang.say(PAUSED)}
                            on_press={send.on(Msg::TogglePause)}
                        />
                    } else if let Some(day) = state.invitation() {
                        <Invitation {day} is_second_try={state.game().had_help()} />
                    }
                </Minefield>
                <AdviceLine
                    advice={state.advice()} {notice} {facing} {prefs}
                    restorable={state.session.restorable().filter(|_| past.is_none())}
                    is_quiet={past.is_some_and(|past| !past.playback.is_still())}
                />
                <Tools
                    situation={Situation::of(&state)} {paused} {flag_mode}
                    hint={state.help.hint.is_wanted}
                />
                <Announcement serial={game.moves().len()} words={feedback::news(lang, &state)} />
                <Dialogs state={&state} />
            </div>
        </ContextProvider<Callback<Msg>>>
    }
}

/// A hint, the odds and a file each have a worker of their own, so that none waits for another.
/// Dealing and reviewing never happen at once, and share a fourth.
#[hook]
fn use_solver(state: &State, send: &Callback<Msg>) {
    let hints = use_worker();
    use_task(
        &hints,
        state.help.hint.beats.pending(),
        send.reform(|reply| HelpMsg::Explained(reply).into()),
    );
    let odds = use_worker();
    use_task(
        &odds,
        state.help.odds.pending(),
        send.reform(|reply| HelpMsg::Counted(reply).into()),
    );
    let files = use_worker();
    use_task(
        &files,
        state.file.pending(),
        send.reform(|reply| ShareMsg::Opened(reply).into()),
    );
    let whole_games = use_worker();
    use_task(
        &whole_games,
        state.screen.pending_layout(),
        send.reform(|reply| DealMsg::Searched(reply).into()),
    );
    use_task(
        &whole_games,
        state.screen.pending_review(),
        send.reform(Msg::Reviewed),
    );
}

fn shortcut(key: &str, state: &State, allows_motion: bool) -> Option<Msg> {
    let level = |preset: Preset| Some(SetupMsg::Start(preset.config()).into());
    match key {
        "1" => level(Preset::Beginner),
        "2" => level(Preset::Intermediate),
        "3" => level(Preset::Expert),
        "n" | "f2" => Some(SetupMsg::NewGame.into()),
        "h" => Some(HelpMsg::Hint.into()),
        "o" => Some(HelpMsg::ToggleOdds.into()),
        "p" => Some(Msg::TogglePause),
        "r" => Some(RewindMsg::Begin { allows_motion }.into()),
        "escape" if state.form.is_some() => Some(SetupMsg::ToggleForm.into()),
        "escape" if state.past().is_some() => Some(RewindMsg::Close.into()),
        " " | "enter" if state.is_paused() => Some(Msg::TogglePause),
        " " | "enter" if state.offers_next_game() => Some(SetupMsg::NewGame.into()),
        _ => None,
    }
}
