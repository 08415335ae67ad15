//! The second half of a double tap or click, which would chord the number that the first half has
//! just opened, or turn its flag into a question mark.

use minesweeper::{CellId, Intent};

use crate::guard::{Point, distance};
use crate::store::Instant;

/// From the first release to the second press.
const DOUBLE_TAP_MS: u64 = 300;
/// A finger that comes down again this near has only slipped over the cell's edge.
const SLIP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub intent: Intent,
    pub cell: CellId,
    /// `None` for a mouse, which does not slip.
    pub finger: Option<Point>,
    pub pressed: Instant,
    pub released: Instant,
}

impl Tap {
    /// A chord with both buttons, and a right click, are never accidents of this kind.
    pub fn repeats(self, before: Self) -> bool {
        let is_plain = matches!(self.intent, Intent::Dig | Intent::MarkOrChord)
            && self.intent == before.intent;
        let has_slipped = self
            .finger
            .zip(before.finger)
            .is_some_and(|(a, b)| (1..=SLIP).contains(&distance(a, b)));
        is_plain
            && (self.cell == before.cell || has_slipped)
            && self.pressed <= before.released + DOUBLE_TAP_MS
    }
}

#[cfg(test)]
mod tests {
    use minesweeper::Size;

    use super::*;

    #[test]
    fn only_the_same_tap_in_the_same_place_and_soon_is_a_repeat() {
        let first = Tap {
            intent: Intent::Dig,
            cell: CellId::default(),
            finger: Some((20, 9)),
            pressed: 0,
            released: 50,
        };
        let second = Tap {
            pressed: 200,
            released: 250,
            ..first
        };
        let next_cell = Size::new(9, 9).unwrap().nearest(1, 0);
        let with_intent = |tap, intent| Tap { intent, ..tap };

        assert!(second.repeats(first));
        assert!(
            Tap {
                cell: next_cell,
                finger: Some((24, 9)),
                ..second
            }
            .repeats(first)
        );
        assert!(
            with_intent(second, Intent::MarkOrChord)
                .repeats(with_intent(first, Intent::MarkOrChord))
        );

        assert!(
            !Tap {
                pressed: 351,
                released: 400,
                ..second
            }
            .repeats(first)
        );
        assert!(
            !Tap {
                cell: next_cell,
                finger: Some((36, 9)),
                ..second
            }
            .repeats(first)
        );
        assert!(!with_intent(second, Intent::Chord).repeats(first));
        assert!(!second.repeats(with_intent(first, Intent::Mark)));
        assert!(!with_intent(second, Intent::Mark).repeats(with_intent(first, Intent::Mark)));
    }
}
