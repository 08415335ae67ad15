//! RMV, versions 1 and 2, from Viennasweeper.

use super::bytes::Bytes;
use super::mouse::{Event, Mouse, Spot};
use super::{check_bbbv, check_mode};
use crate::formats::FormatError;
use crate::formats::board::lay;
use crate::{Config, Game};

const MAGIC: &[u8] = b"*rmv";
/// Version 1 has one cell size, and measures from the corner of the window.
const OLD_CELL_PIXELS: u8 = 16;
const OLD_BOARD_CORNER: (i32, i32) = (12, 56);
const WON: u8 = 16;

pub fn is_rmv(file: &[u8]) -> bool {
    file.starts_with(MAGIC)
}

pub fn read(file: &[u8]) -> Result<Game, FormatError> {
    let mut bytes = Bytes(file);
    bytes.take(MAGIC.len())?;
    let is_old = match bytes.u16()? {
        1 => true,
        2 => false,
        _ => return Err(FormatError::OtherVersion),
    };
    // The program, in version 2, and the file's length.
    bytes.take(if is_old { 4 } else { 6 })?;

    // The lengths of six sections, and those of the events and the checksum, then the sections.
    let mut lengths = Bytes(bytes.take(12)?);
    bytes.take(6)?;
    let mut section = || bytes.take(lengths.u16()?.into());
    if is_old {
        let _result = section()?;
    }
    let (_program, _player) = (section()?, section()?);
    let (board, flags, properties) = (section()?, section()?, section()?);
    if !is_old {
        let _extensions = section()?;
    }

    let &[_, _, _, _, width, height, high, low, ref mines @ ..] = board else {
        return Err(FormatError::Damaged);
    };
    let config = Config::new(
        width.into(),
        height.into(),
        u16::from_be_bytes([high, low]).into(),
    )?;
    let mines = mines
        .get(..2 * config.mines())
        .ok_or(FormatError::Damaged)?;
    let layout = lay(config, mines.chunks_exact(2).map(|mine| (mine[0], mine[1])))?;
    check_mode(properties.get(2).copied().unwrap_or(0).into())?;
    if let (false, Some(&[low, high])) = (is_old, properties.get(4..6)) {
        check_bbbv(&layout, u16::from_le_bytes([low, high]).into())?;
    }
    let cell_pixels = if is_old {
        OLD_CELL_PIXELS
    } else {
        *properties.get(6).ok_or(FormatError::Damaged)?
    };
    let mut mouse = Mouse::new(layout, cell_pixels, properties.first() == Some(&1));

    let pixels = |cells: u8| i32::from(cells) * i32::from(cell_pixels);
    for flag in flags.chunks_exact(2).skip(1) {
        mouse.handle(
            Event::Flag,
            Spot {
                millis: 0,
                x: pixels(flag[0]),
                y: pixels(flag[1]),
            },
        );
    }
    // The recording starts with the release of the first click.
    mouse.handle(Event::LeftDown, Spot::default());
    play(bytes, mouse, if is_old { OLD_BOARD_CORNER } else { (0, 0) })
}

fn play(mut bytes: Bytes, mut mouse: Mouse, (left, top): (i32, i32)) -> Result<Game, FormatError> {
    loop {
        match bytes.byte()? {
            // A timestamp.
            0 => _ = bytes.take(4)?,
            code @ 1..=7 => {
                let (millis, _held_buttons) = (bytes.u24()?, bytes.byte()?);
                let spot = Spot {
                    millis,
                    x: i32::from(bytes.i16()?) - left,
                    y: i32::from(bytes.i16()?) - top,
                };
                if let Some(event) = Event::numbered(code) {
                    mouse.handle(event, spot);
                }
            }
            // What a cell now shows, which our rules work out for themselves, or a short move of
            // the mouse.
            9..=14 | 18..=28 => _ = bytes.take(2)?,
            ending @ 15..=17 => return mouse.finish(ending == WON),
            _ => return Err(FormatError::Damaged),
        }
    }
}
