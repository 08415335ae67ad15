//! The moves that decided a game. This needs only a finished review, not the search.

use std::cmp::Reverse;

use super::Verdict;
use crate::{Mark, Move};

/// A smaller drop, in points of percent, is within the error of two estimates.
const MIN_LOSS: u8 = 12;
const MAX_SWINGS: usize = 5;

/// A move that cost its player some of their chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    /// From 1, so the position to play `better` in is the one after `number - 1` moves.
    pub number: usize,
    pub by: Mark,
    pub better: Move,
    /// How far the player's chance fell, in points of percent.
    pub loss: u8,
}

/// The five costliest at most, in the order played. A game that slipped away a little at a time has
/// its one costliest move instead. `verdicts` is the review of `moves`, and `player` leaves the
/// other side's moves out.
pub fn swings(moves: &[Move], verdicts: &[Verdict], player: Option<Mark>) -> Vec<Swing> {
    let swing = |(index, &played): (usize, &Move)| {
        let before = verdicts.get(index)?;
        let after = verdicts.get(index + 1)?;
        let by = Mark::after(index);
        let better = before.best.filter(|&best| best != played)?;
        let loss = before
            .assessment
            .percent_for(by)
            .saturating_sub(after.assessment.percent_for(by));
        let is_wanted = loss > 0 && player.is_none_or(|player| player == by);
        is_wanted.then_some(Swing {
            number: index + 1,
            by,
            better,
            loss,
        })
    };
    let mut swings: Vec<_> = moves.iter().enumerate().filter_map(swing).collect();
    let large = swings.iter().filter(|swing| swing.loss >= MIN_LOSS).count();
    while swings.len() > large.clamp(1, MAX_SWINGS) {
        let mildest = (0..swings.len()).min_by_key(|&index| (swings[index].loss, Reverse(index)));
        swings.remove(mildest.unwrap_or_default());
    }
    swings
}
