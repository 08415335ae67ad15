//! AVF, from Minesweeper Arbiter.

use super::bytes::Bytes;
use super::check_bbbv;
use super::mouse::{Event, Mouse, Spot};
use crate::formats::FormatError;
use crate::formats::board::lay;
use crate::{Config, Game};

const CELL_PIXELS: u8 = 16;
const LEVEL_AT: usize = 5;
/// How much earlier than its stated time a game may end.
const TIME_TOLERANCE_MS: u32 = 500;
const QUESTION_MARKS_ON: u8 = 17;

/// It has no magic number, but a level, and after the mines a summary such as `[2|…]`.
pub fn is_avf(file: &[u8]) -> bool {
    matches!(file.get(LEVEL_AT), Some(3..=6)) && summary_at(file).is_some()
}

pub fn read(file: &[u8]) -> Result<Game, FormatError> {
    let mut bytes = Bytes(file);
    bytes.take(LEVEL_AT)?;
    let config = match bytes.byte()? {
        3 => Config::new(8, 8, 10),
        4 => Config::new(16, 16, 40),
        5 => Config::new(30, 16, 99),
        _ => Config::new(
            usize::from(bytes.byte()?) + 1,
            usize::from(bytes.byte()?) + 1,
            bytes.u16()?.into(),
        ),
    }?;
    // Row first, and from 1.
    let mines = bytes.take(2 * config.mines())?.chunks_exact(2);
    let layout = lay(
        config,
        mines.map(|mine| (mine[1].wrapping_sub(1), mine[0].wrapping_sub(1))),
    )?;

    let before_summary = bytes.take(summary_at(bytes.0).ok_or(FormatError::Damaged)?)?;
    let (bbbv, millis) = read_summary(bytes.take_until(b']')?).unwrap_or_default();
    check_bbbv(&layout, bbbv)?;
    let mut mouse = Mouse::new(
        layout,
        CELL_PIXELS,
        matches!(before_summary, [.., QUESTION_MARKS_ON, _]),
    );

    // Seconds count from 1. The events begin at the first bytes that read as one in that second.
    let padding = bytes
        .0
        .windows(3)
        .position(|start| matches!(start, [_, 0 | 1, 1]));
    bytes.take(padding.ok_or(FormatError::CutOff)?)?;
    loop {
        let [
            buttons,
            x_high,
            seconds_low,
            x_low,
            hundredths,
            y_high,
            seconds_high,
            y_low,
        ] = bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            // Arbiter saves only finished games. One that ends too soon, or never, has lost some of
            // its events. The stated time is too low in a few real files, so a later end proves
            // nothing.
            let is_whole = mouse
                .ended_at()
                .is_some_and(|end| end + TIME_TOLERANCE_MS >= millis);
            return if is_whole {
                mouse.finish(false)
            } else {
                Err(FormatError::Inconsistent)
            };
        };
        let spot = Spot {
            millis: 1_000 * u32::from(seconds) + 10 * u32::from(hundredths),
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
        };
        match buttons {
            1 | 33 => {}
            3 => mouse.handle(Event::LeftDown, spot),
            11 => mouse.handle(Event::ShiftLeftDown, spot),
            5 | 21 => mouse.handle(Event::LeftUp, spot),
            9 => mouse.handle(Event::RightDown, spot),
            17 | 145 => mouse.handle(Event::RightUp, spot),
            65 | 193 => mouse.handle(Event::MiddleUp, spot),
            _ => return Err(FormatError::Damaged),
        }
    }
}

/// The 3BV and the milliseconds from a summary that ends like `B180T66.62`, whose seconds count
/// from 1.
fn read_summary(summary: &[u8]) -> Option<(u32, u32)> {
    let figures = str::from_utf8(summary.rsplit(|&byte| byte == b'B').next()?).ok()?;
    let (bbbv, time) = figures.split_once('T')?;
    let (seconds, hundredths) = time.split_once(['.', ','])?;
    let (seconds, hundredths): (u16, u8) = (seconds.parse().ok()?, hundredths.parse().ok()?);
    Some((
        bbbv.parse().ok()?,
        1_000 * u32::from(seconds.saturating_sub(1)) + 10 * u32::from(hundredths),
    ))
}

fn summary_at(bytes: &[u8]) -> Option<usize> {
    bytes
        .windows(3)
        .position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}
