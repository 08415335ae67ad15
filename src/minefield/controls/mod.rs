//! The minefield's own state: what is in view, which cell is chosen, and what the mouse and the
//! fingers are doing. None of that concerns the game, which hears only of a finished gesture.
//!
//! It is pure, like a page's state. [`Controls::update`] takes a [`Msg`], and answers with the
//! [`Command`]s that need the browser.

mod msg;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use minesweeper::{Board, CellId, Intent};

pub use self::msg::{Bounds, Command, Msg, PointerPhase};
use super::camera::{Camera, CameraSettings, View};
use super::input::{ButtonChange, Finger, Key, Mouse, Tap, Touch};
use super::overlay::is_open;
use crate::guard::{CLICK_MS, Point};
use crate::store::Instant;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    /// The space that the page leaves for the board.
    room: Point,
    scroll: Point,
    /// The grid's one tab stop.
    cursor: CellId,
    /// Where the mouse is, if it has moved over the board since the keys last chose a cell.
    pointer: Option<Point>,
    mouse: Mouse,
    /// The cell under the mouse, while a button is down.
    under_mouse: Option<CellId>,
    touch: Touch,
    last_press: Instant,
    last_release: Option<Instant>,
    last_tap: Option<Tap>,
}

/// What the component's properties say at the time of a message.
#[derive(Clone)]
pub struct Context {
    pub board: Rc<Board>,
    pub settings: CameraSettings,
    pub flag_mode: bool,
}

/// All of the controls that shows on screen. A message that leaves it as it was renders nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub room: Point,
    pub view: View,
    pub cursor: CellId,
    pub is_by_keys: bool,
    /// What a release of the mouse would do, and where.
    pub pressed: Option<(Intent, CellId)>,
    /// Where a finger rests after its long press.
    pub held: Option<Point>,
}

impl Controls {
    pub fn new(room: Point) -> Self {
        Self {
            room,
            ..Self::default()
        }
    }

    pub fn camera(&self, settings: CameraSettings) -> Camera {
        Camera {
            settings,
            room: self.room,
            scroll: self.scroll,
        }
    }

    pub fn appearance(&self, settings: CameraSettings) -> Appearance {
        Appearance {
            room: self.room,
            view: self.camera(settings).view(),
            cursor: settings.facing.cell_or_first(self.cursor),
            is_by_keys: self.pointer.is_none(),
            pressed: self.mouse.armed.zip(self.under_mouse),
            held: self.touch.held(),
        }
    }

    pub fn update(&mut self, msg: Msg, context: &Context, now: Instant) -> Vec<Command> {
        let camera = self.camera(context.settings);

        let mut commands = Vec::new();
        match msg {
            Msg::Resized(room) => self.room = room,
            Msg::Scrolled(scroll) if scroll == self.scroll => {}
            Msg::Scrolled(scroll) => {
                self.scroll = scroll;
                self.touch.cancel();
            }
            Msg::Mouse {
                phase,
                change,
                point,
                cell,
            } => {
                self.pointer = Some(point);
                commands.extend(self.use_mouse(phase, change, cell, now));
            }
            Msg::MouseLeft => {
                self.pointer = None;
                self.under_mouse = None;
                self.last_release = None;
            }
            Msg::FingerDown {
                id,
                is_first,
                since,
                point,
                cell,
            } => {
                let is_on_number = is_open(&context.board, cell);
                self.last_press = now;
                self.touch.down(
                    Finger {
                        id,
                        cell,
                        is_on_number,
                        point,
                        since,
                    },
                    is_first,
                );
                commands.push(Command::StartLongPress);
            }
            Msg::FingerMoved(id, point) => self.touch.moved(id, point),
            Msg::FingerUp(id, point) => {
                self.last_release = Some(now);
                let play = self.touch.up(id, point, context.flag_mode);
                commands.extend(self.tap(play, Some(point), now));
            }
            Msg::LongPress => {
                let play = self.touch.hold(context.flag_mode);
                commands.extend(self.tap(play, None, now));
            }
            Msg::PenButton(cell) => {
                self.last_press = now;
                commands.extend(self.tap(Some((Intent::Mark, cell)), None, now));
            }
            Msg::Cancel => self.cancel(),
            // A mouse or a finger has made its move by now. Screen readers only click.
            Msg::Click(..)
                if self
                    .last_release
                    .is_some_and(|released| now - released < CLICK_MS) => {}
            Msg::Click(cell) => {
                let intent = if context.flag_mode {
                    Intent::MarkOrChord
                } else {
                    Intent::Dig
                };
                commands.push(Command::Play(intent, cell));
            }
            Msg::Focused { cell, is_by_keys } => {
                self.cursor = cell;
                if is_by_keys && self.pointer.is_none() {
                    commands.push(Command::ScrollTo(camera.revealing(self.cursor)));
                }
            }
            Msg::Key {
                key,
                is_repeat,
                grid,
            } => {
                let pointed = self
                    .pointer
                    .and_then(|point| grid.cell_at(point, context.settings.facing));
                commands = self.press_key(key, is_repeat, pointed, &camera);
            }
            Msg::NewBoard(cell) => {
                self.cancel();
                self.last_tap = None;
                commands.extend(self.move_cursor(cell, &camera));
            }
            Msg::Centre(cell) => commands.push(Command::ScrollTo(camera.centring(cell))),
            Msg::Follow(cell) => commands = self.follow(cell, &camera),
            Msg::PointAt(cell) => commands = self.point_at(cell, &camera),
            Msg::Zoomed if self.pointer.is_some() => {}
            Msg::Zoomed => commands.push(Command::ScrollTo(
                camera.revealing(context.settings.facing.cell_or_first(self.cursor)),
            )),
        }
        commands.retain(|command| *command != Command::ScrollTo(self.scroll));
        commands
    }

