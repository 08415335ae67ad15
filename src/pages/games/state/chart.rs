//! A bar chart of times, and the scale that suits it.

/// The most bars that a phone has room for.
pub const MOST_BARS: usize = 30;
const MOST_STEPS: u32 = 4;
/// Steps that read well, in seconds. Longer ones are whole minutes.
const ROUND_STEPS: [u32; 7] = [1, 2, 5, 10, 15, 20, 30];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    /// Milliseconds since 1970.
    pub date: u64,
    pub millis: u32,
    pub is_best: bool,
}

/// The marks of the upright axis, from the top down to zero. They are round numbers of seconds, in
/// milliseconds.
pub fn ticks(bars: &[Bar]) -> Vec<u32> {
    let highest = bars
        .iter()
        .map(|bar| bar.millis)
        .max()
        .unwrap_or(0)
        .div_ceil(1_000)
        .max(1);
    let least_step = highest.div_ceil(MOST_STEPS);
    let step = ROUND_STEPS
        .into_iter()
        .find(|&step| step >= least_step)
        .unwrap_or(least_step.next_multiple_of(60));
    (0..=highest.div_ceil(step))
        .rev()
        .map(|count| (count * step).saturating_mul(1_000))
        .collect()
}
