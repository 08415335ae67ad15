//! Thin wrappers around the browser: storage, audio, the clock, random numbers, files and workers.

pub mod audio;
pub mod clock;
mod database;
pub mod entropy;
pub mod files;
pub mod library;
pub mod page;
mod storage;
pub mod worker;
