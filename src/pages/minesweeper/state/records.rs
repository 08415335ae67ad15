//! One category's records, worked out from the library.

use minesweeper::records::{self, Category, Record, Standing};

use crate::library::kinds::minesweeper::Level;
use crate::library::{Entry, GameId, Kind, League, Library, Outcome, Scoring};

#[derive(Debug, PartialEq, Eq)]
pub struct Records {
    pub category: Category,
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub longest_streak: u32,
    /// Fastest first.
    pub best: Vec<BestTime>,
    /// Every unaided win, oldest first.
    pub times: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestTime {
    pub millis: u32,
    pub bbbv: u32,
    pub date: u64,
    /// `None` if the moves are not kept.
    pub replay: Option<GameId>,
}

impl Records {
    pub fn read(category: Category, library: &Library) -> Self {
        let league = League { kind: Kind::Minesweeper, level: Level::from(category).to_string() };
        let mut entries = library.latest(usize::MAX, |entry| league.counts(entry));
        entries.reverse();
        let records: Vec<Record> = entries.iter().map(|entry| record(entry, category)).collect();

        let Standing { played, won, streak, longest_streak, best, times } = Standing::new(&records, category);
        let best_time = |best: &Record| {
            let entry = records.element_offset(best).map(|index| &entries[index]);
            let replay = entry.filter(|entry| entry.code.is_some()).map(|entry| entry.id);
            BestTime { millis: best.millis, bbbv: best.bbbv, date: best.finished_at, replay }
        };
        Self { category, played, won, streak, longest_streak, best: best.into_iter().map(best_time).collect(), times }
    }
}

fn record(entry: &Entry, category: Category) -> Record {
    let summary = &entry.summary;
    let outcome = match (summary.outcome, summary.scoring) {
        (Outcome::Won, Scoring::Ranked) => records::Outcome::Won,
        (Outcome::Won, _) => records::Outcome::WonAssisted,
        _ => records::Outcome::Lost,
    };
    Record {
        finished_at: entry.played_at,
        category,
        outcome,
        millis: summary.millis,
        bbbv: summary.difficulty,
        replay: None,
    }
}
