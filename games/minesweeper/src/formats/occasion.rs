//! The last field of a game code, which only a daily game or a challenge has.

use std::rc::Rc;

use super::FormatError;
use super::bits::{BitReader, BitWriter};
use crate::{Occasion, Rival};
use calendar::Day;

const DAILY: u32 = 0;
const CHALLENGE: u32 = 1;
const RACE: u32 = 2;

const DAY_BITS: u32 = 22;
/// A percent of the board takes about `2^2` ticks.
const TICK_ORDER: u32 = 2;

pub fn write(bits: &mut BitWriter, occasion: &Occasion) {
    let mut begin = |kind| {
        bits.flag(true);
        bits.fixed(kind, 2);
    };
    match occasion {
        Occasion::Ordinary => {}
        Occasion::Daily(day) => {
            begin(DAILY);
            bits.fixed(day.0, DAY_BITS);
        }
        Occasion::Challenge(None) => begin(CHALLENGE),
        Occasion::Challenge(Some(rival)) => {
            begin(RACE);
            write_rival(bits, rival);
        }
    }
}

pub fn read(bits: &mut BitReader) -> Result<Occasion, FormatError> {
    // An ordinary game's code ends here, or in zeros that pad it.
    if bits.flag() != Ok(true) {
        return Ok(Occasion::Ordinary);
    }
    match bits.fixed(2)? {
        DAILY => Ok(Occasion::Daily(Day(bits.fixed(DAY_BITS)?))),
        CHALLENGE => Ok(Occasion::Challenge(None)),
        RACE => Ok(Occasion::Challenge(Some(Rc::new(read_rival(bits)?)))),
        _ => Err(FormatError::NewerVersion),
    }
}

fn write_rival(bits: &mut BitWriter, rival: &Rival) {
    bits.fixed(rival.millis, 32);
    bits.flag(rival.had_help);
    bits.flag(rival.is_own);
    bits.fixed(rival.percent() as u32, 7);
    let mut before = 0;
    for &tick in &rival.ticks {
        bits.variable(tick - before, TICK_ORDER);
        before = tick;
    }
}

fn read_rival(bits: &mut BitReader) -> Result<Rival, FormatError> {
    let mut rival = Rival {
        millis: bits.fixed(32)?,
        had_help: bits.flag()?,
        is_own: bits.flag()?,
        ticks: Vec::new(),
    };
    let mut tick = 0_u32;
    for _ in 0..bits.fixed(7)? {
        tick = tick.saturating_add(bits.variable(TICK_ORDER)?);
        rival.ticks.push(tick);
    }
    let is_possible = rival.percent() <= 100 && rival.percent_at(rival.millis) == rival.percent();
    if is_possible {
        Ok(rival)
    } else {
        Err(FormatError::Damaged)
    }
}
