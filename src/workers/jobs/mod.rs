//! The jobs of each worker.

pub mod reader;
pub mod search;
pub mod solver;
