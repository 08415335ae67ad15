//! What a level's games add up to. It is all worked out from their summaries.

use super::chart::{Bar, MOST_BARS};
use crate::library::kinds::minesweeper::Level;
use crate::library::kinds::tictactoe;
use crate::library::{Entry, League, Library, Outcome, Score, first_by};

/// A level at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub league: League,
    pub score: Score,
    /// Of the wins that set a time. The speed is in hundredths of 3BV/s.
    pub best_millis: Option<u32>,
    pub best_speed: Option<u32>,
}

/// All about the level that is chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figures {
    pub card: Card,
    /// The latest wins that set a time, oldest first, and their means.
    pub recent: Vec<Bar>,
    pub recent_millis: Option<u32>,
    pub recent_speed: Option<u32>,
    /// Wins in a row. A win with help neither adds to a streak nor ends it.
    pub streak: u32,
    pub best_streak: u32,
}

impl Card {
    pub fn all(library: &Library) -> Vec<Self> {
        let mut cards = Vec::new();
        for (league, score) in library.carried_scores() {
            Self::new(league, score).insert_into(&mut cards);
        }
        for entry in library.summaries().filter(|entry| entry.is_scored()) {
            let found = cards.iter().position(|card| card.league.contains(entry));
            let index = found.unwrap_or_else(|| {
                Self::new(League::of(entry), Score::default()).insert_into(&mut cards)
            });
            cards[index].count(entry);
        }
        cards
    }

    /// Keeps `cards` in order, and returns the index.
    fn insert_into(self, cards: &mut Vec<Self>) -> usize {
        let index = cards.partition_point(|card| card.place() <= self.place());
        cards.insert(index, self);
        index
    }

    fn new(league: League, score: Score) -> Self {
        Self {
            league,
            score,
            best_millis: None,
            best_speed: None,
        }
    }

    fn count(&mut self, entry: &Entry) {
        self.score.count(entry.summary.outcome);
        if entry.sets_a_time() {
            let millis = entry.summary.millis;
            self.best_millis = Some(self.best_millis.map_or(millis, |best| best.min(millis)));
            self.best_speed = self.best_speed.max(entry.speed());
        }
    }

    /// Minesweeper's levels by source and size, and then tic-tac-toe's.
    fn place(&self) -> (usize, usize) {
        match Level::parse(&self.league.level) {
            Some(level) => (level.source as usize, level.config.mines()),
            None => (
                usize::MAX,
                tictactoe::LEVELS
                    .iter()
                    .take_while(|&&level| level != self.league.level)
                    .count(),
            ),
        }
    }
}

impl Figures {
    pub fn of(league: &League, library: &Library) -> Self {
        let mut card = Card::new(league.clone(), library.carried_score(league));
        let (mut streak, mut best_streak) = (0, 0);
        let mut wins = Vec::new();
        for entry in first_by(library.scored(league).collect(), usize::MAX, |entry| {
            entry.played_at
        }) {
            card.count(entry);
            if entry.sets_a_time() {
                wins.push(entry);
                streak += 1;
                best_streak = best_streak.max(streak);
            } else if entry.summary.outcome == Outcome::Lost {
                streak = 0;
            }
        }
        let recent = &wins[wins.len().saturating_sub(MOST_BARS)..];
        let bar = |entry: &&Entry| {
            let millis = entry.summary.millis;
            Bar {
                date: entry.played_at,
                millis,
                is_best: Some(millis) == card.best_millis,
            }
        };
        Self {
            recent: recent.iter().map(bar).collect(),
            recent_millis: mean(recent.iter().map(|entry| entry.summary.millis).collect()),
            recent_speed: mean(recent.iter().filter_map(|entry| entry.speed()).collect()),
            card,
            streak,
            best_streak,
        }
    }
}

fn mean(values: Vec<u32>) -> Option<u32> {
    let sum: u64 = values.iter().copied().map(u64::from).sum();
    sum.checked_div(values.len() as u64)?.try_into().ok()
}
