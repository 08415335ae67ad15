//! Everything that the page of kept games knows and decides.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use derive_more::From;

use crate::library::backup::{self, BackupError};
use crate::library::{Change, Entry, GameId, Kind, League, Library, Score, Scoring};
use crate::store::{self, Effect, Env, Event, Query};

/// How many games the list grows by.
const PAGE: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub filter: Option<Kind>,
    /// The games on show, the last played first.
    pub games: Vec<Rc<Entry>>,
    /// How many more there are under the filter.
    pub more: usize,
    /// While their dialog is open.
    pub scores: Option<Vec<(League, Score)>>,
    /// What can be taken back, latest last.
    pub undos: Vec<Undo>,
    pub import: Option<Result<Imported, ImportError>>,
    limit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Undo {
    Delete(Rc<Entry>),
    Reset { league: League, carried: Score, games: Vec<(GameId, Scoring)> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Games that are now in the storage.
    pub saved: usize,
    /// Games that it had no room for.
    pub unsaved: usize,
    pub bad_lines: Vec<usize>,
    games: Vec<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the browser could not read the file")]
    Unreadable,
    #[error(transparent)]
    Backup(#[from] BackupError),
}

#[derive(Clone, Debug, From)]
pub enum Msg {
    Filter(Option<Kind>),
    ShowMore,
    Delete(GameId),
    ShowScores,
    CloseScores,
    ResetScore(League),
    Undo,
    Export,
    /// `None` if the browser could not read the file.
    Import(Option<Vec<u8>>),
    DismissImport,
    #[from]
    Event(Event),
}

impl store::State for State {
    type Msg = Msg;

    fn open(_: Query, env: &mut Env) -> Self {
        let mut state = Self {
            filter: None,
            games: Vec::new(),
            more: 0,
            scores: None,
            undos: Vec::new(),
            import: None,
            limit: PAGE,
        };
        state.read(env.library);
        state
    }

    fn update(&mut self, msg: Msg, env: &mut Env) {
        match msg {
            Msg::Filter(filter) => {
                self.filter = filter;
                self.limit = PAGE;
                self.read(env.library);
            }
            Msg::ShowMore => {
                self.limit += PAGE;
                self.read(env.library);
            }
            Msg::Delete(id) => {
                if let Some(entry) = env.library.get(id) {
                    self.undos.push(Undo::Delete(entry.clone()));
                    env.keep(Change::Delete(id));
                }
            }
            Msg::ShowScores => self.scores = Some(env.library.scores()),
            Msg::CloseScores => self.scores = None,
            Msg::ResetScore(league) => self.reset(league, env),
            Msg::Undo => self.undo(env),
            Msg::Export => {
                let bytes = backup::write(env.library).into_bytes();
                env.request(Effect::Download { name: "game-world-backup.txt", bytes });
            }
            Msg::Import(bytes) => self.import = Some(import(bytes, env)),
            Msg::DismissImport => self.import = None,
            Msg::Event(Event::Library) => self.read(env.library),
            Msg::Event(Event::Address(_) | Event::Visible(_) | Event::Time) => {}
        }
    }
}

impl State {
    fn read(&mut self, library: &Library) {
        let is_wanted = |entry: &Entry| self.filter.is_none_or(|kind| kind == entry.kind);
        self.games = library.latest(self.limit, is_wanted);
        self.more = library.entries().filter(|entry| is_wanted(entry)).count() - self.games.len();
        if self.scores.is_some() {
            self.scores = Some(library.scores());
        }
        if let Some(Ok(imported)) = &mut self.import {
            let kept = imported.games.iter().filter(|&&id| library.get(id).is_some());
            imported.unsaved = kept.clone().filter(|&&id| !library.is_saved(id)).count();
            imported.saved = kept.count() - imported.unsaved;
        }
    }

    /// The games stay, and only stop counting.
    fn reset(&mut self, league: League, env: &mut Env) {
        let games: Vec<_> = env.library.scored(&league).map(|entry| (entry.id, entry.summary.scoring)).collect();
        let carried = env.library.carried_score(&league);
        set_scoring(games.iter().map(|&(id, _)| (id, Scoring::Unscored)), env);
        env.keep(Change::CarryScore(league.clone(), Score::default()));
        self.undos.push(Undo::Reset { league, carried, games });
    }

    fn undo(&mut self, env: &mut Env) {
        match self.undos.pop() {
            Some(Undo::Delete(entry)) => env.keep(Change::Put(vec![Entry::clone(&entry)])),
            Some(Undo::Reset { league, carried, games }) => {
                set_scoring(games.into_iter(), env);
                env.keep(Change::CarryScore(league, carried));
            }
            None => {}
        }
    }
}

fn set_scoring(games: impl Iterator<Item = (GameId, Scoring)>, env: &mut Env) {
    let rescored = games.filter_map(|(id, scoring)| {
        let mut entry = env.library.get(id)?.revised();
        entry.summary.scoring = scoring;
        Some(entry)
    });
    env.keep(Change::Put(rescored.collect()));
}

/// The counts are filled in once the library has had its say.
fn import(bytes: Option<Vec<u8>>, env: &mut Env) -> Result<Imported, ImportError> {
    let import = backup::read(&bytes.ok_or(ImportError::Unreadable)?, env.library)?;
    let games = import.games.iter().map(|entry| entry.id).collect();
    let imported = Imported { saved: 0, unsaved: 0, bad_lines: import.bad_lines.clone(), games };
    for change in import.changes() {
        env.keep(change);
    }
    env.keep(Change::Tidy(env.date));
    Ok(imported)
}
