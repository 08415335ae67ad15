//! Text as people paste or save it: with titles, code fences, separators and signatures.

mod grid;
mod hex;
mod sheet;

use super::file::REPLAY_TITLE;
use super::{FormatError, Opened, backup_version, read_base32, read_game, read_mbf_hex};

/// The shortest game code is longer, and a version or a date is shorter.
const LEAST_CODE_LENGTH: usize = 14;

pub fn read(text: &str) -> Result<Opened, FormatError> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.clone().next().ok_or(FormatError::Empty)?;
    // These two have boards in them, but opening only one of those would lose the rest.
    if first.to_ascii_lowercase().starts_with("rawvf")
        || lines
            .clone()
            .any(|line| line.eq_ignore_ascii_case("events:"))
    {
        return Err(FormatError::OtherFormat("RAWVF"));
    }
    if lines.clone().any(|line| backup_version(line).is_some()) {
        return Err(FormatError::Backup);
    }
    if lines.any(|line| line.eq_ignore_ascii_case(REPLAY_TITLE)) {
        return read_wrapped_code(lines);
    }
    if let Some(linked) = text.split_whitespace().find_map(read_word) {
        return linked;
    }
    let filled = sheet::fill_blanks(text)?;
    grid::read(filled.as_deref().unwrap_or(text))
        .unwrap_or_else(|| hex::read(text))
        .map(Opened::Board)
}

/// Mail breaks a code into lines, and may put a one-word signature under it.
fn read_wrapped_code<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Opened, FormatError> {
    let mut code = String::new();
    let mut last_line_at = 0;
    for line in lines.take_while(|&line| line != "--" && line.chars().all(is_in_code)) {
        last_line_at = code.len();
        code += line;
    }
    let game =
        read_game(&code, 0).or_else(|error| read_game(&code[..last_line_at], 0).map_err(|_| error));
    game.map(Opened::Replay)
}

/// `None` unless `word` is a link to a board or a replay, or a bare code.
fn read_word(word: &str) -> Option<Result<Opened, FormatError>> {
    let parameter = |wanted: &str| {
        let mut pairs = word
            .split(['?', '&', ';', '#'])
            .filter_map(|pair| pair.split_once('='));
        let (_, value) = pairs.find(|(name, _)| trim_start(name).eq_ignore_ascii_case(wanted))?;
        Some(code_at_start(value))
    };
    if let Some(code) = parameter("replay").or_else(|| parameter("board")) {
        Some(read_game(code, 0).map(Opened::Replay))
    } else if let Some(hex) = parameter("mbf") {
        Some(read_mbf_hex(hex).map(Opened::Board))
    } else if let (Some(size), Some(mines)) = (parameter("b"), parameter("m")) {
        Some(read_base32(size, mines).map(Opened::Board))
    } else {
        let code = code_at_start(trim_start(word));
        let is_code = code.starts_with("1.")
            && code.len() >= LEAST_CODE_LENGTH
            && code.contains(char::is_alphabetic);
        is_code.then(|| read_game(code, 0).map(Opened::Replay))
    }
}

fn trim_start(word: &str) -> &str {
    word.trim_start_matches(|symbol: char| !symbol.is_alphanumeric())
}

fn code_at_start(text: &str) -> &str {
    text.split(|symbol| !is_in_code(symbol))
        .next()
        .unwrap_or_default()
        .trim_end_matches('.')
}

fn is_in_code(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '-' | '_' | '.')
}

/// What a line holds, less what spreadsheets and lists put between cells.
fn symbols(line: &str) -> impl DoubleEndedIterator<Item = char> + Clone {
    line.chars()
        .filter(|&symbol| !symbol.is_whitespace() && !matches!(symbol, ',' | ';' | '"' | '`'))
}

/// A typing slip must not turn a row into a title and silently drop it, so a row may have one
/// stray symbol in every four.
fn is_mostly(line: &str, fits: &dyn Fn(char) -> bool) -> bool {
    let (all, strays) = (
        symbols(line).count(),
        symbols(line).filter(|&symbol| !fits(symbol)).count(),
    );
    all > 0 && strays * 4 <= all + 1
}
