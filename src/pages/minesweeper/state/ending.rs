//! How a game ended, and where that leaves the player.

use minesweeper::formats::write_game;
use minesweeper::solver::Judgement;
use minesweeper::{Finish, Game, Mode, MoveKind, Phase, Stats};
use workers::ReviewGame;

use crate::library::{Entry, Kind, League, Library, Outcome};
use crate::store::{Session, Task};

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub is_loss: bool,
    pub millis: u32,
    pub stats: Option<Stats>,
    pub had_help: bool,
    pub by_chord: bool,
    /// After a loss, whether the last dig had to be made.
    pub review: Task<ReviewGame>,
    /// Of a race.
    pub finish: Option<Finish>,
    /// Of a win that sets a time. This and the fields below come from the library, once the result
    /// is on show.
    pub placing: Option<Placing>,
    /// Of a daily game that counts.
    pub streak: Option<Streak>,
    /// A daily game that was not the first on its own day.
    pub is_late: bool,
    /// A loss by someone who has yet to win.
    pub offers_lessons: bool,
    /// The library's revision that they were counted from.
    ranked_at: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// After a win, the days up to this one. After a loss, the days of the streak that it has
    /// ended.
    pub days: u32,
    pub best: u32,
}

/// A time among all the times of its category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1.
    pub rank: u32,
    pub of: u32,
    pub millis_behind_best: u32,
}

impl Placing {
    fn of(entry: &Entry, library: &Library) -> Self {
        let league = League::of(entry);
        let mut placing = Self {
            rank: 1,
            of: 1,
            millis_behind_best: 0,
        };
        for other in library
            .scored(&league)
            .filter(|other| other.id != entry.id && other.sets_a_time())
        {
            placing.of += 1;
            if other.rank() <= entry.rank() {
                placing.rank += 1;
                placing.millis_behind_best = placing
                    .millis_behind_best
                    .max(entry.summary.millis - other.summary.millis);
            }
        }
        placing
    }
}

impl Ending {
    pub(super) fn new(game: &Game) -> Self {
        let is_loss = game.phase() == Phase::Lost;
        let last_dig = || ReviewGame {
            game_code: write_game(game),
            skip: game.moves().len().saturating_sub(1),
        };
        Self {
            is_loss,
            millis: game.elapsed(),
            stats: game.stats(),
            had_help: game.had_help(),
            by_chord: game
                .moves()
                .last()
                .is_some_and(|last| last.kind == MoveKind::Chord),
            review: if is_loss {
                Task::new(last_dig())
            } else {
                Task::default()
            },
            finish: game.finish(),
            placing: None,
            streak: None,
            is_late: false,
            offers_lessons: false,
            ranked_at: None,
        }
    }

    /// Fills in what comes from the library, unless that is as it was the last time.
    pub(super) fn rank(&mut self, session: &Session<Game>, library: &Library) {
        if self.ranked_at.replace(library.list_revision()) == Some(library.list_revision()) {
            return;
        }
        let game = session.game();
        let can_be_placed = game.mode() != Mode::Known && library.is_listed();
        let timed_win = session
            .entry()
            .filter(|entry| can_be_placed && entry.sets_a_time());
        self.placing = timed_win.map(|entry| Placing::of(entry, library));

        let counted_day = game
            .day()
            .filter(|_| session.entry().is_some_and(Entry::is_scored));
        self.streak = counted_day.map(|day| {
            let last_won = if self.is_loss {
                day.previous()
            } else {
                Some(day)
            };
            let days = last_won.map_or(0, |day| library.days().streak_on(day));
            Streak {
                days,
                best: library.days().best_streak(),
            }
        });
        self.is_late = game.day().is_some() && counted_day.is_none();
        self.offers_lessons = self.is_loss && !library.summaries().any(is_win);
    }

    /// The judgement of a loss's last dig, once the solver has answered.
    pub fn fatal_dig(&self) -> Option<Judgement> {
        self.review.output()?.first().copied()
    }
}

fn is_win(entry: &Entry) -> bool {
    entry.kind == Kind::Minesweeper && entry.summary.outcome == Outcome::Won
}
