//! Opening, closing and steering a replay.

use std::rc::Rc;

use minesweeper::formats::read_game;
use yew::prelude::*;

use super::field::focus_cursor;
use super::link;
use super::view::{Command, Review};
use crate::components::{Timeline, TimelineMark};
use crate::language::Language;
use crate::platform::page;

/// Shows the replay whose `code` is in the address, for as long as it is there.
#[hook]
pub fn use_replay_link(lang: Language, code: Option<String>, run: &Callback<Command>) {
    let run = run.clone();
    let was_linked = use_mut_ref(|| false);
    use_effect_with(code, move |code| {
        let linked = code.as_ref().map(|code| read_game(code, 0));
        match (was_linked.replace(matches!(linked, Some(Ok(_)))), linked) {
            (_, Some(Ok(game))) => run.emit(Command::Watch(Some(Rc::new(game)))),
            (_, Some(Err(error))) => run.emit(Command::Alert(Some(link::refusal(lang, error)))),
            (true, None) => run.emit(Command::ClearView),
            (false, None) => {}
        }
    });
}

/// The button that opens or closes a replay is gone afterwards, so focus moves on to what is next.
#[hook]
pub fn use_replay_focus(is_open: bool) {
    let was_open = use_mut_ref(|| false);
    use_effect_with(is_open, move |&is_open| match (was_open.replace(is_open), is_open) {
        _ if !page::has_focus() => {}
        (false, true) => page::focus_first(".timeline .primary"),
        (true, false) => focus_cursor(),
        _ => {}
    });
}

pub fn timeline(review: &Review, marks: Rc<Vec<TimelineMark>>, run: &Callback<Command>) -> Html {
    let Review { replay, playhead } = review;
    let wait = replay.millis_at(playhead.step + 1) - replay.millis_at(playhead.step);
    let length = replay.game().moves().len();
    html! { <Timeline playhead={*playhead} {length} {wait} {marks} on_change={run.reform(Command::Seek)} /> }
}
