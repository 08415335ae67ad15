//! A whole game as one word of text: the form of saved games, replays and links.

use std::rc::Rc;

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::bits::{BitReader, BitWriter};
use super::{FormatError, MAX_FILE_BYTES, occasion};
use crate::clock::Clock;
use crate::{Board, CellId, Config, Game, Layout, Mode, Move, MoveKind, Phase, Size};

const VERSION: u32 = 1;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// Moves come about `2^9` ms apart, which is also the coarsest unit their times are kept in.
const TIME_ORDER: u32 = 9;
const MODES: [Mode; 3] = [Mode::Classic, Mode::NoGuess, Mode::Known];
const KINDS: [MoveKind; 4] = [
    MoveKind::Dig,
    MoveKind::Chord,
    MoveKind::Flag,
    MoveKind::Question,
];

pub fn write_game(game: &Game) -> String {
    write(game, 0)
}

/// The game in at most `limit` characters, if it can be done by rounding the times of its moves
/// to half a second or finer. The total time stays exact.
pub fn write_game_within(game: &Game, limit: usize) -> Option<String> {
    (0..=TIME_ORDER)
        .map(|rounding| write(game, rounding))
        .find(|text| text.len() <= limit)
}

/// `seed` lays the mines of a game that has none yet. The clock comes back stopped.
pub fn read_game(text: &str, seed: u64) -> Result<Game, FormatError> {
    let bytes = unwrap(text)?;
    let bits = &mut BitReader::new(&bytes);
    let config = Config::new(
        bits.fixed(7)? as usize,
        bits.fixed(7)? as usize,
        bits.fixed(14)? as usize,
    )?;
    let mode = *MODES
        .get(bits.fixed(2)? as usize)
        .ok_or(FormatError::Damaged)?;
    let assisted = bits.flag()?;
    let paused = bits.flag()?;
    let elapsed = bits.variable(TIME_ORDER)?;
    let wasted_clicks = bits.variable(0)?;
    let start = if bits.flag()? {
        Some(read_cell(bits, config.size())?)
    } else {
        None
    };
    let mut board = match bits.flag()? {
        true => Board::with_layout(Rc::new(read_layout(bits, config)?)),
        false if mode == Mode::Known => return Err(FormatError::Damaged),
        false => Board::new(config),
    };
    let moves = read_moves(bits, &mut board, elapsed)?;
    Ok(Game {
        paused: paused && board.phase() == Phase::Playing,
        board: Rc::new(board),
        moves: Rc::new(moves),
        mode,
        occasion: occasion::read(bits)?,
        seed,
        start,
        clock: Clock::stopped_at(elapsed),
        wasted_clicks,
        assisted,
        report: None,
    })
}

/// Times of moves are kept in units of `2^rounding` ms.
fn write(game: &Game, rounding: u32) -> String {
    let size = game.config().size();
    let mut bits = BitWriter::default();
    bits.fixed(size.width() as u32, 7);
    bits.fixed(size.height() as u32, 7);
    bits.fixed(game.config().mines() as u32, 14);
    bits.fixed(game.mode as u32, 2);
    bits.flag(game.assisted);
    bits.flag(game.paused);
    bits.variable(game.elapsed(), TIME_ORDER);
    bits.variable(game.wasted_clicks, 0);
    bits.flag(game.start.is_some());
    if let Some(start) = game.start {
        bits.fixed(start.index() as u32, cell_bits(size));
    }
    bits.flag(game.layout().is_some());
    for &byte in game.layout().map_or(&[][..], |layout| layout.bits()) {
        bits.fixed(byte.into(), 8);
    }
    bits.fixed(rounding, 4);
    bits.variable(game.moves.len() as u32, 0);
    let mut before = 0;
    for step in game.moves() {
        // The two rarest kinds share a code and take a third bit.
        bits.fixed((step.kind as u32).min(3), 2);
        if step.kind as u32 >= 3 {
            bits.flag(step.kind == MoveKind::Unmark);
        }
        bits.fixed(step.cell.index() as u32, cell_bits(size));
        bits.variable((step.at >> rounding) - before, TIME_ORDER - rounding);
        before = step.at >> rounding;
    }
    occasion::write(&mut bits, &game.occasion);
    wrap(bits.finish())
}

fn read_layout(bits: &mut BitReader, config: Config) -> Result<Layout, FormatError> {
    let mut mines = Vec::new();
    for index in 0..config.size().area().next_multiple_of(8) {
        if bits.flag()? && index < config.size().area() {
            mines.push(CellId::new(index));
        }
    }
    if mines.len() != config.mines() {
        return Err(FormatError::Damaged);
    }
    Ok(Layout::with_mines(config, &mines))
}

