//! EVF, versions 3 and 4, from Metasweeper.

use super::bytes::Bytes;
use super::mouse::{Event, Mouse, Spot};
use super::{check_bbbv, check_mode};
use crate::formats::FormatError;
use crate::{Config, Game, Layout, Phase};

const WON: u8 = 0x80;
const TRANSLATED: u8 = 0x08;
const QUESTION_MARKS: u8 = 0x80;

/// It has no magic number, but a small version, two bytes of flags whose low bits are unused, and
/// after the board's size, a cell's.
pub fn is_evf(file: &[u8]) -> bool {
    matches!(*file, [0..=5, summary, settings, 1..=255, 1..=255, _, _, 5..=255, 0, _, ..] if summary & 0x07 == 0 && settings & 0x1f == 0)
}

/// Before version 3 there was no byte of settings.
pub fn is_older_evf(file: &[u8]) -> bool {
    let [
        0..=2,
        summary,
        height,
        width,
        high,
        low,
        5..=255,
        0,
        _,
        _,
        ..,
    ] = *file
    else {
        return false;
    };
    summary & 0x0f == 0
        && (1..u16::from(height) * u16::from(width)).contains(&u16::from_be_bytes([high, low]))
}

pub fn read(file: &[u8]) -> Result<Game, FormatError> {
    let mut bytes = Bytes(file);
    let [version, summary, settings, height, width] = bytes.array()?;
    if !matches!(version, 3 | 4) {
        return Err(FormatError::OtherVersion);
    }
    let (mines, cell_pixels) = (bytes.u16()?, bytes.byte()?);
    check_mode(bytes.u16()?)?;
    let bbbv = bytes.u16()?;
    if version == 3 {
        skip_old_header(&mut bytes)?;
    } else {
        skip_header(&mut bytes, summary & TRANSLATED != 0)?;
    }

    let config = Config::new(width.into(), height.into(), mines.into())?;
    let bits = bytes.take(config.size().area().div_ceil(8))?;
    let layout = Layout::from_fn(config.size(), |cell| {
        bits[cell.index() / 8] & (0x80 >> (cell.index() % 8)) != 0
    });
    let layout = layout
        .ok()
        .filter(|layout| layout.config() == config)
        .ok_or(FormatError::Damaged)?;
    check_bbbv(&layout, bbbv.into())?;

    let play = |question_marks| {
        let mouse = Mouse::new(layout.clone(), cell_pixels, question_marks);
        let mut recording = Recording {
            mouse,
            is_middle_down: false,
        };
        if version == 3 {
            recording.play_old(Bytes(bytes.0))
        } else {
            recording.play(Bytes(bytes.0))
        }?;
        Ok::<_, FormatError>(recording.mouse)
    };
    // Metasweeper sets this bit when question marks are on, but the format's specification says the
    // opposite. So the other meaning is taken if the game comes to its stated end only that way.
    let (has_bit, claims_win) = (settings & QUESTION_MARKS != 0, summary & WON != 0);
    let comes_to_its_end =
        |game: &Game| game.phase() == if claims_win { Phase::Won } else { Phase::Lost };
    let as_written = play(has_bit)?.finish(claims_win);
    if as_written.as_ref().is_ok_and(comes_to_its_end) {
        return as_written;
    }
    play(!has_bit)?
        .finish(claims_win)
        .ok()
        .filter(comes_to_its_end)
        .map_or(as_written, Ok)
}

/// The time, then eight texts.
fn skip_old_header(bytes: &mut Bytes) -> Result<(), FormatError> {
    bytes.take(3)?;
    skip_texts(bytes, 8)
}

/// The time, the country and two dates, then the names and the device's id.
fn skip_header(bytes: &mut Bytes, is_translated: bool) -> Result<(), FormatError> {
    bytes.take(4 + 2 + 8 + 8)?;
    skip_texts(bytes, if is_translated { 6 } else { 4 })?;
    let length = bytes.u16()?;
    bytes.take(length.into()).map(drop)
}

fn skip_texts(bytes: &mut Bytes, count: u16) -> Result<(), FormatError> {
    (0..count).try_for_each(|_| bytes.take_until(0).map(drop))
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
                code => self.handle(
                    code,
                    Spot {
                        millis: bytes.u24()?,
                        x: bytes.i16()?.into(),
                        y: bytes.i16()?.into(),
                    },
                )?,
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
                // The mouse's events, and then what a cell now shows, which our rules work out for
                // themselves.
                code @ (1..=80 | 100..=121) => {
                    spot.millis = spot.millis.saturating_add(bytes.byte()?.into());
                    spot.x = spot.x.saturating_add(bytes.i16()?.into());
                    spot.y = spot.y.saturating_add(bytes.i16()?.into());
                    if code <= 80 {
                        self.handle(code, spot)?;
                    }
                }
                // One of the recorder's own statistics: its index, and a number or a text.
                code @ (200 | 201) => {
                    spot.millis = spot.millis.saturating_add(bytes.byte()?.into());
                    bytes.u16()?;
                    if code == 200 {
                        bytes.take(8)
                    } else {
                        bytes.take_until(0)
                    }?;
                }
                // The game's state.
                81..=99 => spot.millis = spot.millis.saturating_add(bytes.byte()?.into()),
                // A rest.
                255 => spot.millis = spot.millis.saturating_add(bytes.u16()?.into()),
                _ => return Err(FormatError::OtherVersion),
            }
        }
    }

    fn handle(&mut self, code: u8, spot: Spot) -> Result<(), FormatError> {
        let (is_left_down, is_right_down) = (self.mouse.is_left_down, self.mouse.is_right_down);
        let event = match code {
            1..=7 => Event::numbered(code),
            8 => Some(Event::Flag),
            // The second button of a chord, and then each button without its direction.
            9 if is_left_down => Some(Event::RightDown),
            9 => Some(Event::LeftDown),
            10 => Some(if is_left_down {
                Event::LeftUp
            } else {
                Event::LeftDown
            }),
            11 => Some(if is_right_down {
                Event::RightUp
            } else {
                Event::RightDown
            }),
            12 => {
                self.is_middle_down = !self.is_middle_down;
                (!self.is_middle_down).then_some(Event::MiddleUp)
            }
            _ => return Err(FormatError::Damaged),
        };
        if let Some(event) = event {
            self.mouse.handle(event, spot);
        }
        Ok(())
    }
}
