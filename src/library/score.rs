//! Scores and best times. They are worked out from the games, so nothing can count twice.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use minesweeper::records::BEST_TIMES;

use super::entry::next;
use super::{Entry, GameId, Kind, Library, Outcome, Scoring, Unreadable, prefs};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Score {
    fn count(&mut self, outcome: Outcome) {
        let tally = match outcome {
            Outcome::Won => &mut self.won,
            Outcome::Drawn => &mut self.drawn,
            Outcome::Lost => &mut self.lost,
            Outcome::Unfinished => return,
        };
        *tally = tally.saturating_add(1);
    }

    /// The higher of each tally: two copies of one score, put together without adding them up.
    pub fn max(self, other: Self) -> Self {
        Self { won: self.won.max(other.won), drawn: self.drawn.max(other.drawn), lost: self.lost.max(other.lost) }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {}", self.won, self.drawn, self.lost)
    }
}

impl FromStr for Score {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let fields = &mut text.splitn(3, ' ');
        Ok(Self { won: next(fields)?, drawn: next(fields)?, lost: next(fields)? })
    }
}

/// The games that share a score.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct League {
    pub kind: Kind,
    pub level: String,
}

impl League {
    pub fn of(entry: &Entry) -> Self {
        Self { kind: entry.kind, level: entry.summary.level.clone() }
    }

    /// Whether `entry` is a finished game that counts here.
    pub fn counts(&self, entry: &Entry) -> bool {
        entry.kind == self.kind && is_scored(entry) && entry.summary.level == self.level
    }

    /// Version 1 stored only totals for tic-tac-toe. They are carried under this key.
    pub(super) fn key(&self) -> String {
        format!("{}.score.{}", self.kind.key(), self.level)
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let (kind, level) = key.split_once(".score.")?;
        Some(Self { kind: kind.parse().ok()?, level: level.to_owned() })
    }
}

impl Library {
    /// The finished games that count in `league`, in no order.
    pub fn scored<'a>(&'a self, league: &'a League) -> impl Iterator<Item = &'a Rc<Entry>> {
        self.entries().filter(|entry| league.counts(entry))
    }

    pub fn score(&self, league: &League) -> Score {
        let mut score = self.carried_score(league);
        for entry in self.scored(league) {
            score.count(entry.summary.outcome);
        }
        score
    }

    /// Every league in which a game has counted, in order.
    pub fn scores(&self) -> Vec<(League, Score)> {
        self.leagues().into_iter().map(|league| (league.clone(), self.score(&league))).collect()
    }

    /// The part of a score that has no games behind it.
    pub fn carried_score(&self, league: &League) -> Score {
        let text = self.shared.get(&league.key()).and_then(|value| value.strip_prefix(prefs::VERSION));
        text.and_then(|text| text.parse().ok()).unwrap_or_default()
    }

    /// The fastest wins of every league.
    pub(super) fn best_times(&self) -> Vec<GameId> {
        let mut ids = Vec::new();
        for league in self.leagues() {
            let mut best: Vec<&Entry> = Vec::new();
            for win in self.scored(&league).filter(|entry| entry.sets_a_time()) {
                best.insert(best.partition_point(|other| other.rank() <= win.rank()), win);
                best.truncate(BEST_TIMES);
            }
            ids.extend(best.iter().map(|entry| entry.id));
        }
        ids
    }

    pub(super) fn leagues(&self) -> Vec<League> {
        let carried = self.shared.iter().filter_map(|(key, _)| League::from_key(key));
        let carried = carried.filter(|league| self.carried_score(league) != Score::default());
        let scored = self.entries().filter(|entry| is_scored(entry)).map(|entry| League::of(entry));
        let mut leagues = Vec::new();
        for league in carried.chain(scored) {
            if let Err(place) = leagues.binary_search(&league) {
                leagues.insert(place, league);
            }
        }
        leagues
    }
}

fn is_scored(entry: &Entry) -> bool {
    entry.is_finished() && entry.summary.scoring != Scoring::Unscored
}
