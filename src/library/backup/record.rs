//! One record of a backup: a game, a day, a score or a setting. It is written as one line.

use minesweeper::coach::Progress;

use crate::library::entry::LAST_DATE;
use crate::library::settings::PROGRESS;
use crate::library::version_1::parse_record;
use crate::library::{Days, Entry, GameId, League, Prefs, Score};

/// The digits in a date, as milliseconds since 1970.
const DATE_LENGTH: usize = 13;
/// Earlier backups may have this order of a list of moves, which the site no longer shows.
const RETIRED_PREF: &str = "tic-tac-toe.reversed";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The records file of version 1.
    Records,
    Backup {
        version: u32,
    },
}

#[derive(Debug)]
pub enum Record {
    Game(Entry),
    Day(Days),
    Score(League, Score),
    Progress(Progress),
    /// Its key and its text.
    Pref(String, String),
    Retired,
}

impl Format {
    /// Whether `line` begins a record. Any other line goes on from the one before, or is no part of
    /// the backup.
    pub fn begins_record(self, line: &str) -> bool {
        let word = line
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        match self {
            Self::Records => {
                word.len() >= DATE_LENGTH && word.bytes().all(|byte| byte.is_ascii_digit())
            }
            Self::Backup { .. } => {
                let has_prefix = ["game.", "day."]
                    .iter()
                    .any(|start| word.len() > start.len() && word.starts_with(start));
                has_prefix
                    || word == PROGRESS
                    || word == RETIRED_PREF
                    || League::from_key(&word).is_some()
                    || Prefs::has_key(&word)
            }
        }
    }

    /// `None` unless all of `line` can be read, a game's moves included.
    pub fn parse(self, line: &str) -> Option<Record> {
        let record = self.parse_unchecked(line)?;
        let is_whole = match &record {
            Record::Game(entry) => entry
                .game_code
                .as_ref()
                .map_or(entry.is_finished(), |code| entry.kind.can_read(code)),
            _ => true,
        };
        is_whole.then_some(record)
    }

    /// The result of a finished game whose moves are damaged.
    pub fn salvage(self, line: &str) -> Option<Record> {
        match self.parse_unchecked(line)? {
            Record::Game(entry) if entry.is_finished() => Some(Record::Game(Entry {
                game_code: None,
                ..entry
            })),
            _ => None,
        }
    }

    fn parse_unchecked(self, line: &str) -> Option<Record> {
        if self == Self::Records {
            let entry = parse_record(line).ok()?;
            let is_possible =
                entry.played_at < LAST_DATE && !(entry.sets_a_time() && entry.summary.millis == 0);
            return is_possible.then_some(Record::Game(entry));
        }
        let line = line.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        let (key, text) = line.split_once(' ')?;
        let key = key.to_ascii_lowercase();
        if let Some(id) = GameId::from_key(&key) {
            Entry::parse(id, text).ok().map(Record::Game)
        } else if let Some(league) = League::from_key(&key) {
            Some(Record::Score(league, text.parse().ok()?))
        } else if key == RETIRED_PREF {
            let is_switch = matches!(text.to_ascii_lowercase().as_str(), "on" | "off");
            is_switch.then_some(Record::Retired)
        } else if key == PROGRESS {
            Progress::parse(text).map(Record::Progress)
        } else if Prefs::has_key(&key) {
            let text = text.to_ascii_lowercase();
            Prefs::default()
                .with_value(&key, &text)
                .map(|_| Record::Pref(key, text))
        } else {
            let mut days = Days::default();
            days.read_line(&line.to_ascii_lowercase()).ok()?;
            Some(Record::Day(days))
        }
    }
}
