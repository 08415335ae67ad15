//! MBF's hex among other lines.

use super::{is_mostly, symbols};
use crate::Layout;
use crate::formats::board::resembles_mbf;
use crate::formats::{FormatError, read_mbf_hex};

const LABEL: &str = "mbf:";

pub fn read(text: &str) -> Result<Layout, FormatError> {
    let is_hex = |line: &String| is_mostly(line, &|symbol| symbol.is_ascii_hexdigit());
    let lines = text
        .lines()
        .filter(|line| symbols(line).next().is_some())
        .map(digits);
    let block = lines.skip_while(|line| !is_hex(line)).take_while(is_hex);
    // A title such as "2026-12" looks like hex too.
    let from = |line: usize| read_digits(&block.clone().skip(line).collect::<String>());
    from(0).or_else(|error| match from(1) {
        Err(_) if error != FormatError::Unrecognised => Err(error),
        result => result,
    })
}

/// Other programs' ids are hex too, so a fault is named only if the start reads as MBF.
fn read_digits(digits: &str) -> Result<Layout, FormatError> {
    let pairs = digits.as_bytes().chunks_exact(2);
    let start: Vec<u8> = pairs
        .map_while(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok())
        .collect();
    if resembles_mbf(&start) {
        read_mbf_hex(digits)
    } else {
        Err(FormatError::Unrecognised)
    }
}

fn digits(line: &str) -> String {
    let line = line.to_ascii_lowercase();
    let words = line
        .trim_start()
        .trim_start_matches(LABEL)
        .split([' ', '\t', ',', ';', '"', '`', '[', ']']);
    let byte = |word: &str| {
        word.strip_prefix("0x")
            .map_or(word.to_owned(), |digits| format!("{digits:0>2}"))
    };
    words.map(byte).collect()
}
