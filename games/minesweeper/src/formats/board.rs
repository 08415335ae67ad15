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
        return Err(if bytes.is_empty() {
            FormatError::Empty
        } else {
            FormatError::CutOff
        });
    };
    let config = Config::new(
        width.into(),
        height.into(),
        u16::from_be_bytes([high, low]).into(),
    )?;
    if places.len() < 2 * config.mines() {
        return Err(FormatError::CutOff);
    }
    if places.len() > 2 * config.mines() {
        return Err(FormatError::TooLong);
    }
    lay(
        config,
        places.chunks_exact(2).map(|place| (place[0], place[1])),
    )
}

/// Whether `bytes` is MBF with a fault, and not just any file: any has four bytes to start with.
pub(super) fn resembles_mbf(bytes: &[u8]) -> bool {
    let &[width, height, high, low, ref places @ ..] = bytes else {
        return false;
    };
    let mines = usize::from(u16::from_be_bytes([high, low]));
    let listed = places
        .chunks_exact(2)
        .take(mines)
        .map(|place| (place[0], place[1]));
    let has_sound_start = Config::new(width.into(), height.into(), mines)
        .is_ok_and(|config| mined(config, listed).is_ok());
    has_sound_start || places.len() == 2 * mines
}

/// `places` are columns and rows, from 0.
pub(super) fn lay(
    config: Config,
    places: impl Iterator<Item = (u8, u8)>,
) -> Result<Layout, FormatError> {
    let mined = mined(config, places)?;
    Ok(Layout::from_fn(config.size(), |cell| mined[cell.index()])?)
}

fn mined(config: Config, places: impl Iterator<Item = (u8, u8)>) -> Result<Vec<bool>, FormatError> {
    let mut mined = vec![false; config.size().area()];
    for (x, y) in places {
        let (column, row) = (usize::from(x) + 1, usize::from(y) + 1);
        let cell = config
            .size()
            .cell(x.into(), y.into())
            .ok_or(FormatError::MineOutside { column, row })?;
        if mined[cell.index()] {
            return Err(FormatError::MineTwice { column, row });
        }
        mined[cell.index()] = true;
    }
    Ok(mined)
}

/// Reads the `b` and `m` of other sites' links: a size, and five cells for each base-32 digit.
pub fn read_base32(size: &str, mines: &str) -> Result<Layout, FormatError> {
    let (width, height) = match size {
        "1" => ("9", "9"),
        "2" => ("16", "16"),
        "3" => ("30", "16"),
        _ => size
            .split_at_checked(size.len() / 2)
            .filter(|_| size.len().is_multiple_of(2))
            .ok_or(FormatError::Damaged)?,
    };
    let size = Config::parse(width, height, "1")
        .map_err(|errors| errors[0])?
        .size();
    if mines.len() != size.area().div_ceil(5) {
        return Err(FormatError::Damaged);
    }
    let digits: Vec<u32> = mines
        .chars()
        .map(|digit| digit.to_digit(32))
        .collect::<Option<_>>()
        .ok_or(FormatError::Damaged)?;
    Ok(Layout::from_fn(size, |cell| {
        digits[cell.index() / 5] & (16 >> (cell.index() % 5)) != 0
    })?)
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
    if high.is_some() {
        Err(FormatError::TooLong)
    } else {
        Ok(layout)
    }
}

pub fn write_grid(layout: &Layout) -> Vec<String> {
    let size = layout.size();
    let symbol = |cell| if layout.is_mine(cell) { '*' } else { '.' };
    let row = |row| {
        (0..size.width())
            .map(|column| symbol(size.nearest(column, row)))
            .collect()
    };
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
    Ok(Layout::with_mines(
        Config::new(width, height, mines.len())?,
        &mines,
    ))
}
