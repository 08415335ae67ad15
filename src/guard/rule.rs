//! Tells the presses that a visitor means from those that they do not.
//!
//! The first half of a double tap may open a dialog, and the second half would then land on a
//! button that nobody has seen yet. Likewise, the tap that stops a scrolling board would dig
//! whatever cell happens to be under it. So the rule is that a gesture acts only on what was there,
//! and in view, when it began. A double tap counts as one gesture, and so does a flick with the tap
//! that stops it.

use crate::store::Instant;

pub type Point = (i32, i32);

/// In pixels, along whichever axis it is longer.
pub fn distance(a: Point, b: Point) -> i32 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

/// A board counts as still gliding for this long after it last moved.
const GLIDE_MS: u64 = 120;
/// A click this soon after a release belongs to that press.
pub const CLICK_MS: u64 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Finger,
}

impl Pointer {
    /// How soon and how near, in pixels, a second press has to be to make a double tap.
    fn double_tap(self) -> (u64, i32) {
        match self {
            Self::Mouse => (300, 2),
            Self::Finger => (400, 30),
        }
    }
}

#[derive(Clone, Debug)]
struct Press<T> {
    /// `None` for bare page.
    target: Option<T>,
    point: Point,
    released: Option<Instant>,
}

/// Each method takes one event, and says whether to let it through to the page.
#[derive(Debug)]
pub struct Guard<T> {
    press: Option<Press<T>>,
    /// The last press before it that was meant.
    earlier: Option<Press<T>>,
    is_meant: bool,
    awaits_click: bool,
    has_panned: bool,
    last_scroll: Instant,
}

impl<T> Default for Guard<T> {
    fn default() -> Self {
        Self {
            press: None,
            earlier: None,
            is_meant: true,
            awaits_click: false,
            has_panned: false,
            last_scroll: 0,
        }
    }
}

/// A control, or a whole board.
pub trait Target: PartialEq {
    /// Whether a second press would undo the first, as on Pause.
    fn is_toggle(&self) -> bool;
}

impl<T: Target> Guard<T> {
    pub fn press(
        &mut self,
        target: Option<T>,
        point: Point,
        pointer: Pointer,
        now: Instant,
    ) -> bool {
        if self.is_meant {
            self.earlier = self.press.take();
        }
        let (soon, near) = pointer.double_tap();
        let is_second_tap = self.earlier.as_ref().is_some_and(|earlier| {
            distance(point, earlier.point) <= near
                && earlier
                    .released
                    .is_some_and(|released| now - released <= soon)
        });
        let stops_glide = self.has_panned && now - self.last_scroll <= GLIDE_MS;
        self.is_meant = !stops_glide && (!is_second_tap || may_press_again(&self.earlier, &target));
        self.press = Some(Press {
            target,
            point,
            released: None,
        });
        self.has_panned = false;
        self.awaits_click = false;
        self.is_meant
    }

    /// The system's own count of clicks, which knows how slowly its user double-clicks.
    pub fn count_clicks(&mut self, clicks: i32) -> bool {
        if let Some(press) = self
            .press
            .as_ref()
            .filter(|press| clicks > 1 && press.released.is_none())
        {
            self.is_meant &= may_press_again(&self.earlier, &press.target);
        }
        self.is_meant
            || !self.awaits_click
                && self
                    .press
                    .as_ref()
                    .is_some_and(|press| press.released.is_some())
    }

    pub fn release(&mut self, target: &Option<T>, now: Instant) -> bool {
        if let Some(press) = &mut self.press {
            press.released = Some(now);
        }
        self.awaits_click = true;
        self.is_meant && was_there(&self.press, target)
    }

    /// A click that no press led to comes from a key or a screen reader, and is always meant.
    pub fn click(&mut self, target: &Option<T>, now: Instant) -> bool {
        let released = self.press.as_ref().and_then(|press| press.released);
        let is_from_press =
            self.awaits_click && released.is_some_and(|released| now - released <= CLICK_MS);
        self.awaits_click = false;
        !is_from_press || self.is_meant && was_there(&self.press, target)
    }

