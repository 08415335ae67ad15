//! Finding the records in a backup, as it comes out of a file, a mail or a chat: quoted, fenced,
//! signed, or with its long lines wrapped.

use minesweeper::formats::{backup_version, tidy_text};

use super::record::{Format, Record};
use super::{BackupError, END, VERSION};
use crate::library::Kind;

/// A file whose title has not come after this many bytes is no backup.
const MOST_BEFORE_TITLE: usize = 64 << 10;
/// Longer than the code of any game.
const LONGEST_RECORD: usize = 8 << 20;
/// How many lines at the end of a record may turn out to be a signature.
const LONGEST_SIGNATURE: usize = 12;
/// A record's fields, which have spaces between them, end within this many wrapped lines.
const LINES_WITH_SPACES: usize = 3;

pub fn is_backup(start_of_file: &str) -> bool {
    start_of_file
        .lines()
        .any(|line| backup_version(line).is_some())
}

/// What is wrong with a file that could be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    /// How many records could not be read in full.
    pub count: usize,
    /// The line, from 1, of the first.
    pub first_line: usize,
    /// The line in which the file ends too soon.
    pub cut_at: Option<usize>,
}

#[derive(Default)]
pub struct Reader {
    /// `None` until the title.
    format: Option<Format>,
    /// The end of the last piece, which had no line break after it.
    partial_line: String,
    line_number: usize,
    bytes_before_title: usize,
    /// The lines so far of the record that is being read, and the number of the first.
    lines: Vec<String>,
    first_line: usize,
    record_length: usize,
    /// The first of some lines that belong to no record. They are a signature if nothing of the
    /// backup follows them.
    stray_line: Option<usize>,
    has_ended: bool,
    records: Vec<Record>,
    pub damage: Damage,
}

impl Reader {
    /// The records that are complete with this piece of the file.
    pub fn read(&mut self, piece: &str) -> Result<Vec<Record>, BackupError> {
        let mut text = std::mem::take(&mut self.partial_line) + piece;
        // A last `\r` waits for the next piece, which may begin with its `\n`.
        let end_of_lines = text
            .trim_end_matches('\r')
            .rfind(['\n', '\r'])
            .map_or(0, |index| index + 1);
        self.partial_line = text.split_off(end_of_lines);
        for line in tidy_text(text).lines() {
            self.read_line(line)?;
        }
        if self.format.is_none() {
            self.bytes_before_title += piece.len();
        }
        if self.bytes_before_title > MOST_BEFORE_TITLE || self.partial_line.len() > LONGEST_RECORD {
            return Err(BackupError::NotABackup);
        }
        Ok(std::mem::take(&mut self.records))
    }

    /// The last records, after the last piece.
    pub fn finish(&mut self) -> Result<Vec<Record>, BackupError> {
        let ends_within_a_line =
            !self.partial_line.is_empty() && !self.partial_line.ends_with('\r');
        let mut records = self.read("\n")?;
        let is_in_record = !self.lines.is_empty();
        let damaged_before = self.damage.count;
        self.end_record();
        let is_cut = match self.format.ok_or(BackupError::NotABackup)? {
            Format::Backup { version: 3.. } => !self.has_ended,
            // These have no last line. A cut shows only as a missing line break, after something
            // that has no checksum.
            _ => {
                let is_doubtful = self.damage.count > damaged_before
                    || !self.records.last().is_some_and(has_checksum);
                ends_within_a_line && is_in_record && self.stray_line.is_none() && is_doubtful
            }
        };
        self.damage.cut_at = is_cut.then_some(self.line_number);
        records.append(&mut self.records);
        Ok(records)
    }

    fn read_line(&mut self, line: &str) -> Result<(), BackupError> {
        self.line_number += 1;
        let line = unquoted(line);
        let trimmed = line.trim();
        if let Some(version) = backup_version(line) {
            self.end_record();
            self.format = Some(format_of(line, version)?);
            self.has_ended = false;
            self.stray_line = None;
            return Ok(());
        }
        let Some(format) = self
            .format
            .filter(|_| !self.has_ended && !trimmed.is_empty())
        else {
            return Ok(());
        };
        if trimmed
            .split_whitespace()
            .map(str::to_ascii_lowercase)
            .eq(END.split(' ').map(str::to_ascii_lowercase))
        {
            self.end_record();
            self.note_stray_lines();
            self.has_ended = true;
        } else if trimmed.starts_with("```") {
            self.end_record();
        } else if format.begins_record(line) {
            self.end_record();
            self.note_stray_lines();
            self.first_line = self.line_number;
            self.add_to_record(line);
        } else if self.lines.is_empty() {
            self.stray_line.get_or_insert(self.line_number);
        } else {
            self.add_to_record(line);
        }
        Ok(())
    }

    fn add_to_record(&mut self, line: &str) {
        self.lines.push(line.to_owned());
        self.record_length += line.len();
        if self.record_length > LONGEST_RECORD {
            self.end_record();
        }
    }

    /// Reads the record in `self.lines`. Lines at its end may turn out to be no part of it.
    fn end_record(&mut self) {
        let lines = std::mem::take(&mut self.lines);
        self.record_length = 0;
        let Some(format) = self.format.filter(|_| !lines.is_empty()) else {
            return;
        };
        let is_plausible = |&count: &usize| count == 1 || count + LONGEST_SIGNATURE >= lines.len();
        for count in (1..=lines.len()).rev().filter(is_plausible) {
            if let Some(record) = unwrappings(&lines[..count]).find_map(|line| format.parse(&line))
            {
                self.records.push(record);
                self.stray_line = (count < lines.len()).then_some(self.first_line + count);
                return;
            }
        }
        self.records
            .extend(unwrappings(&lines).find_map(|line| format.salvage(&line)));
        self.note_damage(self.first_line);
    }

    fn note_stray_lines(&mut self) {
        if let Some(line) = self.stray_line.take() {
            self.note_damage(line);
        }
    }

    fn note_damage(&mut self, line: usize) {
        if self.damage.count == 0 {
            self.damage.first_line = line;
        }
        self.damage.count += 1;
    }
}

fn format_of(title: &str, version: u32) -> Result<Format, BackupError> {
    match (title.to_ascii_lowercase().contains("records"), version) {
        (true, 1) => Ok(Format::Records),
        (false, ..=VERSION) => Ok(Format::Backup { version }),
        _ => Err(BackupError::NewerVersion),
    }
}

/// Without the `> ` of a reply. A space at its end stays, because it may be where the line was
/// wrapped.
fn unquoted(line: &str) -> &str {
    let mut rest = line;
    while let Some(after_mark) = rest.trim_start().strip_prefix('>') {
        rest = after_mark.strip_prefix(' ').unwrap_or(after_mark);
    }
    rest
}

/// Each way in which `lines` could once have been one line. Some programs wrap at a space and drop
/// it, and others break in the middle of a word, so each of the first few breaks is tried both
/// ways.
fn unwrappings(lines: &[String]) -> impl Iterator<Item = String> {
    let doubtful_breaks = (lines.len() - 1).min(LINES_WITH_SPACES);
    (0..1_u32 << doubtful_breaks).map(move |spaces| {
        let mut joined = String::new();
        for (index, line) in lines.iter().enumerate() {
            if index > 0 && index <= doubtful_breaks && spaces & (1 << (index - 1)) != 0 {
                joined.push(' ');
            }
            joined += line;
        }
        joined
    })
}

fn has_checksum(record: &Record) -> bool {
    matches!(record, Record::Game(entry) if entry.kind == Kind::Minesweeper && entry.game_code.is_some())
}
