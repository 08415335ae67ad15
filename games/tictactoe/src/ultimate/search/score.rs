//! The scale on which the search compares positions.

/// For the side to move: an estimate, or beyond every estimate a proven win or loss.
pub type Score = i32;

/// An estimate this much higher has odds that are e times better.
const POINTS_PER_LOGIT: f32 = 400.0;

pub(super) const MAX_ESTIMATE: Score = 8_000;

/// No score reaches this.
pub(super) const INFINITE: Score = 10_000;

/// A win on move `number` of the game. Counting from the game's start, and not from the search's,
/// lets a stored score hold wherever its position comes up.
pub(super) fn win_on_move(number: usize) -> Score {
    INFINITE - number as Score
}

/// The move of the game by which it is won or lost, if `score` proves that.
pub fn decided_by_move(score: Score) -> Option<usize> {
    (is_win(score) || is_loss(score)).then(|| (INFINITE - score.abs()) as usize)
}

pub(super) fn is_win(score: Score) -> bool {
    score > MAX_ESTIMATE
}

pub(super) fn is_loss(score: Score) -> bool {
    score < -MAX_ESTIMATE
}

/// From 0 for a sure loss to 1 for a sure win. A draw counts as half.
pub fn expected_result(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / POINTS_PER_LOGIT).exp())
}
