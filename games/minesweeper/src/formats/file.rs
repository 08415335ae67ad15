//! Files and pasted text: working out the encoding and the format.

use super::{FormatError, read_game, read_grid, read_mbf, read_mbf_hex, write_game};
use crate::{Game, Layout};

/// The largest file or text that any reader accepts.
pub const MAX_FILE_BYTES: usize = 4 << 20;

const REPLAY_TITLE: &str = "Game World minesweeper replay";
/// NUL, DOS's end-of-file mark, the zero-width space and the byte-order mark.
const INVISIBLE: [char; 4] = ['\0', '\u{1a}', '\u{200b}', '\u{feff}'];
const NO_BREAK_SPACE: char = '\u{a0}';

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
    let binary_error = match read_mbf(bytes) {
        Ok(layout) => return Ok(Opened::Board(layout)),
        // Any file starts with four bytes. A bad size means something only if the length agrees.
        Err(FormatError::Config(_)) if !has_mbf_length(bytes) => FormatError::Unrecognised,
        Err(error) => error,
    };
    let decoded = decode(bytes);
    let text = tidy(&decoded);
    if text.chars().any(|symbol| symbol < ' ' && !symbol.is_whitespace()) {
        return Err(binary_error);
    }
    match read_text(&text) {
        // NUL may be the only control character in a broken MBF file.
        Err(_) if decoded.contains('\0') => Err(binary_error),
        result => result,
    }
}

/// Decodes UTF-8, or UTF-16 if a byte-order mark declares it. Drops invisible characters, and
/// ends every line with `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    tidy(&decode(bytes))
}

// `encoding_rs` does this in one call, but brings 125 KB of tables for other encodings.
fn decode(bytes: &[u8]) -> String {
    let to_unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| to_unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units)
}

fn tidy(text: &str) -> String {
    text.replace(INVISIBLE, "").replace("\r\n", "\n").replace('\r', "\n").replace(NO_BREAK_SPACE, " ")
}

fn has_mbf_length(bytes: &[u8]) -> bool {
    let [_, _, high, low, places @ ..] = bytes else {
        return false;
    };
    places.len() == 2 * usize::from(u16::from_be_bytes([*high, *low]))
}

fn read_text(text: &str) -> Result<Opened, FormatError> {
    let lines: Vec<&str> = text.split('\n').map(str::trim).collect();
    if let Some(title) = lines.iter().position(|line| line.eq_ignore_ascii_case(REPLAY_TITLE)) {
        return read_game(&lines[title + 1..].concat(), 0).map(Opened::Replay);
    }
    read_board(lines).map(Opened::Board)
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
