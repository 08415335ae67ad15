//! The crate's tests, as one program so that they are linked once.

mod advice;
mod beats;
mod coach;
mod daily;
mod formats;
mod no_guess;
mod pasted;
mod probabilities;
mod proofs;
mod properties;
mod races;
mod replays;
mod rules;
mod stats;
mod support;
