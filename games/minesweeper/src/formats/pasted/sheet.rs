//! A grid from a spreadsheet, in which a safe cell may be left blank.

use super::symbols;
use crate::MAX_SIDE;
use crate::formats::FormatError;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// In each direction. It leaves room for margins, and any more would be too large a board anyway.
const MOST_FIELDS: usize = 4 * MAX_SIDE;

/// A line's number from 0, and its cells.
type Row = (usize, Vec<Option<char>>);

/// `text` with a `.` in each blank cell. `None` if it is no sheet.
pub fn fill_blanks(text: &str) -> Result<Option<String>, FormatError> {
    let rows = text
        .lines()
        .enumerate()
        .filter_map(|(index, line)| Some((index, fields(line)?)));
    let mut rows: Vec<Row> = rows.take(MOST_FIELDS).collect();
    let has = |wanted: &[char]| {
        rows.iter()
            .flat_map(|(_, cells)| cells)
            .flatten()
            .any(|cell| wanted.contains(cell))
    };
    if !has(&['*']) {
        return Ok(None);
    }
    let is_blank = |(_, cells): &Row| cells.iter().all(Option::is_none);
    if has(&['.', '0']) {
        // This sheet writes its safe cells out, so rows and columns that are all blank are only its
        // margins.
        rows.retain(|row| !is_blank(row));
        drop_blank_columns(&mut rows);
    } else if let Some((index, _)) = [rows.first(), rows.last()]
        .into_iter()
        .flatten()
        .find(|row| is_blank(row))
    {
        return Err(FormatError::DoubtfulLine { line: index + 1 });
    }

    let mut filled = String::new();
    for (index, line) in text.lines().enumerate() {
        match rows.binary_search_by_key(&index, |&(index, _)| index) {
            Ok(row) => filled.extend(rows[row].1.iter().map(|cell| cell.unwrap_or('.'))),
            Err(_) => filled += line,
        }
        filled.push('\n');
    }
    Ok(Some(filled))
}

/// `None` unless the line is several fields, each of them blank or a single cell.
fn fields(line: &str) -> Option<Vec<Option<char>>> {
    let separator = SEPARATORS
        .into_iter()
        .find(|&separator| line.contains(separator))?;
    let cell = |field| {
        let mut symbols = symbols(field);
        match (symbols.next(), symbols.next()) {
            (cell @ (None | Some('*' | '.' | '0'..='8')), None) => Some(cell),
            _ => None,
        }
    };
    line.split(separator).take(MOST_FIELDS).map(cell).collect()
}

fn drop_blank_columns(rows: &mut [Row]) {
    let is_used: Vec<bool> = (0..MOST_FIELDS)
        .map(|column| {
            rows.iter()
                .any(|(_, cells)| cells.get(column).is_some_and(Option::is_some))
        })
        .collect();
    for (_, cells) in rows {
        let mut is_used = is_used.iter();
        cells.retain(|_| is_used.next() == Some(&true));
    }
}
