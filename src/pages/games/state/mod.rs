//! Everything that Your games knows and decides.

mod calendar;
pub mod chart;
mod figures;
mod list;
mod losses;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use derive_more::From;
use workers::JudgeLosses;

pub use self::calendar::Calendar;
pub use self::figures::{Card, Figures};
pub use self::list::{List, Sort};
pub use self::losses::{LossCauses, Losses};
use crate::library::backup::Report;
use crate::library::kinds::minesweeper::Level;
use crate::library::kinds::tictactoe;
use crate::library::{Change, Entry, GameId, Kind, League, Score, Scoring};
use crate::store::{self, Address, Effect, Env, Event, Instant, Query, Reply};

pub const PATH: &str = "/games";
pub const LEVEL: &str = "level";
const SORT: &str = "sort";
/// These are in the place that a tab remembers, and never in the address.
const LIMIT: &str = "limit";
const OPENINGS: &str = "openings";
const OPENED: &str = "opened";
const TOTAL: &str = "total";

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The level that the page is narrowed to.
    pub league: Option<League>,
    /// One for each level that has a score.
    pub cards: Vec<Card>,
    /// Of the chosen level.
    pub figures: Option<Figures>,
    pub losses: Losses,
    pub calendar: Calendar,
    pub list: List,
    /// How many games there are. `None` until they have been counted.
    pub total: Option<usize>,
    /// The game that the visitor has come back from.
    pub opened: Option<GameId>,
    /// What can be taken back, latest last.
    pub undos: Vec<Undo>,
    pub import: Option<Report>,
    pub cannot_read: bool,
    /// The library's revision that all this was worked out from.
    counted_at: Option<u32>,
    midnight: Instant,
    address: Address,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Undo {
    Delete(Rc<Entry>),
    Reset {
        league: League,
        carried: Score,
        games: Vec<(GameId, Scoring)>,
    },
}

#[derive(Clone, Debug, From)]
pub enum Msg {
    Choose(Option<League>),
    Sort(Sort),
    ShowMore,
    ShowOpenings,
    EarlierMonth,
    LaterMonth,
    /// The visitor is leaving to look at this game.
    Open(GameId),
    Delete(GameId),
    ResetScore,
    Undo,
    Export,
    DismissImport,
    Judged(Reply<JudgeLosses>),
    #[from]
    Event(Event),
}

impl store::State for State {
    type Msg = Msg;

    fn open(query: Query, env: &mut Env) -> Self {
        let mut state = Self {
            league: None,
            cards: Vec::new(),
            figures: None,
            losses: Losses::default(),
            calendar: Calendar::new(env.today()),
            list: List::default(),
            total: None,
            opened: None,
            undos: Vec::new(),
            import: None,
            cannot_read: false,
            counted_at: None,
            midnight: env.next_midnight(),
            address: Address::default(),
        };
        let link = state.address.read(&query).unwrap_or_default();
        state.follow_link(&link);
        state.return_to_place(&link, env);
        state.read(env);
        state
    }

    fn update(&mut self, msg: Msg, env: &mut Env) {
        match msg {
            Msg::Choose(league) => self.narrow(league, Sort::Date),
            Msg::Sort(sort) => self.narrow(self.league.clone(), sort),
            Msg::ShowMore => self.list.show_more(),
            Msg::ShowOpenings => self.list.show_openings(),
            Msg::EarlierMonth => self.calendar.go_back(),
            Msg::LaterMonth => self.calendar.go_forward(),
            Msg::Open(id) => env.change_library(Change::ListPlace(self.place(id).to_string())),
            Msg::Delete(id) => {
                if let Some(entry) = env.library.get(id) {
                    self.undos.push(Undo::Delete(entry.clone()));
                    env.change_library(Change::Delete(id));
                }
            }
            Msg::ResetScore => self.reset_score(env),
            Msg::Undo => self.undo(env),
            Msg::Export => env.request(Effect::Export),
            Msg::DismissImport => env.change_library(Change::DismissImport),
            Msg::Judged(reply) => self.losses.verdicts.receive(reply),
            Msg::Event(Event::Address(query)) => {
                if let Some(link) = self.address.read(&query) {
                    self.follow_link(&link);
                }
            }
            Msg::Event(Event::Library | Event::Visible(_) | Event::Time) => {}
        }
        self.read(env);
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.midnight)
    }
}