    /// The browser has taken the press over, to scroll with it.
    pub fn pan(&mut self) {
        self.has_panned = true;
    }

    pub fn scroll(&mut self, now: Instant) {
        self.last_scroll = now;
    }
}

fn may_press_again<T: Target>(earlier: &Option<Press<T>>, target: &Option<T>) -> bool {
    was_there(earlier, target) && !target.as_ref().is_some_and(T::is_toggle)
}

/// A press on bare page may end on anything: phones pass a near miss to the control beside it.
fn was_there<T: PartialEq>(press: &Option<Press<T>>, target: &Option<T>) -> bool {
    press
        .as_ref()
        .is_none_or(|press| press.target.is_none() || press.target == *target)
}

#[cfg(test)]
mod tests {
    use super::Pointer::{Finger, Mouse};
    use super::*;

    impl Target for &str {
        fn is_toggle(&self) -> bool {
            *self == "pause"
        }
    }

    /// Whether the press, the release and the click each got through.
    fn tap(
        guard: &mut Guard<&str>,
        target: &'static str,
        x: i32,
        pointer: Pointer,
        now: Instant,
    ) -> [bool; 3] {
        let target = Some(target);
        [
            guard.press(target, (x, 0), pointer, now),
            guard.release(&target, now + 50),
            guard.click(&target, now + 50),
        ]
    }

    #[test]
    fn a_second_tap_does_nothing_to_what_came_after_the_first() {
        for (pointer, wobble) in [(Finger, 20), (Mouse, 1)] {
            let guard = &mut Guard::default();
            assert_eq!(tap(guard, "play again", 0, pointer, 1_000), [true; 3]);
            assert_eq!(tap(guard, "board", wobble, pointer, 1_150), [false; 3]);
            assert_eq!(tap(guard, "board", 0, pointer, 1_300), [false; 3]);
            assert_eq!(tap(guard, "board", 0, pointer, 1_500), [true; 3]);
        }
    }

    #[test]
    fn quick_taps_on_one_thing_or_far_apart_all_count() {
        let guard = &mut Guard::default();
        for (step, (target, x)) in [("board", 0), ("board", 20), ("board", 20), ("hint", 90)]
            .into_iter()
            .enumerate()
        {
            assert_eq!(
                tap(guard, target, x, Finger, 1_000 + 100 * step as u64),
                [true; 3]
            );
        }
    }

    #[test]
    fn a_double_tap_on_a_toggle_counts_once() {
        let guard = &mut Guard::default();
        let taps = [1_000, 1_150, 2_000].map(|now| tap(guard, "pause", 0, Finger, now));
        assert_eq!(taps, [[true; 3], [false; 3], [true; 3]]);
    }

    #[test]
    fn a_slow_double_click_is_known_by_its_count() {
        let guard = &mut Guard::default();
        tap(guard, "close replay", 0, Mouse, 1_000);
        assert!(guard.press(Some("expert"), (0, 0), Mouse, 1_800));
        assert!(!guard.count_clicks(2));
        assert!(!guard.release(&Some("expert"), 1_850) && !guard.click(&Some("expert"), 1_850));
    }

    #[test]
    fn a_press_does_not_end_on_what_was_beneath_it() {
        let guard = &mut Guard::default();
        guard.press(Some("backdrop"), (0, 0), Finger, 1_000);
        assert!(!guard.release(&Some("board"), 1_050) && !guard.click(&Some("board"), 1_050));
        assert!(
            guard.click(&Some("board"), 1_100),
            "a screen reader's click"
        );
    }

    #[test]
    fn a_tap_on_a_gliding_board_only_stops_it() {
        for (tapped_at, is_meant) in [(2_050, false), (2_300, true)] {
            let guard = &mut Guard::default();
            guard.press(Some("board"), (200, 0), Finger, 1_000);
            guard.pan();
            guard.scroll(2_000);
            assert_eq!(tap(guard, "board", 0, Finger, tapped_at), [is_meant; 3]);
            guard.scroll(tapped_at + 90);
            assert_eq!(tap(guard, "board", 0, Finger, tapped_at + 100), [true; 3]);
        }
    }
}
