//! Scores. They are worked out from the games, so nothing can count twice.

use std::fmt;
use std::str::FromStr;

use super::entry::next;
use super::kinds::tictactoe;
use super::{Entry, Kind, Library, Outcome, Unreadable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Score {
    pub fn count(&mut self, outcome: Outcome) {
        let tally = match outcome {
            Outcome::Won => &mut self.won,
            Outcome::Drawn => &mut self.drawn,
            Outcome::Lost => &mut self.lost,
            Outcome::Unfinished => return,
        };
        *tally = tally.saturating_add(1);
    }

    pub fn played(self) -> u64 {
        u64::from(self.won) + u64::from(self.drawn) + u64::from(self.lost)
    }

    /// In percent. `None` until a game is played.
    pub fn win_rate(self) -> Option<u64> {
        (100 * u64::from(self.won) + self.played() / 2).checked_div(self.played())
    }

    /// The higher of each tally: two copies of one score, put together without adding them up.
    pub fn max(self, other: Self) -> Self {
        Self {
            won: self.won.max(other.won),
            drawn: self.drawn.max(other.drawn),
            lost: self.lost.max(other.lost),
        }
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
        Ok(Self {
            won: next(fields)?,
            drawn: next(fields)?,
            lost: next(fields)?,
        })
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
        Self {
            kind: entry.kind,
            level: entry.summary.level.clone(),
        }
    }

    pub fn contains(&self, entry: &Entry) -> bool {
        entry.kind == self.kind && entry.summary.level == self.level
    }

    /// Version 1 stored only totals for tic-tac-toe. They are carried under this key.
    pub(super) fn key(&self) -> String {
        format!("{}.score.{}", self.kind.key(), self.level)
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let (kind, level) = key.split_once(".score.")?;
        Some(Self {
            kind: kind.parse().ok()?,
            level: level.to_owned(),
        })
    }
}

impl Library {
    /// The summaries of the finished games that count in `league`, in no order.
    pub fn scored<'a>(&'a self, league: &League) -> impl Iterator<Item = &'a Entry> {
        self.summaries()
            .filter(|entry| league.contains(entry) && entry.is_scored())
    }

    pub fn score(&self, league: &League) -> Score {
        let mut score = self.carried_score(league);
        for entry in self.scored(league) {
            score.count(entry.summary.outcome);
        }
        score
    }

    /// The part of a score that has no games behind it.
    pub fn carried_score(&self, league: &League) -> Score {
        self.settings
            .text(&league.key())
            .and_then(|text| text.parse().ok())
            .unwrap_or_default()
    }

    pub fn carried_scores(&self) -> Vec<(League, Score)> {
        let leagues = tictactoe::LEVELS.iter().map(|&level| League {
            kind: Kind::TicTacToe,
            level: level.into(),
        });
        let scores = leagues.map(|league| (league.clone(), self.carried_score(&league)));
        scores
            .filter(|&(_, score)| score != Score::default())
            .collect()
    }

    pub(super) fn carry_score(&mut self, league: &League, score: Score) {
        if score != self.carried_score(league) {
            self.settings.set_text(&league.key(), &score.to_string());
            self.list_revision += 1;
        }
    }
}
