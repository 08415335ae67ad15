//! The games on show. Only these have their moves read from the database.

use std::rc::Rc;

use strum::{EnumString, IntoStaticStr};

use crate::library::kinds::minesweeper::Level;
use crate::library::{Entry, GameId, Kind, League, Library, Outcome, first_by};
use crate::store::Env;

/// How many games the list grows by.
const PAGE: usize = 50;
/// The latest openings stay in the list, because the player may well come back to one.
const OPENINGS_SHOWN: usize = 5;
const MOST_OPENING_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Sort {
    #[default]
    Date,
    Time,
    Speed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub sort: Sort,
    pub limit: usize,
    pub shows_openings: bool,
    /// `None` until the first games have loaded.
    pub games: Option<Vec<Rc<Entry>>>,
    /// How many games lie beyond the limit, and how many abandoned openings are folded away.
    pub more: usize,
    pub folded: usize,
    /// Whether there is a time to sort by.
    pub has_times: bool,
    /// The games to show, which may still be loading. `None` if they have to be chosen again.
    ids: Option<Vec<GameId>>,
}

impl Default for List {
    fn default() -> Self {
        Self {
            sort: Sort::Date,
            limit: PAGE,
            shows_openings: false,
            games: None,
            more: 0,
            folded: 0,
            has_times: false,
            ids: None,
        }
    }
}

impl List {
    pub(super) fn start_over(&mut self, sort: Sort) {
        self.sort = sort;
        self.limit = PAGE;
        self.invalidate();
    }

    pub(super) fn show_more(&mut self) {
        self.limit += PAGE;
        self.invalidate();
    }

    pub(super) fn show_openings(&mut self) {
        self.shows_openings = true;
        self.invalidate();
    }

    pub(super) fn invalidate(&mut self) {
        self.ids = None;
    }

    /// The rows change all at once, when the last of their games has loaded.
    pub(super) fn read(&mut self, league: Option<&League>, env: &mut Env) {
        let library = env.library;
        let ids = self
            .ids
            .take()
            .unwrap_or_else(|| self.choose(league, library));
        if env.load(ids.iter().copied()) {
            self.games = Some(
                ids.iter()
                    .filter_map(|&id| library.get(id).cloned())
                    .collect(),
            );
        }
        self.ids = Some(ids);
    }

    fn choose(&mut self, league: Option<&League>, library: &Library) -> Vec<GameId> {
        let wanted = library
            .summaries()
            .filter(|entry| league.is_none_or(|league| league.contains(entry)));
        let (openings, mut games): (Vec<_>, Vec<_>) =
            wanted.partition(|entry| !self.shows_openings && is_opening(entry));
        self.folded = openings.len().saturating_sub(OPENINGS_SHOWN);
        games.extend(first_by(openings, OPENINGS_SHOWN, |_| 0));
        self.more = games.len().saturating_sub(self.limit);
        self.has_times = games.iter().any(|entry| is_timed_win(entry));
        first_by(games, self.limit, |entry| self.sort.key(entry))
            .into_iter()
            .map(|entry| entry.id)
            .collect()
    }
}

impl Sort {
    pub const ALL: [Self; 3] = [Self::Date, Self::Time, Self::Speed];

    /// Lower comes first. By time or speed, the wins that set a time come first, then other wins,
    /// and then the rest.
    fn key(self, entry: &Entry) -> u64 {
        let figure = match self {
            Self::Date => return 0,
            _ if !is_timed_win(entry) => return u64::MAX,
            Self::Time => entry.summary.millis,
            Self::Speed => u32::MAX - entry.speed().unwrap_or(0),
        };
        let group = if entry.sets_a_time() {
            0
        } else {
            1 << u32::BITS
        };
        group + u64::from(figure)
    }
}

fn is_timed_win(entry: &Entry) -> bool {
    entry.kind.is_timed() && entry.summary.outcome == Outcome::Won
}

/// A move or two on a random board, which fast players leave by the dozen.
fn is_opening(entry: &Entry) -> bool {
    entry.kind == Kind::Minesweeper
        && !entry.is_finished()
        && entry.summary.moves <= MOST_OPENING_MOVES
        && Level::parse(&entry.summary.level).is_some_and(|level| level.source.is_random())
}