    /// Flag mode does not apply, because a mouse has a button for that.
    fn use_mouse(
        &mut self,
        phase: PointerPhase,
        change: Option<ButtonChange>,
        cell: Option<CellId>,
        now: Instant,
    ) -> Option<Command> {
        match phase {
            // Only the first button makes this phase, so any earlier press has ended elsewhere.
            PointerPhase::Down => {
                self.cancel();
                self.last_press = now;
            }
            PointerPhase::Move => {}
            PointerPhase::Up => self.last_release = Some(now),
        }
        let intent = change.and_then(|change| self.mouse.handle(change));
        self.under_mouse = self.mouse.armed.and(cell);
        self.tap(intent.zip(cell), None, now)
    }

    /// Keys act on the cell that is visibly chosen: the one under the mouse, or else the cursor.
    fn press_key(
        &mut self,
        key: Key,
        is_repeat: bool,
        pointed: Option<CellId>,
        camera: &Camera,
    ) -> Vec<Command> {
        let facing = camera.settings.facing;
        let chosen = pointed.unwrap_or(facing.cell_or_first(self.cursor));
        match key {
            Key::Move { columns, rows } => {
                self.point_at(facing.offset(chosen, columns, rows), camera)
            }
            Key::Act(_) if is_repeat => Vec::new(),
            // A cell that is out of view is brought back first, so that it is not dug by accident.
            Key::Act(_) if pointed.is_none() && !camera.shows(chosen) => {
                vec![Command::ScrollTo(camera.revealing(chosen))]
            }
            Key::Act(intent) => {
                self.last_tap = None;
                let parking = self.move_cursor(chosen, camera);
                parking
                    .into_iter()
                    .chain([Command::Play(intent, chosen)])
                    .collect()
            }
        }
    }

    fn point_at(&mut self, cell: CellId, camera: &Camera) -> Vec<Command> {
        self.pointer = None;
        self.follow(cell, camera)
    }

    fn follow(&mut self, cell: CellId, camera: &Camera) -> Vec<Command> {
        let parking = self.move_cursor(cell, camera);
        parking
            .into_iter()
            .chain([Command::ScrollTo(camera.revealing(cell))])
            .collect()
    }

    fn move_cursor(&mut self, cell: CellId, camera: &Camera) -> Option<Command> {
        let before = camera.settings.facing.cell_or_first(self.cursor);
        self.cursor = cell;
        let stays_in_view = camera.shows(before) && camera.shows(cell);
        (before != cell && !stays_in_view).then_some(Command::ParkFocus)
    }

    /// Passes on what a pointer asks for, unless that is the second half of a double tap.
    fn tap(
        &mut self,
        play: Option<(Intent, CellId)>,
        finger: Option<Point>,
        now: Instant,
    ) -> Option<Command> {
        let (intent, cell) = play?;
        let tap = Tap {
            intent,
            cell,
            finger,
            pressed: self.last_press,
            released: now,
        };
        if self.last_tap.is_some_and(|before| tap.repeats(before)) {
            return None;
        }
        self.last_tap = Some(tap);
        Some(Command::Play(intent, cell))
    }

    fn cancel(&mut self) {
        self.mouse = Mouse::default();
        self.touch.cancel();
    }
}
