//! A grid among other lines. A line that may or may not be a row is named, never guessed at.

use super::{is_mostly, symbols};
use crate::formats::{FormatError, read_grid};
use crate::{ConfigError, Layout, MAX_SIDE};

/// What people draw cells with, besides ours.
const OTHER_CELLS: &str = "xXoOFM#_-?012345678";

/// A line, and its number from 1.
type Line<'a> = (usize, &'a str);

/// `None` if no line looks like a row.
pub fn read(text: &str) -> Option<Result<Layout, FormatError>> {
    let mut plain_rows = text.lines().filter(|line| is_mostly(line, &is_cell));
    let has_digits = text.lines().any(|line| {
        line.contains('*')
            && line.contains(is_number)
            && is_mostly(line, &|symbol| is_cell(symbol) || is_number(symbol))
    });
    let has_dots = plain_rows.clone().any(|line| line.contains(['.', '…']));
    (has_digits || plain_rows.next().is_some()).then(|| read_rows(text, has_digits || !has_dots))
}

fn read_rows(text: &str, allows_digits: bool) -> Result<Layout, FormatError> {
    let is_row = |&(_, line): &Line| {
        let is_numbers = allows_digits && symbols(line).all(is_number);
        let has_cell = line.contains(is_cell);
        is_numbers
            || has_cell
                && is_mostly(line, &|symbol| {
                    is_cell(symbol) || allows_digits && is_number(symbol)
                })
    };
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| symbols(line).next().is_some());
    let rows: Vec<Line> = lines
        .clone()
        .skip_while(|line| !is_row(line))
        .take_while(is_row)
        .take(MAX_SIDE + 1)
        .collect();
    let (&(first, top), &(last, _)) = rows
        .first()
        .zip(rows.last())
        .ok_or(FormatError::Unrecognised)?;
    if rows.len() > MAX_SIDE {
        return Err(ConfigError::Height.into());
    }

    let width = cells(top).count();
    let mut others = lines
        .clone()
        .filter(|&(number, _)| number < first || number > last);
    let could_be_a_row = others.find(|line| is_row(line) || resembles_a_row(line.1, width));
    let is_underline = symbols(top).all(|symbol| symbol == '*')
        && lines.clone().any(|(number, _)| number + 1 == first);
    let doubtful = could_be_a_row
        .map(|(number, _)| number)
        .or(is_underline.then_some(first))
        .or(after_a_gap(&rows));
    match doubtful {
        Some(line) => Err(FormatError::DoubtfulLine { line }),
        None if rows.len() == 1 => lay(&split_run_on_line(rows[0]), allows_digits),
        None => lay(&rows, allows_digits),
    }
}

/// A chat's one-line field turns line breaks into spaces. But spaces between single cells are only
/// spacing.
fn split_run_on_line((number, line): Line) -> Vec<Line> {
    let words = line
        .split_whitespace()
        .filter(|word| cells(word).next().is_some());
    if words.clone().any(|word| cells(word).count() > 1) {
        words
            .take(MAX_SIDE + 1)
            .map(|word| (number, word))
            .collect()
    } else {
        vec![(number, line)]
    }
}

fn lay(rows: &[Line], allows_digits: bool) -> Result<Layout, FormatError> {
    let plain = |symbol| {
        if allows_digits && is_number(symbol) {
            '.'
        } else {
            symbol
        }
    };
    let grid: Vec<String> = rows
        .iter()
        .map(|(_, row)| cells(row).map(plain).collect())
        .collect();
    let layout = read_grid(grid.iter().map(String::as_str)).map_err(|error| match error {
        FormatError::UnevenRow { line } => FormatError::UnevenRow {
            line: rows[line - 1].0,
        },
        FormatError::NotACell { line, found } => FormatError::NotACell {
            line: rows[line - 1].0,
            found,
        },
        error => error,
    })?;

    // Some programs write 0 for every safe cell. Any other digit is a count, and shows up a lost
    // row.
    let counts = rows
        .iter()
        .any(|(_, row)| row.contains(|symbol| is_number(symbol) && symbol != '0'));
    let written = rows
        .iter()
        .flat_map(|&(line, row)| cells(row).map(move |symbol| (line, symbol.to_digit(10))));
    for (cell, (line, number)) in layout.size().cells().zip(written) {
        if counts && number.is_some_and(|number| number != layout.mines_around(cell).into()) {
            return Err(FormatError::WrongNumber { line });
        }
    }
    Ok(layout)
}

/// Blank lines between all the rows are only spacing. Between some, they may part two boards.
fn after_a_gap(rows: &[Line]) -> Option<usize> {
    let spacing = rows.windows(2).map(|pair| pair[1].0 - pair[0].0).min()?;
    rows.windows(2)
        .find(|pair| pair[1].0 - pair[0].0 > spacing)
        .map(|pair| pair[1].0)
}

fn resembles_a_row(line: &str, width: usize) -> bool {
    let has_row_at_an_end = [
        cells(line).take_while(|&symbol| is_cell(symbol)).count(),
        cells(line)
            .rev()
            .take_while(|&symbol| is_cell(symbol))
            .count(),
    ]
    .into_iter()
    .any(|run| run >= width);
    let is_drawn_otherwise = cells(line).count() == width
        && cells(line).all(|symbol| is_cell(symbol) || OTHER_CELLS.contains(symbol));
    has_row_at_an_end || is_drawn_otherwise || line.contains('*') && line.contains('.')
}

/// Word processors turn three dots into one character.
fn cells(line: &str) -> impl DoubleEndedIterator<Item = char> {
    symbols(line).flat_map(|symbol| {
        if symbol == '…' {
            std::iter::repeat_n('.', 3)
        } else {
            std::iter::repeat_n(symbol, 1)
        }
    })
}

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '*' | '.' | '…')
}

fn is_number(symbol: char) -> bool {
    matches!(symbol, '0'..='8')
}
