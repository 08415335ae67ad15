//! Files and pasted text: working out the encoding and the format.

use super::{FormatError, read_game, read_grid, read_mbf, read_mbf_hex, write_game};
use crate::{Game, Layout};

/// The largest file or text that any reader accepts.
pub const MAX_FILE_BYTES: usize = 4 << 20;

const REPLAY_TITLE: &str = "Game World minesweeper replay";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    Board(Layout),
    Replay(Game),
}

pub fn write_replay_file(game: &Game) -> String {
    format!("{REPLAY_TITLE}\n{}\n", write_game(game))
}

/// Reads binary MBF, MBF hex, a grid or a replay, whichever `bytes` holds.
pub fn read_file(bytes: &[u8]) -> Result<Opened, FormatError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FormatError::TooLarge);
    }
    // Text cannot pass for MBF: it would have to list thousands of different mines exactly.
    let binary = read_mbf(bytes).map(Opened::Board);
    let text = decode_text(bytes);
    if binary.is_ok() || text.chars().any(|symbol| symbol < ' ' && !symbol.is_whitespace()) {
        // Any file starts with four bytes. A bad size means something only if the length agrees.
        let has_mbf_length = matches!(bytes, [_, _, high, low, places @ ..]
            if places.len() == 2 * usize::from(u16::from_be_bytes([*high, *low])));
        return binary.map_err(|error| match error {
            FormatError::Config(_) if !has_mbf_length => FormatError::Unrecognised,
            error => error,
        });
    }
    let lines: Vec<&str> = text.split('\n').map(str::trim).collect();
    if let Some(title) = lines.iter().position(|line| line.eq_ignore_ascii_case(REPLAY_TITLE)) {
        return read_game(&lines[title + 1..].concat(), 0).map(Opened::Replay);
    }
    read_board(lines).map(Opened::Board)
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let decoded: String = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let mut text = String::with_capacity(decoded.len());
    let mut previous = '\0';
    for symbol in decoded.chars() {
        match (previous, symbol) {
            // Byte-order marks, zero-width spaces and DOS's end-of-file mark.
            ('\r', '\n') | (_, '\u{feff}' | '\u{200b}' | '\u{1a}') => {}
            (_, '\r') => text.push('\n'),
            (_, '\u{a0}') => text.push(' '),
            _ => text.push(symbol),
        }
        previous = symbol;
    }
    text
}

/// Reads a grid or hex from the first line that looks like one; the lines before are a title.
fn read_board(mut lines: Vec<&str>) -> Result<Layout, FormatError> {
    let is_cell = |symbol| matches!(symbol, '*' | '.' | '…');
    if let Some(first) = lines.iter().position(|line| is_mostly(line, &is_cell)) {
        // Blanked rather than dropped, so that errors give the file's own line numbers.
        lines[..first].fill("");
        return read_grid(lines);
    }
    let Some(first) = lines.iter().position(|line| is_mostly(line, &|symbol| symbol.is_ascii_hexdigit())) else {
        let blank = lines.iter().all(|line| line.is_empty());
        return Err(if blank { FormatError::Empty } else { FormatError::Unrecognised });
    };
    // A title such as "2026-12" looks like hex too.
    let from = |line: usize| read_mbf_hex(&lines[line..].concat());
    from(first).or_else(|error| from(first + 1).map_err(|_| error))
}

/// A typing slip must not turn a row into a title and silently drop it, so a row may have one
/// stray symbol in every four.
fn is_mostly(line: &str, fits: &dyn Fn(char) -> bool) -> bool {
    let symbols = || line.chars().filter(|symbol| !symbol.is_whitespace());
    let strays = symbols().filter(|&symbol| !fits(symbol)).count();
    !line.is_empty() && strays * 4 <= symbols().count() + 1
}
