//! One kept game, of any kind. See docs/formats.md.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use minesweeper::Stats;
use strum::{EnumString, IntoStaticStr};

use super::Kind;
use super::database::GAME;

const VERSION: &str = "2:";
/// The year 2200, in milliseconds since 1970. A later date is damage.
pub const LAST_DATE: u64 = 7_258_118_400_000;

/// Text that is not what it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl GameId {
    pub fn key(self) -> String {
        format!("{GAME}{self}")
    }

    pub fn from_key(key: &str) -> Option<Self> {
        key.strip_prefix(GAME)?.parse().ok()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        u64::from_str_radix(text, 16)
            .map(Self)
            .map_err(|_| Unreadable)
    }
}

/// How a game went for the player. Between two people, that is whoever moved first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Outcome {
    Unfinished,
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Scoring {
    Ranked,
    /// Counts as played, but sets no time.
    Assisted,
    Unscored,
}

/// Grows with every change, so that a stale copy cannot replace a later one. A move outweighs any
/// number of pauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision {
    moves: u32,
    amendments: u32,
}

impl Revision {
    pub fn moved(self) -> Self {
        Self {
            moves: self.moves + 1,
            amendments: 0,
        }
    }

    pub fn amended(self) -> Self {
        Self {
            amendments: self.amendments + 1,
            ..self
        }
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.moves, self.amendments)
    }
}

impl FromStr for Revision {
    type Err = Unreadable;

    /// A count with no room left to grow is damage.
    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let fields = &mut text.splitn(2, '.');
        let (moves, amendments): (u32, u32) = (next(fields)?, next(fields)?);
        if moves.max(amendments) > u32::MAX / 2 {
            Err(Unreadable)
        } else {
            Ok(Self { moves, amendments })
        }
    }
}

/// What lists and scores need to know of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// One word. Games of one kind and level share a score.
    pub level: String,
    pub outcome: Outcome,
    pub scoring: Scoring,
    pub moves: usize,
    /// Zero for a game that has no clock.
    pub millis: u32,
    /// How hard a finished game was, by its own measure: minesweeper's 3BV.
    pub difficulty: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    pub kind: Kind,
    /// The last move, in milliseconds since 1970.
    pub played_at: u64,
    pub revision: Revision,
    pub summary: Summary,
    /// The whole game. It is left out of the library's summaries, and earlier versions did not
    /// always keep it.
    pub game_code: Option<Rc<str>>,
}

impl Entry {
    pub fn is_finished(&self) -> bool {
        self.summary.outcome != Outcome::Unfinished
    }

    /// Whether this is a finished game that counts in a score.
    pub fn is_scored(&self) -> bool {
        self.is_finished() && self.summary.scoring != Scoring::Unscored
    }

    /// Whether this is an unaided, timed win.
    pub fn sets_a_time(&self) -> bool {
        self.summary.outcome == Outcome::Won
            && self.summary.scoring == Scoring::Ranked
            && self.kind.is_timed()
    }

    /// A won game's 3BV per second, in hundredths.
    pub fn speed(&self) -> Option<u32> {
        let Summary {
            outcome,
            millis,
            difficulty,
            ..
        } = self.summary;
        let stats = Stats {
            millis,
            bbbv: difficulty,
            solved: difficulty,
            clicks: 0,
        };
        stats
            .speed_in_hundredths()
            .filter(|_| outcome == Outcome::Won)
    }

    /// Lower is better. Of equal times, the earlier is the better.
    pub fn rank(&self) -> (u32, u64) {
        (self.summary.millis, self.played_at)
    }

    pub fn rescored(&self, scoring: Scoring) -> Self {
        let summary = Summary {
            scoring,
            ..self.summary.clone()
        };
        Self {
            revision: self.revision.amended(),
            summary,
            ..self.clone()
        }
    }

    pub fn has_same_result(&self, other: &Self) -> bool {
        (self.summary.outcome, self.summary.millis) == (other.summary.outcome, other.summary.millis)
    }

    /// Whether this copy of a game may replace `other`. A game has one result: the first.
    pub fn supersedes(&self, other: &Self) -> bool {
        match (self.is_finished(), other.is_finished()) {
            (true, false) => true,
            (_, true) if !self.has_same_result(other) => false,
            _ => self.revision > other.revision,
        }
    }

    pub fn to_stored(&self) -> String {
        format!("{VERSION}{self}")
    }

    pub fn from_stored(id: GameId, value: &str) -> Result<Self, Unreadable> {
        Self::parse(id, value.strip_prefix(VERSION).ok_or(Unreadable)?)
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(id: GameId, text: &str) -> Result<Self, Unreadable> {
        let fields = &mut text.splitn(10, ' ');
        let entry = Self {
            id,
            kind: next(fields)?,
            played_at: next(fields)?,
            revision: next(fields)?,
            summary: Summary {
                level: next(fields)?,
                outcome: next(fields)?,
                scoring: next(fields)?,
                moves: next(fields)?,
                millis: next(fields)?,
                difficulty: next(fields)?,
            },
            game_code: fields.next().map(Rc::from),
        };
        if entry.played_at > LAST_DATE {
            Err(Unreadable)
        } else {
            Ok(entry)
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Summary {
            level,
            outcome,
            scoring,
            moves,
            millis,
            difficulty,
        } = &self.summary;
        let (outcome, scoring): (&str, &str) = (outcome.into(), scoring.into());
        write!(
            formatter,
            "{} {} {} ",
            self.kind.key(),
            self.played_at,
            self.revision
        )?;
        write!(
            formatter,
            "{level} {outcome} {scoring} {moves} {millis} {difficulty}"
        )?;
        match &self.game_code {
            Some(code) => write!(formatter, " {code}"),
            None => Ok(()),
        }
    }
}

/// Parses the next field of a line.
pub fn next<'a, T: FromStr>(fields: &mut impl Iterator<Item = &'a str>) -> Result<T, Unreadable> {
    fields
        .next()
        .and_then(|field| field.parse().ok())
        .ok_or(Unreadable)
}