impl State {
    /// Brings the page up to date with the library.
    fn read(&mut self, env: &mut Env) {
        let library = env.library;
        self.import = library.import_report().cloned();
        self.cannot_read = library.cannot_read();
        self.calendar.read(library.days(), env.today());
        self.midnight = env.next_midnight();

        // Counting again after each piece of a long import would make it slower and slower.
        let is_changing =
            !library.is_listed() || library.is_importing() && self.counted_at.is_some();
        if !is_changing && self.counted_at != Some(library.list_revision()) {
            self.counted_at = Some(library.list_revision());
            self.total = Some(library.summaries().count());
            self.cards = Card::all(library);
            self.figures = self
                .league
                .as_ref()
                .map(|league| Figures::of(league, library));
            self.losses.choose(self.league.as_ref(), library);
            self.list.invalidate();
        }
        if library.is_listed() {
            self.list.read(self.league.as_ref(), env);
            self.losses.read(env);
        }
        self.address.write(self.query(), env);
    }

    fn narrow(&mut self, league: Option<League>, sort: Sort) {
        if league != self.league {
            self.league = league;
            self.counted_at = None;
        }
        self.list.start_over(sort);
        self.opened = None;
    }

    fn follow_link(&mut self, link: &Query) {
        let sort = link.get(SORT).and_then(|sort| sort.parse().ok());
        self.narrow(
            link.get(LEVEL).and_then(league_of),
            sort.unwrap_or_default(),
        );
    }

    fn query(&self) -> Query {
        let mut query = Query::default();
        if let Some(league) = &self.league {
            query = query.with(LEVEL, &league.level);
        }
        if self.list.sort != Sort::default() {
            query = query.with(SORT, <&str>::from(self.list.sort));
        }
        query
    }

    fn place(&self, opened: GameId) -> Query {
        let place = self
            .query()
            .with(LIMIT, self.list.limit)
            .with(OPENINGS, self.list.shows_openings);
        place
            .with(OPENED, opened)
            .with(TOTAL, self.total.unwrap_or(0))
    }

    /// Goes back to where a game was opened from, by the Back button or by a plain link. If a game
    /// has been begun since, the top of the list is the better place.
    fn return_to_place(&mut self, link: &Query, env: &mut Env) {
        let place = Query::parse(env.library.list_place());
        let Some(opened) = place.get(OPENED).and_then(|id| id.parse().ok()) else {
            return;
        };
        env.change_library(Change::ListPlace(String::new()));
        let has_same_games = place.get(TOTAL) == Some(&env.library.summaries().count().to_string());
        let is_same_view = [LEVEL, SORT]
            .into_iter()
            .all(|name| link.get(name) == place.get(name));
        if has_same_games && (link.is_empty() || is_same_view) {
            self.follow_link(&place);
            self.list.limit = place
                .get(LIMIT)
                .and_then(|limit| limit.parse().ok())
                .unwrap_or(self.list.limit);
            self.list.shows_openings = place.get(OPENINGS) == Some("true");
            self.opened = Some(opened);
        }
    }

    /// The games stay, and only stop counting.
    fn reset_score(&mut self, env: &mut Env) {
        let Some(league) = self.league.clone() else {
            return;
        };
        let games: Vec<_> = env
            .library
            .scored(&league)
            .map(|entry| (entry.id, entry.summary.scoring))
            .collect();
        let carried = env.library.carried_score(&league);
        env.change_library(Change::Rescore(
            games
                .iter()
                .map(|&(id, _)| (id, Scoring::Unscored))
                .collect(),
        ));
        env.change_library(Change::CarryScore(league.clone(), Score::default()));
        self.undos.push(Undo::Reset {
            league,
            carried,
            games,
        });
    }

    fn undo(&mut self, env: &mut Env) {
        match self.undos.pop() {
            Some(Undo::Delete(entry)) => env.change_library(Change::Restore(entry)),
            Some(Undo::Reset {
                league,
                carried,
                games,
            }) => {
                env.change_library(Change::Rescore(games));
                env.change_library(Change::CarryScore(league, carried));
            }
            None => {}
        }
    }
}

/// The two games spell their levels differently, so a level names its game too.
fn league_of(level: &str) -> Option<League> {
    match Level::parse(level) {
        Some(level) => Some(level.league()),
        None => tictactoe::LEVELS.contains(&level).then(|| League {
            kind: Kind::TicTacToe,
            level: level.into(),
        }),
    }
}
