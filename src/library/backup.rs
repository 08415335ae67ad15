//! The whole library as one text file, and the way back in. See docs/formats.md.

use std::collections::HashSet;
use std::fmt::Write;

use minesweeper::coach::Progress;
use minesweeper::formats::{MAX_FILE_BYTES, decode_text};
use minesweeper::records::{self, Record};

use super::entry::LAST_DATE;
use super::migrate::record_entry;
use super::prefs::UNREADABLE_SEEN;
use super::{Change, Entry, GameId, League, Library, Prefs, Score, progress};

const TITLE: &str = "Game World backup, version ";
const VERSION: u32 = 2;
/// The file that version 1 exported.
const RECORDS_TITLE: &str = "Game World minesweeper records, version ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("the file is over the size limit")]
    TooLarge,
    #[error("the file is not a backup")]
    NotABackup,
    #[error("the file comes from a newer version")]
    NewerVersion,
}

/// What a file has that the library lacks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub games: Vec<Entry>,
    scores: Vec<(League, Score)>,
    prefs: Prefs,
    progress: Progress,
    /// The keys of the games so far, because a file may repeat a line.
    seen: HashSet<String>,
    /// Lines, from 1, that could not be read in full. The others are not held up by them.
    pub bad_lines: Vec<usize>,
}

pub fn write(library: &Library) -> String {
    let mut text = format!("{TITLE}{VERSION}\n");
    for ((key, value), (_, default)) in library.prefs().values().into_iter().zip(Prefs::default().values()) {
        if value != default && key != UNREADABLE_SEEN {
            _ = writeln!(text, "{key} {value}");
        }
    }
    if library.progress() != Progress::default() {
        _ = writeln!(text, "{} {}", progress::KEY, library.progress());
    }
    for league in library.leagues() {
        let score = library.carried_score(&league);
        if score != Score::default() {
            _ = writeln!(text, "{} {score}", league.key());
        }
    }
    for entry in library.latest_first() {
        _ = writeln!(text, "{} {entry}", entry.id.key());
    }
    text
}

pub fn read(bytes: &[u8], library: &Library) -> Result<Import, BackupError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(BackupError::TooLarge);
    }
    let text = decode_text(bytes);
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let format = lines.find_map(|(_, line)| Format::of_title(line)).ok_or(BackupError::NotABackup)??;

    let mut import = Import { prefs: library.prefs(), progress: library.progress(), ..Import::default() };
    for (number, line) in lines {
        let is_whole = match format {
            Format::Backup => import.read_line(&single_spaced(line), library),
            Format::Records => import.read_record(line, library),
        };
        if !is_whole {
            import.bad_lines.push(number);
        }
    }
    Ok(import)
}

#[derive(Clone, Copy)]
enum Format {
    Backup,
    Records,
}

impl Format {
    /// `None` if `line` is no title.
    fn of_title(line: &str) -> Option<Result<Self, BackupError>> {
        let (format, found, known) = match version(line, TITLE) {
            Some(found) => (Self::Backup, found, VERSION),
            None => (Self::Records, version(line, RECORDS_TITLE)?, 1),
        };
        Some(if found > known { Err(BackupError::NewerVersion) } else { Ok(format) })
    }
}

fn single_spaced(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn version(line: &str, title: &str) -> Option<u32> {
    let line = single_spaced(line);
    let (start, number) = line.split_at_checked(title.len())?;
    number.parse().ok().filter(|_| start.eq_ignore_ascii_case(title))
}

impl Import {
    pub fn changes(self) -> Vec<Change> {
        let scores = self.scores.into_iter().map(|(league, score)| Change::CarryScore(league, score));
        scores.chain([Change::Prefs(self.prefs), Change::Progress(self.progress), Change::Put(self.games)]).collect()
    }

    /// Says whether the line was whole.
    fn read_line(&mut self, line: &str, library: &Library) -> bool {
        let Some((key, value)) = line.split_once(' ') else { return false };
        let key = key.to_ascii_lowercase();
        if let Some(id) = GameId::from_key(&key) {
            return Entry::parse(id, value).is_ok_and(|entry| self.add(entry, library));
        }
        if let Some(league) = League::from_key(&key) {
            let Ok(score) = value.parse::<Score>() else { return false };
            let merged = score.max(library.carried_score(&league));
            self.scores.push((league, merged));
            return true;
        }
        if key == progress::KEY {
            let Some(progress) = Progress::parse(value) else { return false };
            self.progress.merge(&progress);
            return true;
        }
        // What the visitor has chosen in this browser stays.
        let mut prefs = self.prefs;
        let is_read = prefs.read(&key, &value.to_ascii_lowercase());
        if library.shared.get(&key).is_none() {
            self.prefs = prefs;
        }
        is_read
    }

    fn read_record(&mut self, line: &str, library: &Library) -> bool {
        let Some(record) = Record::parse(line) else { return false };
        let is_instant_win = record.outcome == records::Outcome::Won && record.millis == 0;
        record.finished_at <= LAST_DATE && !is_instant_win && self.add(record_entry(&record), library)
    }

    /// A finished game whose moves are damaged still brings its summary.
    fn add(&mut self, mut entry: Entry, library: &Library) -> bool {
        let is_whole = match &entry.code {
            Some(code) => entry.kind.can_read(code),
            None => entry.is_finished(),
        };
        if !is_whole {
            entry.code = None;
        }
        if (is_whole || entry.is_finished()) && self.seen.insert(entry.id.key()) {
            let merged = library.merged(entry);
            if library.get(merged.id).is_none_or(|kept| **kept != merged) {
                self.games.push(merged);
            }
        }
        is_whole
    }
}
