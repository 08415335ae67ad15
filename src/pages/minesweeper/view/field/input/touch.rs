//! Taps and long presses, told apart from pans and pinches.

use minesweeper::CellId;

use crate::guard::Point;

pub const LONG_PRESS_MS: u32 = 350;
/// How far a finger may wander, in pixels, before it is panning.
const SLOP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchEvent {
    Down(CellId, Point),
    Move(Point),
    /// [`LONG_PRESS_MS`] have passed since the finger came down.
    Hold,
    Up,
    /// A second finger, a scroll, the system or a hidden page took over.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    LongPress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Touch {
    #[default]
    Idle,
    Pressing(CellId, Point),
    /// The long press has happened, and the finger is still down.
    Held(Point),
}

impl Touch {
    pub fn handle(&mut self, event: TouchEvent) -> Option<(Gesture, CellId)> {
        let gesture = match (*self, event) {
            (Self::Pressing(cell, _), TouchEvent::Hold) => Some((Gesture::LongPress, cell)),
            (Self::Pressing(cell, _), TouchEvent::Up) => Some((Gesture::Tap, cell)),
            _ => None,
        };
        *self = match (*self, event) {
            (_, TouchEvent::Down(cell, point)) => Self::Pressing(cell, point),
            (Self::Pressing(_, from), TouchEvent::Move(to))
                if (to.0 - from.0).abs().max((to.1 - from.1).abs()) > SLOP =>
            {
                Self::Idle
            }
            (Self::Pressing(_, point), TouchEvent::Hold) => Self::Held(point),
            (_, TouchEvent::Up | TouchEvent::Cancel) => Self::Idle,
            (state, TouchEvent::Move(_) | TouchEvent::Hold) => state,
        };
        gesture
    }
}

#[cfg(test)]
mod tests {
    use super::TouchEvent::*;
    use super::*;

    fn gestures(after_down: &[TouchEvent]) -> Vec<Gesture> {
        let mut touch = Touch::default();
        touch.handle(Down(CellId::default(), (50, 50)));
        after_down.iter().filter_map(|&event| Some(touch.handle(event)?.0)).collect()
    }

    #[test]
    fn a_short_press_is_a_tap_even_if_it_wobbles() {
        assert_eq!(gestures(&[Move((54, 47)), Up, Hold]), [Gesture::Tap]);
    }

    #[test]
    fn a_long_press_acts_once_while_the_finger_is_down() {
        assert_eq!(gestures(&[Hold]), [Gesture::LongPress]);
        assert_eq!(gestures(&[Hold, Hold, Up]), [Gesture::LongPress]);
    }

    #[test]
    fn a_pan_or_an_interruption_makes_no_move() {
        assert_eq!(gestures(&[Move((80, 50)), Move((50, 50)), Hold, Up]), []);
        assert_eq!(gestures(&[Cancel, Hold, Up]), []);
    }
}
