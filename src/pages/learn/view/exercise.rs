use std::rc::Rc;

use language::Phrase;
use minesweeper::coach::{Goal, Lesson};
use yew::prelude::*;

use super::words;
use crate::components::{Button, Caption, Look, Notice, Text};
use crate::hooks::{SendExt, use_send, use_site_context};
use crate::minefield::{
    Explanation, Facing, HINT, Minefield, Overlay, SOLVER_FAILED, Scene, mine_counter, tip,
};
use crate::pages::learn::state::{Attempt, Msg, Remark, State};
use crate::words::TRY_AGAIN;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
}

/// The board, what the coach says about it, and the buttons.
#[component]
pub fn ExerciseView(Props { state }: &Props) -> Html {
    let site = use_site_context();
    let lang = site.lang;
    let send = use_send::<Msg>();
    let attempt = state.attempt();
    let is_solved = attempt.is_some_and(Attempt::is_solved);
    let shown = attempt.and_then(Attempt::shown);
    let board = attempt.map(|attempt| Rc::new(attempt.exercise.puzzle.board()));
    let facing = board
        .as_ref()
        .map(|board| Facing::new(board.size(), site.is_upright));
    let mut overlay = Overlay::default();
    if let Some(shown) = &shown {
        overlay.draw_beat(shown.beat.clone());
    }
    let scene = Scene {
        serial: state.board_serial,
        last_move: None,
        subject: overlay.subject,
        is_past: false,
    };
    let notice = state
        .has_bad_link
        .then(|| Notice::problem(words::bad_link(lang), send.on(Msg::DismissProblem)));
    let how_to_move = attempt.and_then(|attempt| how(attempt, site.has_touch));
    let next = match state.lesson {
        Some(_) if state.is_last_exercise() => words::NEXT_LESSON,
        Some(_) => words::GO_ON,
        None => words::NEXT,
    };
    html! {
        <>
            if let (Some(board), Some(facing)) = (board, facing) {
                // The counter comes with the lesson that explains it.
                if state.lesson.is_none_or(|lesson| lesson >= Lesson::MineCount) {
                    <div class="hud">{ mine_counter(lang, board.mines_left()) }</div>
                }
                <Minefield
                    {board} {facing} overlay={Rc::new(overlay)} {scene} playable={!is_solved}
                    cell_size={state.zoom}
                    on_input={send.reform(|(intent, cell)| Msg::Input(intent, cell))}
                    on_zoom={send.reform(Msg::Zoom)}
                />
            }
            <div class="advice-line">
                <Caption
                    {notice}
                    is_wanted={attempt.is_some_and(|attempt| attempt.help.job().is_some()) || state.has_failed()}
                >
                    <div class="advice" aria-live="polite">
                        if state.has_failed() {
                            <p key="error" class="error" role="alert">
                                { lang.say(SOLVER_FAILED) }
                            </p>
                        } else if let (Some(shown), Some(facing)) = (shown, facing) {
                            <Explanation {shown} {facing} on_step={send.reform(Msg::Step)} />
                        } else {
                            <p key="working" class="working">
                                { lang.say(words::LOADING) }
                                <progress aria-label={lang.say(words::LOADING)} />
                            </p>
                        }
                        <p
                            class={classes!("how", attempt.and_then(|attempt| attempt.remark).map(|_| "remark"))}
                        >
                            <Text
                                value={how_to_move.map_or("", |how| lang.say(how))}
                            />
                        </p>
                    </div>
                </Caption>
            </div>
            // Keyed, so that a double tap presses nothing that its first half has brought up.
            <div key={format!("{}{is_solved}", state.board_serial)} class="tools">
                if state.has_failed() {
                    <Button label={lang.say(TRY_AGAIN)} on_press={send.on(Msg::Retry)} />
                } else if !is_solved {
                    <Button icon="bulb" label={lang.say(HINT)} on_press={send.on(Msg::Hint)} />
                }
                if is_solved || state.lesson.is_none() {
                    <Button
                        look={if is_solved { Look::Primary } else { Look::Plain }}
                        label={lang.say(next)} on_press={send.on(Msg::Next)}
                    />
                }
            </div>
        </>
    }
}

/// How to make the move on this device. It stays under every beat until the exercise is solved.
fn how(attempt: &Attempt, has_touch: bool) -> Option<&'static Phrase> {
    let goal = attempt.exercise.puzzle.goal();
    match (attempt.remark, goal) {
        _ if attempt.is_solved() => None,
        (Some(Remark::NeedsFlag), _) => Some(if has_touch {
            words::HOLD_TO_FLAG
        } else {
            words::RIGHT_CLICK_TO_FLAG
        }),
        (Some(Remark::NotAsked), Goal::Chord) => Some(words::PRESS_THE_NUMBER),
        (Some(Remark::NotAsked), Goal::Dig | Goal::Guess) => Some(words::LOOK_NEARER),
        (Some(Remark::NotAsked), _) => Some(words::FIND_THE_MINE),
        (None, Goal::Point) => None,
        (None, _) => Some(tip(has_touch, false)),
    }
}
