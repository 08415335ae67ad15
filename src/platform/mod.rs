//! The only code that touches storage, audio, the clock, entropy, files and the worker.

pub mod audio;
pub mod clock;
mod database;
pub mod entropy;
pub mod files;
pub mod library;
pub mod page;
mod storage;
pub mod worker;
