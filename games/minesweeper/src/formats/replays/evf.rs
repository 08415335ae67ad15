//! EVF, versions 3 and 4, from Metasweeper.

use super::bytes::Bytes;
use super::mouse::{Event, Mouse, Spot};
use crate::formats::FormatError;
use crate::{Config, Game, Layout};

const WON: u8 = 0x80;
const TRANSLATED: u8 = 0x08;
const QUESTION_MARKS: u8 = 0x80;

/// It has no magic number, but a small version, two bytes of flags whose low bits are unused, and
/// after the board's size, a cell's.
pub fn is_evf(file: &[u8]) -> bool {
    matches!(*file, [0..=5, summary, settings, 1..=255, 1..=255, _, _, 5..=255, 0, _, ..] if summary & 0x07 == 0 && settings & 0x1f == 0)
}

pub fn read(file: &[u8]) -> Result<Game, FormatError> {
    let mut bytes = Bytes(file);
    let [version, summary, settings, height, width] = bytes.array()?;
    let (mines, cell_pixels) = (bytes.u16()?, bytes.byte()?);
    match version {
        3 => skip_old_header(&mut bytes)?,
        4 => skip_header(&mut bytes, summary & TRANSLATED != 0)?,
        _ => return Err(FormatError::OtherVersion),
    }

    let config = Config::new(width.into(), height.into(), mines.into())?;
    let bits = bytes.take(config.size().area().div_ceil(8))?;
    let layout = Layout::from_fn(config.size(), |cell| bits[cell.index() / 8] & (0x80 >> (cell.index() % 8)) != 0);
    let layout = layout.ok().filter(|layout| layout.config() == config).ok_or(FormatError::Damaged)?;

    let mut recording =
        Recording { mouse: Mouse::new(layout, cell_pixels, settings & QUESTION_MARKS != 0), is_middle_down: false };
    if version == 3 {
        recording.play_old(bytes)?
    } else {
        recording.play(bytes)?
    }
    recording.mouse.finish(summary & WON != 0)
}

/// The mode, 3BV and time, then eight texts.
fn skip_old_header(bytes: &mut Bytes) -> Result<(), FormatError> {
    bytes.take(2 + 2 + 3)?;
    skip_texts(bytes, 8)
}

/// The mode, 3BV, time, country and two dates, then the names and the device's id.
fn skip_header(bytes: &mut Bytes, is_translated: bool) -> Result<(), FormatError> {
    bytes.take(2 + 2 + 4 + 2 + 8 + 8)?;
    skip_texts(bytes, if is_translated { 6 } else { 4 })?;
    let length = bytes.u16()?;
    bytes.take(length.into()).map(drop)
}

fn skip_texts(bytes: &mut Bytes, count: u16) -> Result<(), FormatError> {
    (0..count).try_for_each(|_| bytes.skip_past(0))
}

struct Recording {
    mouse: Mouse,
    is_middle_down: bool,
}

impl Recording {
    fn play_old(&mut self, mut bytes: Bytes) -> Result<(), FormatError> {
        loop {
            match bytes.byte()? {
                0 | 255 => return Ok(()),
                code => {
                    self.hear(code, Spot { millis: bytes.u24()?, x: bytes.i16()?.into(), y: bytes.i16()?.into() })?
                }
            }
        }
    }

    /// Each event is measured from the one before.
    fn play(&mut self, mut bytes: Bytes) -> Result<(), FormatError> {
        let statistics = bytes.u16()?;
        skip_texts(&mut bytes, statistics)?;
        let mut spot = Spot::default();
        loop {
            match bytes.byte()? {
                0 => return Ok(()),
                code @ 1..=80 => {
                    spot.millis = spot.millis.saturating_add(bytes.byte()?.into());
                    spot.x = spot.x.saturating_add(bytes.i16()?.into());
                    spot.y = spot.y.saturating_add(bytes.i16()?.into());
                    self.hear(code, spot)?;
                }
                // The game's state.
                81..=99 => spot.millis = spot.millis.saturating_add(bytes.byte()?.into()),
                // A rest.
                255 => spot.millis = spot.millis.saturating_add(bytes.u16()?.into()),
                _ => return Err(FormatError::OtherVersion),
            }
        }
    }

    fn hear(&mut self, code: u8, spot: Spot) -> Result<(), FormatError> {
        let (is_left_down, is_right_down) = (self.mouse.is_left_down, self.mouse.is_right_down);
        let event = match code {
            1..=7 => Event::numbered(code),
            8 => Some(Event::Flag),
            // The second button of a chord, and then each button without its direction.
            9 if is_left_down => Some(Event::RightDown),
            9 => Some(Event::LeftDown),
            10 => Some(if is_left_down { Event::LeftUp } else { Event::LeftDown }),
            11 => Some(if is_right_down { Event::RightUp } else { Event::RightDown }),
            12 => {
                self.is_middle_down = !self.is_middle_down;
                (!self.is_middle_down).then_some(Event::MiddleUp)
            }
            _ => return Err(FormatError::Damaged),
        };
        if let Some(event) = event {
            self.mouse.hear(event, spot);
        }
        Ok(())
    }
}
