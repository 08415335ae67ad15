//! The replays of other programs. Each is a layout and timed mouse events, which are played by our rules.

mod avf;
mod bytes;
mod evf;
mod mouse;
mod rmv;

use super::FormatError;
use crate::Game;

/// `None` if `file` is in none of these formats.
pub fn read(file: &[u8]) -> Option<Result<Game, FormatError>> {
    if rmv::is_rmv(file) {
        Some(rmv::read(file))
    } else if avf::is_avf(file) {
        Some(avf::read(file))
    } else if evf::is_evf(file) {
        Some(evf::read(file))
    } else {
        None
    }
}
