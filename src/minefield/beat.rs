//! The beat of the coach that is on show.

use minesweeper::coach::Beat;

/// A beat, and its place among the others, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownBeat {
    pub beat: Beat,
    pub number: usize,
    pub of: usize,
}

impl ShownBeat {
    pub fn among(beats: &[Beat], index: usize) -> Option<Self> {
        Some(Self {
            beat: beats.get(index)?.clone(),
            number: index + 1,
            of: beats.len(),
        })
    }

    pub fn alone(beat: Beat) -> Self {
        Self {
            beat,
            number: 1,
            of: 1,
        }
    }
}
