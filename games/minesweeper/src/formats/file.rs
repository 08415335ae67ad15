//! Files and pasted text: working out the encoding and the format.

use super::board::resembles_mbf;
use super::{FormatError, pasted, read_mbf, replays, write_game};
use crate::{Game, Layout};

/// The largest file or text that any reader accepts.
pub const MAX_FILE_BYTES: usize = 4 << 20;

pub(super) const REPLAY_TITLE: &str = "Game World minesweeper replay";
const BACKUP_TITLES: [&str; 2] = [
    "game world backup, version",
    "game world minesweeper records, version",
];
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

/// Reads a board or a replay, in whichever format `bytes` holds it.
pub fn read_file(bytes: &[u8]) -> Result<Opened, FormatError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FormatError::TooLarge);
    }
    // Text cannot pass for MBF: it would have to list thousands of different mines exactly.
    let binary_error = match read_mbf(bytes) {
        Ok(layout) => return Ok(Opened::Board(layout)),
        Err(error) if resembles_mbf(bytes) => error,
        Err(_) => FormatError::Unrecognised,
    };
    if let Some(replay) = replays::read(bytes) {
        return replay.map(Opened::Replay);
    }
    let decoded = decode(bytes);
    // NUL may be the only control character in a broken MBF file.
    let is_broken_mbf = decoded.contains('\0') && binary_error != FormatError::Unrecognised;
    let text = tidy_text(decoded);
    if text
        .chars()
        .any(|symbol| symbol < ' ' && !symbol.is_whitespace())
    {
        return Err(binary_error);
    }
    pasted::read(&text).map_err(|error| if is_broken_mbf { binary_error } else { error })
}

/// The version that `line` names, if it is the title of one of the site's backups or records files.
pub fn backup_version(line: &str) -> Option<u32> {
    let (words, version) = line.trim_end().rsplit_once(char::is_whitespace)?;
    let version = version.parse().ok()?;
    let words = words
        .split_whitespace()
        .skip_while(|word| word.starts_with('>'));
    let is_title = |title: &&str| {
        words
            .clone()
            .map(str::to_ascii_lowercase)
            .eq(title.split(' '))
    };
    BACKUP_TITLES.iter().any(is_title).then_some(version)
}

/// Decodes UTF-8, or UTF-16 if a byte-order mark declares it, and [tidies](tidy_text) it.
pub fn decode_text(bytes: &[u8]) -> String {
    tidy_text(decode(bytes))
}

// `encoding_rs` does this in one call, but brings 125 KB of tables for other encodings.
fn decode(bytes: &[u8]) -> String {
    let to_unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes
        .chunks_exact(2)
        .map(|pair| to_unit([pair[0], pair[1]]))
        .collect();
    String::from_utf16_lossy(&units)
}

/// Drops invisible characters, and ends every line with `\n`.
pub fn tidy_text(mut text: String) -> String {
    // A step at a time, so that only two copies are ever in memory.
    text.retain(|symbol| !INVISIBLE.contains(&symbol));
    text = text.replace("\r\n", "\n");
    text = text.replace('\r', "\n");
    text.replace(NO_BREAK_SPACE, " ")
}
