//! Keeps the minefield's [`Controls`] in a `use_reducer_eq`, and carries out their commands.
//!
//! This is apart from the page's store, so that a press, a hover or a scroll renders only the
//! board.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use minesweeper::{CellId, Intent};
use web_sys::Element;
use yew::prelude::*;

use super::controls::{Bounds, Command, Context, Controls, Msg};
use super::input::LONG_PRESS_MS;
use crate::guard::Point;
use crate::platform::{clock, page};

pub struct ControlsStore {
    pub controls: Controls,
    /// Grows only with a change that shows, so that a moving mouse or finger renders nothing.
    revision: u32,
}

impl PartialEq for ControlsStore {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

/// A message, and the place for the commands that it gives rise to.
pub struct ControlsEnvelope {
    msg: Msg,
    context: Context,
    outbox: Rc<RefCell<Vec<Command>>>,
}

impl Reducible for ControlsStore {
    type Action = ControlsEnvelope;

    fn reduce(
        self: Rc<Self>,
        ControlsEnvelope {
            msg,
            context,
            outbox,
        }: ControlsEnvelope,
    ) -> Rc<Self> {
        let mut controls = self.controls.clone();
        outbox.replace(controls.update(msg, &context, clock::now()));
        let shows =
            controls.appearance(context.settings) != self.controls.appearance(context.settings);
        Rc::new(Self {
            controls,
            revision: self.revision.wrapping_add(shows.into()),
        })
    }
}

/// The elements of a minefield that have to be measured, scrolled or focused.
#[derive(Clone, Default)]
pub struct Nodes {
    /// An empty box as large as the space that the page leaves for the board.
    pub room: NodeRef,
    pub scroller: NodeRef,
    pub grid: NodeRef,
}

impl Nodes {
    pub fn grid_bounds(&self) -> Bounds {
        let rect = self
            .grid
            .cast::<Element>()
            .map(|grid| grid.get_bounding_client_rect());
        rect.map(|rect| Bounds {
            left: rect.left(),
            top: rect.top(),
            width: rect.width(),
        })
        .unwrap_or_default()
    }

    pub fn grid_has_focus(&self) -> bool {
        page::matches(&self.grid, ":focus-within")
    }
}

/// Sends messages to the controls, with the properties of the render that made it.
#[derive(Clone)]
pub struct Sender {
    pub nodes: Rc<Nodes>,
    dispatcher: UseReducerDispatcher<ControlsStore>,
    context: Context,
    on_input: Callback<(Intent, CellId)>,
    long_press: Rc<RefCell<Option<Timeout>>>,
}

impl Sender {
    pub fn send(&self, msg: Msg) {
        let outbox = Rc::new(RefCell::default());
        self.dispatcher.dispatch(ControlsEnvelope {
            msg,
            context: self.context.clone(),
            outbox: outbox.clone(),
        });
        for command in outbox.take() {
            match command {
                Command::Play(intent, cell) => self.on_input.emit((intent, cell)),
                Command::ScrollTo(scroll) => self.scroll_to(scroll),
                Command::StartLongPress => {
                    let sender = self.clone();
                    self.long_press
                        .replace(Some(Timeout::new(LONG_PRESS_MS, move || {
                            sender.send(Msg::LongPress)
                        })));
                }
                Command::ParkFocus if self.nodes.grid_has_focus() => {
                    page::focus_node(&self.nodes.grid)
                }
                Command::ParkFocus => {}
            }
        }
    }

    /// The cell at a point of the window.
    pub fn cell_at(&self, point: Point) -> Option<CellId> {
        self.nodes
            .grid_bounds()
            .cell_at(point, self.context.settings.facing)
    }

    /// A listener that calls `handle`.
    pub fn listener<E: 'static>(&self, handle: fn(&Self, &E)) -> Callback<E> {
        let sender = self.clone();
        Callback::from(move |event| handle(&sender, &event))
    }

    /// The browser's own scroll event comes a frame later, which would be drawn with cells missing.
    pub fn scroll_to(&self, (left, top): Point) {
        if let Some(scroller) = self.nodes.scroller.cast::<Element>() {
            scroller.scroll_to_with_x_and_y(left.into(), top.into());
            self.read_scroll();
        }
    }

    pub fn read_scroll(&self) {
        if let Some(scroller) = self.nodes.scroller.cast::<Element>() {
            self.send(Msg::Scrolled((
                scroller.scroll_left(),
                scroller.scroll_top(),
            )));
        }
    }
}

#[hook]
pub fn use_controls(
    context: Context,
    on_input: Callback<(Intent, CellId)>,
) -> (UseReducerHandle<ControlsStore>, Sender) {
    let store = use_reducer_eq(|| ControlsStore {
        controls: Controls::new(page::window_size()),
        revision: 0,
    });
    let nodes = use_memo((), |()| Nodes::default());
    let long_press = use_mut_ref(|| None);
    // The timer and its sender hold each other, so neither would ever be dropped.
    use_effect_with((), {
        let long_press = long_press.clone();
        move |()| move || drop(long_press.take())
    });
    let sender = Sender {
        nodes,
        dispatcher: store.dispatcher(),
        context,
        on_input,
        long_press,
    };
    (store, sender)
}
