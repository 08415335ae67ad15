//! Finished games: keeping them, and showing them.

pub mod book;
mod chart;
mod dialog;

pub use dialog::Records;
