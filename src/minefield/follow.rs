//! Keeps the cursor, the focus and the view with what the page is showing.

use gloo::timers::callback::Timeout;
use minesweeper::CellId;
use yew::prelude::*;

use super::Facing;
use super::controls::{Appearance, Msg};
use super::use_controls::Sender;
use crate::platform::page;

/// The past pans to its move only once seeking rests, so that scrubbing holds the view still.
const SETTLING_MS: u32 = 120;

/// What the cursor has to keep up with.
#[derive(Clone, Copy, PartialEq)]
pub struct Scene {
    /// Grows whenever another board comes on show.
    pub serial: u32,
    /// Where the player was on that board.
    pub last_move: Option<CellId>,
    /// What a hint, a rewind or the end of the game points at.
    pub subject: Option<CellId>,
    pub is_past: bool,
}

/// `cursor` is the chosen cell's element.
#[hook]
pub fn use_following(
    sender: &Sender,
    scene: Scene,
    facing: Facing,
    appearance: &Appearance,
    cursor: &NodeRef,
) {
    // This comes first, because the effects below may park the focus for the render after this one.
    let (nodes, cursor_node) = (sender.nodes.clone(), cursor.clone());
    use_effect_with(appearance.cursor, move |_| {
        // Focusing forces a layout, so it is skipped after a tap, which has focused its own cell.
        if nodes.grid_has_focus() && !page::matches(&cursor_node, ":focus") {
            page::focus_node(&cursor_node);
        }
    });

    let board_sender = sender.clone();
    use_effect_with((scene.serial, facing), move |_| {
        let cell = scene.last_move.unwrap_or_default();
        board_sender.send(Msg::NewBoard(cell));
        // On a first render, the cells have yet to get the size that the room gives them.
        yew::platform::spawn_local(async move { board_sender.send(Msg::Centre(cell)) });
    });

    let (zoom_sender, cursor) = (sender.clone(), cursor.clone());
    use_effect_with(appearance.view.cell, move |_| {
        if page::matches(&cursor, ":focus-visible") {
            zoom_sender.send(Msg::Zoomed);
        }
    });

    let sender = sender.clone();
    use_effect_with(scene.subject, move |&subject| {
        let mut timer = None;
        match subject {
            Some(cell) if scene.is_past => {
                timer = Some(Timeout::new(SETTLING_MS, move || {
                    sender.send(Msg::Follow(cell))
                }));
            }
            // A hint takes the cursor with it, so that Enter carries it out.
            Some(cell) => sender.send(Msg::PointAt(cell)),
            None => {}
        }
        move || drop(timer)
    });
}
