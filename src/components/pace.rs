//! How long each move of a game took, as bars over its timeline.

use std::fmt::Write;
use std::rc::Rc;

/// As many as a phone has room for.
const MOST_BARS: usize = 36;
/// The tallest bar's height, in the drawing's own units.
pub const HEIGHT: u64 = 100;
const LEAST_HEIGHT: u64 = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pace {
    /// The milliseconds that were spent after each number of moves.
    pub waits: Rc<Vec<u32>>,
    /// The steps whose bars stand out.
    pub pauses: Vec<usize>,
}

impl Pace {
    /// The SVG paths of the ordinary bars, and of those with a pause. A step is ten units wide, and
    /// a bar stands over the steps whose time it adds up.
    pub fn bars(&self) -> [String; 2] {
        let steps_in_a_bar = self.waits.len().div_ceil(MOST_BARS).max(1);
        let times = self
            .waits
            .chunks(steps_in_a_bar)
            .map(|waits| waits.iter().copied().map(u64::from).sum::<u64>());
        let longest = times.clone().max().unwrap_or(0).max(1);
        // With few moves, bars as wide as their steps would run off the ends.
        let width = (7 * steps_in_a_bar).min(self.waits.len().div_ceil(4));
        let mut paths = [String::new(), String::new()];
        for (index, time) in times.enumerate() {
            let steps = index * steps_in_a_bar..(index + 1) * steps_in_a_bar;
            let has_pause = self.pauses.iter().any(|step| steps.contains(step));
            let left = (5 * (steps.start + steps.end - 1)) as isize - width as isize / 2;
            let height = (HEIGHT * time / longest).max(LEAST_HEIGHT);
            _ = write!(
                paths[usize::from(has_pause)],
                "M{left} {HEIGHT}v-{height}h{width}v{height}z"
            );
        }
        paths
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_of_a_pause_is_the_tallest_and_stands_over_its_step() {
        let mut waits = vec![100; 36];
        waits[20] = 5_000;
        let [ordinary, paused] = Pace {
            waits: waits.into(),
            pauses: vec![20],
        }
        .bars();
        assert_eq!(
            (ordinary.matches("v-10h").count(), paused.as_str()),
            (35, "M197 100v-100h7v100z")
        );
    }
}
