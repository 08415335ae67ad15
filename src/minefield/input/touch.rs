//! Taps and long presses, told apart from pans and pinches.

use minesweeper::{CellId, Intent};

use crate::guard::{Point, distance};
use crate::store::Instant;

pub const LONG_PRESS_MS: u32 = 350;
/// How far a finger may wander, in pixels, before it is panning.
const SLOP: i32 = 10;
/// Fingers that land closer in time than this are a pinch, and not two thumbs that tap in turn.
const TOGETHER_MS: u64 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finger {
    pub id: i32,
    pub cell: CellId,
    pub is_on_number: bool,
    pub point: Point,
    pub since: Instant,
}

/// The fingers that may still make a move. `hold` and `up` return the intent and its cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Touch {
    fingers: Vec<Finger>,
    /// The only finger has been down for a long press.
    is_held: bool,
}

impl Touch {
    /// Where a finger rests after its long press.
    pub fn held(&self) -> Option<Point> {
        self.fingers
            .first()
            .filter(|_| self.is_held)
            .map(|finger| finger.point)
    }

    pub fn down(&mut self, finger: Finger, is_first: bool) {
        let joins_a_tap = self
            .fingers
            .last()
            .is_some_and(|other| finger.since >= other.since + TOGETHER_MS)
            && !self.is_held;
        if is_first || !joins_a_tap {
            self.cancel();
        }
        if is_first || joins_a_tap {
            self.fingers.push(finger);
        }
    }

    /// One finger that moves ends them all, because a pinch may leave the other at rest.
    pub fn moved(&mut self, id: i32, point: Point) {
        if self
            .fingers
            .iter()
            .any(|finger| finger.id == id && distance(finger.point, point) > SLOP)
        {
            self.cancel();
        }
    }

    /// The latest finger has been down for [`LONG_PRESS_MS`]. A mark is made at once, but a dig
    /// cannot be taken back, so it waits in case the finger goes on to pan.
    pub fn hold(&mut self, flag_mode: bool) -> Option<(Intent, CellId)> {
        let [finger] = self.fingers[..] else {
            self.cancel();
            return None;
        };
        self.is_held = true;
        (!hold_digs(finger, flag_mode)).then_some((Intent::Mark, finger.cell))
    }

    pub fn up(&mut self, id: i32, point: Point, flag_mode: bool) -> Option<(Intent, CellId)> {
        self.moved(id, point);
        let finger = self
            .fingers
            .remove(self.fingers.iter().position(|finger| finger.id == id)?);
        if std::mem::take(&mut self.is_held) {
            hold_digs(finger, flag_mode).then_some((Intent::Dig, finger.cell))
        } else {
            Some((
                if flag_mode {
                    Intent::MarkOrChord
                } else {
                    Intent::Dig
                },
                finger.cell,
            ))
        }
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }
}

fn hold_digs(finger: Finger, flag_mode: bool) -> bool {
    flag_mode || finger.is_on_number
}

#[cfg(test)]
mod tests {
    use minesweeper::Size;

    use super::*;

    fn finger(id: i32, since: Instant) -> Finger {
        let cell = Size::new(9, 9).unwrap().nearest(id as usize, 0);
        Finger {
            id,
            cell,
            is_on_number: false,
            point: (100 * id, 0),
            since,
        }
    }

    fn pressing(finger: Finger) -> Touch {
        let mut touch = Touch::default();
        touch.down(finger, true);
        touch
    }

    #[test]
    fn a_short_press_is_a_tap_even_if_it_wobbles() {
        for (flag_mode, intent) in [(false, Intent::Dig), (true, Intent::MarkOrChord)] {
            let mut touch = pressing(finger(0, 0));
            touch.moved(0, (4, -3));
            assert_eq!(
                touch.up(0, (4, -3), flag_mode),
                Some((intent, finger(0, 0).cell))
            );
            assert_eq!(touch.hold(flag_mode), None);
        }
    }

    #[test]
    fn a_hold_marks_at_once_but_digs_only_on_lifting() {
        let (covered, cell) = (finger(0, 0), finger(0, 0).cell);
        let hold_and_lift = |finger, flag_mode| {
            let mut touch = pressing(finger);
            [touch.hold(flag_mode), touch.up(0, (0, 0), flag_mode)]
        };
        assert_eq!(
            hold_and_lift(covered, false),
            [Some((Intent::Mark, cell)), None]
        );
        assert_eq!(
            hold_and_lift(covered, true),
            [None, Some((Intent::Dig, cell))]
        );
        assert_eq!(
            hold_and_lift(
                Finger {
                    is_on_number: true,
                    ..covered
                },
                false
            ),
            [None, Some((Intent::Dig, cell))]
        );
    }

    #[test]
    fn a_finger_that_rests_and_then_pans_or_pinches_digs_nothing() {
        let interruptions: [fn(&mut Touch); 3] = [
            |touch| touch.moved(0, (11, 0)),
            |touch| touch.down(finger(1, 400), false),
            Touch::cancel,
        ];
        for interrupt in interruptions {
            let mut touch = pressing(finger(0, 0));
            touch.hold(true);
            interrupt(&mut touch);
            assert_eq!(
                [touch.up(0, (0, 0), true), touch.up(1, (100, 0), true)],
                [None, None]
            );
        }
    }

    #[test]
    fn two_thumbs_that_overlap_make_two_moves_but_a_pinch_makes_none() {
        let moves = |delay, meanwhile: fn(&mut Touch)| {
            let mut touch = pressing(finger(0, 0));
            touch.down(finger(1, delay), false);
            meanwhile(&mut touch);
            [touch.up(0, (0, 0), false), touch.up(1, (100, 0), false)]
                .into_iter()
                .flatten()
                .count()
        };
        assert_eq!(moves(60, |_| {}), 2);
        assert_eq!(moves(2, |_| {}), 0);
        assert_eq!(moves(60, |touch| touch.moved(1, (140, 0))), 0);
        assert_eq!(moves(60, |touch| assert_eq!(touch.hold(false), None)), 0);
    }
}
