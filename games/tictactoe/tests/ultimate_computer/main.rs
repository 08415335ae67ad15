//! Ultimate's search, levels and review. All is seeded and counts positions, so nothing depends on
//! time.

mod concession;
mod games;
mod levels;
mod review;
mod search;
mod swings;
