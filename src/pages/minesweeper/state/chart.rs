//! A bar chart, and the scale that suits it.

/// The most bars that a phone has room for.
pub const MOST_BARS: usize = 30;
const MOST_STEPS: u32 = 4;
/// Steps that read well both as seconds and as counts. Longer ones are whole minutes.
const ROUND_STEPS: [u32; 7] = [1, 2, 5, 10, 15, 20, 30];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    /// Milliseconds since 1970.
    pub date: u64,
    /// Each is drawn from zero, and in front of the one before: faint, plain, then strong.
    pub heights: [u32; 3],
}

/// The marks of the upright axis, from the top down to zero. They are round numbers of `unit`.
pub fn ticks(bars: &[Bar], unit: u32) -> Vec<u32> {
    let highest = bars.iter().map(|bar| bar.heights[0]).max().unwrap_or(0).div_ceil(unit).max(1);
    let least_step = highest.div_ceil(MOST_STEPS);
    let step = ROUND_STEPS.into_iter().find(|&step| step >= least_step).unwrap_or(least_step.next_multiple_of(60));
    (0..=highest.div_ceil(step)).rev().map(|count| (count * step).saturating_mul(unit)).collect()
}
