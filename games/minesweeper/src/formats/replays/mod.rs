//! The replays of other programs. Each is a layout and timed mouse events, which are played by our
//! rules.

mod avf;
mod bytes;
mod evf;
mod mouse;
mod mvf;
mod rmv;

use super::FormatError;
use crate::{Game, Layout};

/// `None` if `file` is in none of these formats.
pub fn read(file: &[u8]) -> Option<Result<Game, FormatError>> {
    if rmv::is_rmv(file) {
        Some(rmv::read(file))
    } else if avf::is_avf(file) {
        Some(avf::read(file))
    } else if evf::is_evf(file) {
        Some(evf::read(file))
    } else if evf::is_older_evf(file) {
        Some(Err(FormatError::OtherVersion))
    } else if mvf::is_mvf(file) {
        Some(Err(FormatError::OtherFormat("MVF")))
    } else {
        None
    }
}

/// EVF and RMV number their modes alike. These differ from the standard one only in how the mines
/// were laid: a known board, a given density, Windows 7's opening, and a board that needs no guess.
/// In the others, mines move, guesses lose or chords spread.
fn check_mode(mode: u16) -> Result<(), FormatError> {
    if matches!(mode, 0 | 1 | 3..=5) {
        Ok(())
    } else {
        Err(FormatError::OtherMode)
    }
}

/// A file states its board's 3BV, which shows up most changes to the mines. Some writers leave it
/// at zero.
fn check_bbbv(layout: &Layout, stated: u32) -> Result<(), FormatError> {
    if stated == 0 || stated == layout.difficulty().bbbv {
        Ok(())
    } else {
        Err(FormatError::Inconsistent)
    }
}
