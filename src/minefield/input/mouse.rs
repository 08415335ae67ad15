//! Mouse buttons, as the classic game reads them.

use minesweeper::Intent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonChange {
    LeftDown {
        right_is_held: bool,
    },
    MiddleDown,
    RightDown,
    /// Any button was let go over the board.
    Up,
    /// The buttons were let go elsewhere, or the page was left.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    /// What a release would do.
    pub armed: Option<Intent>,
}

impl Mouse {
    pub fn handle(&mut self, event: ButtonChange) -> Option<Intent> {
        self.armed = match event {
            ButtonChange::LeftDown {
                right_is_held: false,
            } => Some(Intent::Dig),
            ButtonChange::RightDown if self.armed.is_none() => return Some(Intent::Mark),
            ButtonChange::LeftDown { .. } | ButtonChange::MiddleDown | ButtonChange::RightDown => {
                Some(Intent::Chord)
            }
            ButtonChange::Up => return self.armed.take(),
            ButtonChange::Cancel => None,
        };
        None
    }
}

#[cfg(test)]
mod tests {
    use super::ButtonChange::*;
    use super::*;

    const LEFT: ButtonChange = LeftDown {
        right_is_held: false,
    };

    fn intents(events: &[ButtonChange]) -> Vec<Intent> {
        let mut mouse = Mouse::default();
        events
            .iter()
            .filter_map(|&event| mouse.handle(event))
            .collect()
    }

    #[test]
    fn left_digs_on_release_and_right_marks_on_the_way_down() {
        assert_eq!(intents(&[LEFT]), []);
        assert_eq!(intents(&[LEFT, Up]), [Intent::Dig]);
        assert_eq!(intents(&[LEFT, Cancel, Up]), []);
        assert_eq!(intents(&[RightDown]), [Intent::Mark]);
        assert_eq!(intents(&[RightDown, Up]), [Intent::Mark]);
    }

    #[test]
    fn both_buttons_chord_once() {
        assert_eq!(intents(&[LEFT, RightDown, Up, Up]), [Intent::Chord]);
        assert_eq!(intents(&[MiddleDown, Up]), [Intent::Chord]);
    }

    #[test]
    fn the_one_and_a_half_click_flags_and_then_chords() {
        assert_eq!(
            intents(&[
                RightDown,
                LeftDown {
                    right_is_held: true
                },
                Up,
                Up
            ]),
            [Intent::Mark, Intent::Chord]
        );
    }
}
