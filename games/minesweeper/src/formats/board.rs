//! Layouts in the formats that other programs use: MBF, its hex, and a grid of `*` and `.`.

use super::FormatError;
use crate::{CellId, Config, Layout};

pub fn write_mbf(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut bytes = vec![size.width() as u8, size.height() as u8];
    bytes.extend((layout.config().mines() as u16).to_be_bytes());
    for mine in layout.mines() {
        bytes.extend([size.column(mine) as u8, size.row(mine) as u8]);
    }
    bytes
}

pub fn read_mbf(bytes: &[u8]) -> Result<Layout, FormatError> {
    let &[width, height, high, low, ref places @ ..] = bytes else {
        return Err(if bytes.is_empty() { FormatError::Empty } else { FormatError::CutOff });
    };
    let config = Config::new(width.into(), height.into(), u16::from_be_bytes([high, low]).into())?;
    if places.len() < 2 * config.mines() {
        return Err(FormatError::CutOff);
    }
    if places.len() > 2 * config.mines() {
        return Err(FormatError::TooLong);
    }
    let mut mined = vec![false; config.size().area()];
    for place in places.chunks_exact(2) {
        let x = usize::from(place[0]);
        let y = usize::from(place[1]);
        let column = x + 1;
        let row = y + 1;
        let cell = config.size().cell(x, y).ok_or(FormatError::MineOutside { column, row })?;
        if mined[cell.index()] {
            return Err(FormatError::MineTwice { column, row });
        }
        mined[cell.index()] = true;
    }
    Ok(Layout::from_fn(config.size(), |cell| mined[cell.index()])?)
}

/// Reads MBF as hex digits, in either case, with or without white space.
pub fn read_mbf_hex(text: &str) -> Result<Layout, FormatError> {
    let mut bytes = Vec::new();
    let mut high = None;
    for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
        let digit = symbol.to_digit(16).ok_or(FormatError::NotHex(symbol))? as u8;
        match high.take() {
            Some(high) => bytes.push(high << 4 | digit),
            None => high = Some(digit),
        }
    }
    let layout = read_mbf(&bytes)?;
    if high.is_some() { Err(FormatError::TooLong) } else { Ok(layout) }
}

pub fn write_grid(layout: &Layout) -> Vec<String> {
    let size = layout.size();
    let symbol = |cell| if layout.is_mine(cell) { '*' } else { '.' };
    let row = |row| (0..size.width()).map(|column| symbol(size.nearest(column, row))).collect();
    (0..size.height()).map(row).collect()
}

/// Reads rows of `*` and `.`. Blank lines and spaces are passed over.
pub fn read_grid<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Layout, FormatError> {
    let mut width = 0;
    let mut height = 0;
    let mut cells = 0;
    let mut mines = Vec::new();
    for (line, text) in (1..).zip(lines).filter(|(_, text)| !text.trim().is_empty()) {
        for found in text.chars().filter(|symbol| !symbol.is_whitespace()) {
            match found {
                '*' => mines.push(CellId::new(cells)),
                '.' => {}
                // Word processors turn three dots into one character.
                '…' => cells += 2,
                _ => return Err(FormatError::NotACell { line, found }),
            }
            cells += 1;
        }
        height += 1;
        if height == 1 {
            width = cells;
        } else if cells != width * height {
            return Err(FormatError::UnevenRow { line });
        }
    }
    if height == 0 {
        return Err(FormatError::Empty);
    }
    Ok(Layout::with_mines(Config::new(width, height, mines.len())?, &mines))
}
