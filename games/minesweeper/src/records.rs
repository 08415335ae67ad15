//! Finished games on the preset boards, and what they add up to. See docs/formats.md.

use crate::formats::{FormatError, MAX_FILE_BYTES, decode_text, read_game, write_game};
use crate::{Game, Mode, Phase, Preset};

/// How many best times each category keeps a replay for.
pub const BEST_TIMES: usize = 10;

const FILE_TITLE: &str = "Game World minesweeper records, version ";
const FILE_VERSION: u32 = 1;
const PRESET_KEYS: [&str; 3] = ["beginner", "intermediate", "expert"];
const MODE_KEYS: [&str; 2] = ["classic", "no-guess"];
const OUTCOMES: [(Outcome, &str); 3] =
    [(Outcome::Won, "won"), (Outcome::WonAssisted, "assisted"), (Outcome::Lost, "lost")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub preset: Preset,
    pub no_guess: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// A win, but no time, and neither the end of a streak nor a part of one.
    WonAssisted,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Milliseconds since 1970.
    pub finished_at: u64,
    pub category: Category,
    pub outcome: Outcome,
    pub millis: u32,
    pub bbbv: u32,
    /// The game as [`write_game`] writes it.
    pub replay: Option<String>,
}

impl Record {
    /// `None` unless `game` is over, and was dealt afresh on a preset board.
    pub fn of(game: &Game, finished_at: u64) -> Option<Self> {
        let preset = game.config().preset().filter(|_| game.mode() != Mode::Known)?;
        let outcome = match game.phase() {
            Phase::Won if game.is_assisted() => Outcome::WonAssisted,
            Phase::Won => Outcome::Won,
            Phase::Lost => Outcome::Lost,
            Phase::Ready | Phase::Playing => return None,
        };
        Some(Self {
            finished_at,
            category: Category { preset, no_guess: game.mode() == Mode::NoGuess },
            outcome,
            millis: game.elapsed(),
            bbbv: game.layout()?.difficulty().bbbv,
            replay: (outcome == Outcome::Won).then(|| write_game(game)),
        })
    }

    /// Everything but the replay, in one line: two records with the same summary are one game.
    pub fn summary(&self) -> String {
        let preset = PRESET_KEYS[self.category.preset as usize];
        let mode = MODE_KEYS[usize::from(self.category.no_guess)];
        let outcome = OUTCOMES[self.outcome as usize].1;
        format!("{} {preset} {mode} {outcome} {} {}", self.finished_at, self.millis, self.bbbv)
    }

    /// Reads a summary, which a replay may follow.
    pub fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split_ascii_whitespace();
        let place = |keys: &[&str], field: &str| keys.iter().position(|key| key.eq_ignore_ascii_case(field));
        let record = Self {
            finished_at: fields.next()?.parse().ok()?,
            category: Category {
                preset: Preset::ALL[place(&PRESET_KEYS, fields.next()?)?],
                no_guess: place(&MODE_KEYS, fields.next()?)? == 1,
            },
            outcome: OUTCOMES[place(&OUTCOMES.map(|(_, key)| key), fields.next()?)?].0,
            millis: fields.next()?.parse().ok()?,
            bbbv: fields.next()?.parse().ok()?,
            replay: fields.next().map(String::from),
        };
        fields.next().is_none().then_some(record)
    }
}

/// One category's totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing<'a> {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub longest_streak: u32,
    /// Up to [`BEST_TIMES`] unassisted wins, fastest first; of equal times, the earlier.
    pub best: Vec<&'a Record>,
    /// The time of every unassisted win, oldest first.
    pub times: Vec<u32>,
}

impl<'a> Standing<'a> {
    /// `records` must be oldest first.
    pub fn new(records: &'a [Record], category: Category) -> Self {
        let mut standing = Self::default();
        for record in records.iter().filter(|record| record.category == category) {
            standing.played += 1;
            standing.won += u32::from(record.outcome != Outcome::Lost);
            match record.outcome {
                Outcome::Won => standing.add_win(record),
                Outcome::WonAssisted => {}
                Outcome::Lost => standing.streak = 0,
            }
        }
        standing
    }

    fn add_win(&mut self, record: &'a Record) {
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        self.times.push(record.millis);
        self.best.insert(self.best.partition_point(|best| best.millis <= record.millis), record);
        self.best.truncate(BEST_TIMES);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordsError {
    #[error("the file is larger than {} MB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("this is not a file of records")]
    NotRecords,
    #[error("this was written by a newer version")]
    NewerVersion,
    /// The line, from 1, that is not a record.
    #[error("line {0} is not a record")]
    BadLine(usize),
}

pub fn write_file(records: &[Record]) -> String {
    let mut text = format!("{FILE_TITLE}{FILE_VERSION}\n");
    for record in records {
        text += &record.summary();
        if let Some(replay) = &record.replay {
            text.push(' ');
            text += replay;
        }
        text.push('\n');
    }
    text
}

pub fn read_file(bytes: &[u8]) -> Result<Vec<Record>, RecordsError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(RecordsError::TooLarge);
    }
    let text = decode_text(bytes);
    let mut lines = (1..).zip(text.split('\n').map(str::trim)).filter(|(_, line)| !line.is_empty());
    let version = lines.find_map(|(_, line)| {
        let (title, version) = line.split_at_checked(FILE_TITLE.len())?;
        version.parse::<u32>().ok().filter(|_| title.eq_ignore_ascii_case(FILE_TITLE))
    });
    if version.ok_or(RecordsError::NotRecords)? > FILE_VERSION {
        return Err(RecordsError::NewerVersion);
    }
    let checked = |line| {
        let record = Record::parse(line)?;
        let replay: Result<_, FormatError> = record.replay.as_ref().map(|code| read_game(code, 0)).transpose();
        replay.is_ok().then_some(record)
    };
    lines.map(|(number, line)| checked(line).ok_or(RecordsError::BadLine(number))).collect()
}
