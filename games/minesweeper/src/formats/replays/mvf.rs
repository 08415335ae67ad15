//! MVF, from Minesweeper Clone. It is only recognised, so that it can be refused by name.

use crate::Config;
use crate::formats::board::lay;

const MAGIC: [u8; 2] = [0x11, 0x4d];
/// Even the shortest game has more bytes of events than this.
const LEAST_EVENT_BYTES: usize = 32;

/// Before version 0.97 it had no magic number. It began like an MBF board whose mines count from 1.
pub fn is_mvf(file: &[u8]) -> bool {
    let &[width, height, high, low, ref rest @ ..] = file else {
        return false;
    };
    let has_old_start = Config::new(
        width.into(),
        height.into(),
        u16::from_be_bytes([high, low]).into(),
    )
    .is_ok_and(|config| {
        let places = rest.chunks_exact(2).take(config.mines());
        let mines = places.map(|place| (place[0].wrapping_sub(1), place[1].wrapping_sub(1)));
        rest.len() >= 2 * config.mines() + LEAST_EVENT_BYTES && lay(config, mines).is_ok()
    });
    has_old_start || file.starts_with(&MAGIC) && rest.len() >= LEAST_EVENT_BYTES
}
