use gloo::timers::callback::Timeout;
use minesweeper::{CellId, Size};
use web_sys::Element;
use yew::prelude::*;

use super::viewport::reveal;
use crate::platform::page;

/// A replay pans to its move only once seeking rests, so that scrubbing holds the view still.
const SETTLING_MS: u32 = 120;

/// The grid's one tab stop, and a way to move it that says whether the keyboard did.
#[hook]
pub fn use_cursor(
    scroller: &NodeRef,
    node: &NodeRef,
    size: Size,
    subject: Option<CellId>,
    playable: bool,
) -> (CellId, Callback<(CellId, bool)>) {
    let place = use_state_eq(|| (0, 0));
    let must_follow = use_mut_ref(|| false);
    let cursor = size.nearest(place.0, place.1);
    let show = {
        let scroller = scroller.clone();
        move |cell| _ = scroller.cast::<Element>().inspect(|scroller| reveal(scroller, size, cell))
    };
    let move_cursor = {
        let (place, must_follow, show) = (place.setter(), must_follow.clone(), show.clone());
        Callback::from(move |(cell, by_keyboard): (CellId, bool)| {
            place.set((size.column(cell), size.row(cell)));
            if by_keyboard {
                must_follow.replace(cell != cursor);
                show(cell);
            }
        })
    };
    let node = node.clone();
    use_effect_with(cursor, move |_| {
        if must_follow.take() {
            page::focus_node(&node);
        }
    });
    let (scroller, follow) = (scroller.clone(), move_cursor.clone());
    use_effect_with(subject, move |&subject| {
        // A hint takes the cursor with it, so that Enter carries it out.
        if let Some(cell) = subject.filter(|_| playable) {
            let has_focus =
                scroller.cast::<Element>().is_some_and(|scroller| scroller.matches(":focus-within") == Ok(true));
            follow.emit((cell, has_focus));
        }
        let wait = if playable { 0 } else { SETTLING_MS };
        let pan = subject.map(|cell| Timeout::new(wait, move || show(cell)));
        move || drop(pan)
    });
    (cursor, move_cursor)
}