/// Plays each move on `board` as it is read, so that only legal games come out.
fn read_moves(
    bits: &mut BitReader,
    board: &mut Board,
    elapsed: u32,
) -> Result<Vec<Move>, FormatError> {
    let rounding = bits.fixed(4)?;
    let order = TIME_ORDER
        .checked_sub(rounding)
        .ok_or(FormatError::Damaged)?;
    let mut moves = Vec::new();
    let mut time = 0_u64;
    for _ in 0..bits.variable(0)? {
        let illegal = FormatError::IllegalMove {
            number: moves.len() + 1,
        };
        let kind = read_kind(bits)?;
        let cell = CellId::new(bits.fixed(cell_bits(board.size()))? as usize);
        time += u64::from(bits.variable(order)?) << rounding;
        if time > elapsed.into() {
            return Err(FormatError::Damaged);
        }
        board.play(kind, cell).map_err(|_| illegal)?;
        moves.push(Move {
            kind,
            cell,
            at: if board.phase().is_over() {
                elapsed
            } else {
                time as u32
            },
        });
    }
    Ok(moves)
}

fn read_kind(bits: &mut BitReader) -> Result<MoveKind, FormatError> {
    let kind = KINDS[bits.fixed(2)? as usize];
    // The two rarest kinds share a code and take a third bit.
    if kind == MoveKind::Question && bits.flag()? {
        return Ok(MoveKind::Unmark);
    }
    Ok(kind)
}

fn read_cell(bits: &mut BitReader, size: Size) -> Result<CellId, FormatError> {
    size.cells()
        .nth(bits.fixed(cell_bits(size))? as usize)
        .ok_or(FormatError::Damaged)
}

fn cell_bits(size: Size) -> u32 {
    size.area().next_power_of_two().ilog2()
}

/// Adds the checksum and the version, in characters that are safe in a link.
fn wrap(mut bytes: Vec<u8>) -> String {
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    format!("{VERSION}.{}", Base64UrlUnpadded::encode_string(&bytes))
}

fn unwrap(text: &str) -> Result<Vec<u8>, FormatError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(FormatError::TooLarge);
    }
    let (version, body) = text.split_once('.').ok_or(FormatError::Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(other) if other > VERSION => return Err(FormatError::NewerVersion),
        _ => return Err(FormatError::Damaged),
    }
    let bytes = Base64UrlUnpadded::decode_vec(body).map_err(|_| FormatError::Damaged)?;
    match bytes.split_last_chunk() {
        Some((data, &sum)) if CHECKSUM.checksum(data) == u32::from_le_bytes(sum) => {
            Ok(data.to_vec())
        }
        _ => Err(FormatError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::formats::read_grid;
    use crate::{Action, Replay};

    fn short_game() -> Game {
        let game = Game::on_layout(Rc::new(read_grid(["*...", "....", "...*"]).unwrap()));
        let game = game
            .reduce(Action::OpenCell {
                cell: CellId::new(1),
                now: 0,
            })
            .unwrap();
        game.reduce(Action::FlagCell {
            cell: CellId::new(0),
            now: 700,
        })
        .unwrap()
    }

    #[test]
    fn an_illegal_move_is_named() {
        let mut game = short_game();
        Rc::make_mut(&mut game.moves).push(Move {
            kind: MoveKind::Dig,
            cell: CellId::new(0),
            at: 700,
        });
        assert_eq!(
            read_game(&write_game(&game), 0),
            Err(FormatError::IllegalMove { number: 3 })
        );
    }

    #[test]
    fn no_bytes_behind_a_good_checksum_cause_a_panic() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let original = unwrap(&write_game(&short_game())).unwrap();
        let mut accepted = 0;
        for _ in 0..50_000 {
            let mut bytes = original.clone();
            bytes.extend((0..rng.random_range(0..8)).map(|_| rng.random::<u8>()));
            for _ in 0..rng.random_range(1..4) {
                let index = rng.random_range(0..bytes.len());
                bytes[index] = [0, 255, rng.random()][rng.random_range(0..3)];
            }
            if let Ok(game) = read_game(&wrap(bytes), 0) {
                accepted += 1;
                assert_eq!(read_game(&write_game(&game), 0).as_ref(), Ok(&game));
                Replay::new(&game).map(|replay| replay.take_over(usize::MAX).stats());
            }
        }
        assert!(accepted > 100, "the mutations never got past the header");
    }
}
