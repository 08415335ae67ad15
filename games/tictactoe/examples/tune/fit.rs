//! Coordinate descent on the evaluation itself, so that no second copy of it can drift apart.

use tictactoe::ultimate::search::{Evaluator, Weights, expected_result};

use crate::self_play::Sample;

const PASSES: usize = 50;
const FIRST_STEP: i32 = 8;

/// The mean squared difference between the evaluation's expected result and each sample's worth.
pub fn error(weights: &Weights, samples: &[Sample]) -> f64 {
    let evaluator = Evaluator::new(weights.clone());
    let miss = |sample: &Sample| {
        f64::from(expected_result(evaluator.evaluate(&sample.board)) - sample.worth)
    };
    samples
        .iter()
        .map(|sample| miss(sample).powi(2))
        .sum::<f64>()
        / samples.len() as f64
}

/// Each weight has a step of its own, which doubles when it helps, and otherwise turns and halves.
pub fn fit(mut weights: Weights, samples: &[Sample]) -> Weights {
    let mut steps = vec![FIRST_STEP; weights.values_mut().count()];
    let mut least = error(&weights, samples);
    for _ in 0..PASSES {
        for (index, step) in steps.iter_mut().enumerate() {
            let mut trial = weights.clone();
            *trial
                .values_mut()
                .nth(index)
                .expect("there is a step for each weight") += *step;
            let trial_error = error(&trial, samples);
            if trial_error < least {
                least = trial_error;
                weights = trial;
                *step *= 2;
            } else {
                *step = -step.signum() * (step.abs() / 2).max(1);
            }
        }
    }
    weights
}
