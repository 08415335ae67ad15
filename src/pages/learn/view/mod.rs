//! The whole page, as a picture of the screen.

mod words;

use std::rc::Rc;

use minesweeper::coach::Lesson;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::state::{Inquiry, Msg, State};
use crate::components::{Button, Caption, Look, Notice, PageLink, Text};
use crate::hooks::{sending, use_frame, use_language, use_shortcuts, use_worker};
use crate::minefield::{Explanation, Facing, HINT, Minefield, Overlay, SOLVER_FAILED, Scene, mine_counter, tip};
use crate::route::Route;
use crate::store::{Dispatch, Query, use_store};
use crate::words::{LEARN, TRY_AGAIN};

/// A first game, on which the lessons are enough to win.
const BEGINNER: &str = "width=9&height=9&mines=10&mode=no-guess";

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    let frame = use_frame();
    let (state, send) = use_store::<State>();
    let inquiry = state.search.as_ref().or(state.coaching.inquiry.as_ref());
    use_worker("solver", inquiry.and_then(Inquiry::open_question), send.reform(Msg::News));
    use_shortcuts(sending(&send, |key| (key == "h").then_some(Msg::Hint)));
    let onchange = send.reform(|event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Msg::Choose(Lesson::ALL.get(index as usize).copied())
    });

    let chosen = state.lesson.map_or(Lesson::ALL.len(), |lesson| lesson as usize);
    let (told, is_solved) = (state.coaching.told(), state.is_solved());
    let board = state.exercise.as_ref().map(|exercise| Rc::new(exercise.puzzle.board()));
    let facing = board.as_ref().map(|board| Facing::new(board.size(), frame.is_upright));
    let mut overlay = Overlay::default();
    if let Some(told) = &told {
        overlay.draw_slide(&told.slide);
    }
    let scene = Scene { number: state.scene, last_move: None, subject: overlay.subject, is_past: false };
    let task = state.exercise.as_ref().map_or("", |exercise| exercise.task.text(lang));
    let notice = state.has_bad_link.then(|| Notice::problem(words::bad_link(lang), send.on(Msg::DismissProblem)));
    html! {
        <div class={classes!("play", "learn", is_solved.then_some("solved"), told.is_some().then_some("is-explaining"))}>
            <h1 class="visually-hidden">{ lang.say(LEARN) }</h1>
            <div class="play-top syllabus">
                // Once the visitor has chosen, only the property moves the choice.
                <select class="input" aria-label={lang.say(words::LESSON)} ~selectedIndex={chosen.to_string()} {onchange}>
                    for lesson in Lesson::ALL.map(Some).into_iter().chain([None]) {
                        <option selected={lesson == state.lesson}>{ words::title(lang, lesson, &state.progress) }</option>
                    }
                </select>
                { mine_counter(lang, board.as_ref().map_or(0, |board| board.mines_left())) }
            </div>
            <p class="task" aria-live="polite"><Text value={task.to_owned()} /></p>
            if let (Some(board), Some(facing)) = (board, facing) {
                <Minefield
                    {board} {facing} overlay={Rc::new(overlay)} {scene} playable={!is_solved} cell_size={state.zoom}
                    focus_requests={u32::from(state.focuses_board)}
                    on_input={send.reform(|(intent, cell)| Msg::Input(intent, cell))} on_zoom={send.reform(Msg::Zoom)}
                />
            }
            <div class="advice-line">
                <Caption {notice} is_wanted={told.is_some() || state.has_failed()}>
                    <div class="advice" aria-live="polite">
                        if state.has_failed() {
                            <p key="error" class="error" role="alert">{ lang.say(SOLVER_FAILED) }</p>
                        } else if inquiry.is_some_and(Inquiry::is_working) {
                            <p key="working" class="working">
                                { lang.say(words::LOADING) }
                                <progress aria-label={lang.say(words::LOADING)} />
                            </p>
                        } else if let (Some(told), Some(facing)) = (told.clone(), facing) {
                            <Explanation {told} {facing} on_step={send.reform(Msg::Step)} />
                        } else {
                            <Text value={lang.say(if is_solved { words::SOLVED } else { tip(frame.has_touch, false) })} />
                        }
                    </div>
                </Caption>
            </div>
            <div class="tools">
                <PageLink class="button" to={Route::Minesweeper} query={Query::parse(BEGINNER)}>
                    { lang.say(words::PLAY) }
                </PageLink>
                <Button
                    label={lang.say(if state.has_failed() { TRY_AGAIN } else { HINT })} disabled={is_solved}
                    on_press={send.on(if state.has_failed() { Msg::Retry } else { Msg::Hint })}
                />
                // Keyed, so that a double tap skips no lesson.
                <Button
                    key={state.scene} look={if is_solved { Look::Primary } else { Look::Plain }} label={lang.say(words::NEXT)}
                    on_press={send.on(Msg::Next)}
                />
            </div>
        </div>
    }
}
