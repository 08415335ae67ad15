//! Every game that the visitor has begun, with their settings and bookmarks.
//!
//! Pages read the library freely, because reading touches only memory. They write by asking for a
//! [`Change`], which shows in memory at once. The browser's database is slow, so it catches up
//! afterwards, one [`DatabaseJob`] at a time.
//!
//! Memory holds a summary of every game, but the moves only of those that a page has asked for with
//! [`Change::Load`]. See docs/architecture.md.

pub mod backup;
mod bookmark;
mod catalog;
mod clock;
mod daily;
pub mod database;
mod entry;
#[cfg(test)]
pub mod fake;
mod jobs;
mod journal;
pub mod kinds;
mod merge;
mod prefs;
mod save;
mod score;
mod settings;
mod storage;
#[cfg(test)]
pub mod tests;
mod version_1;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crc::{CRC_64_XZ, Crc, NoTable};
use minesweeper::coach::Progress;

use self::backup::Import;
pub use self::bookmark::{Bookmark, Slot};
use self::catalog::Catalog;
pub use self::clock::ClockReading;
pub use self::daily::{DayResult, Days};
pub use self::entry::{Entry, GameId, Outcome, Revision, Scoring, Summary, Unreadable};
#[cfg(test)]
pub use self::jobs::{DatabaseJob, Done};
use self::journal::Journal;
pub use self::kinds::{Keepable, Kind};
pub use self::prefs::{CellSize, Prefs, Theme};
pub use self::score::{League, Score};
use self::settings::Settings;
pub use self::storage::{KEY_PREFIX, Refused, Storage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Brings these games, with their moves, into memory.
    Load(Vec<GameId>),
    /// Keeps a game. If another tab has played it differently meanwhile, both versions are kept.
    Put(Entry),
    /// Deletes a game that is loaded.
    Delete(GameId),
    /// Brings back a deleted game, beside whatever has been played under its id since.
    Restore(Rc<Entry>),
    /// Changes whether these games count, which needs none of their moves.
    Rescore(Vec<(GameId, Scoring)>),
    Bookmark(Slot, Bookmark),
    Prefs(Prefs),
    Progress(Progress),
    CarryScore(League, Score),
    /// Tells other windows the time on a game's clock.
    Clock(ClockReading),
    /// Remembers, for this tab, where the visitor has left the list of games.
    ListPlace(String),
    /// The visitor has read the report of an import.
    DismissImport,
}

impl Change {
    /// Whether this tab's pages have something new to see at once.
    pub fn is_news(&self) -> bool {
        !matches!(self, Self::Load(_) | Self::Clock(_))
    }
}

pub struct Library {
    /// The summaries of the games in the database.
    catalog: Catalog,
    /// The games that are in memory whole. `None` means that the database gave none that could be
    /// read.
    loaded: HashMap<GameId, Option<Rc<Entry>>>,
    /// What the database has yet to take.
    journal: Journal,
    settings: Settings,
    /// What only this tab sees, such as its bookmarks.
    tab: Settings,
    prefs: Prefs,
    days: Days,
    /// The latest from another window, or from before a reload.
    clock: Option<ClockReading>,
    import: Option<Import>,
    backlog: jobs::Backlog,
    /// Keys whose values are damaged or come from a newer version. They are left as they are.
    unreadable: HashSet<String>,
    list_revision: u32,
}

impl Library {
    /// `local` is the storage that all tabs share, and `session` is this tab's own.
    pub fn open(local: Rc<dyn Storage>, session: Rc<dyn Storage>, date: u64, seed: u64) -> Self {
        let mut library = Self {
            catalog: Catalog::default(),
            loaded: HashMap::new(),
            journal: Journal::new(local.clone(), seed),
            settings: Settings::new(local.clone()),
            tab: Settings::new(session.clone()),
            prefs: Prefs::default(),
            days: Days::default(),
            clock: None,
            import: None,
            backlog: jobs::Backlog::default(),
            unreadable: HashSet::new(),
            list_revision: 0,
        };
        for key in session.keys() {
            library.tab.reread(&key);
        }
        for key in local.keys() {
            library.storage_changed(&key);
        }
        library.migrate_version_1(&*local, date);
        library.load_bookmarked();
        library
    }

    /// A whole game, if it [is loaded](Self::is_loaded) and exists.
    pub fn get(&self, id: GameId) -> Option<&Rc<Entry>> {
        self.loaded.get(&id)?.as_ref()
    }

    /// Whether [`get`](Self::get) knows the answer. The games that bookmarks name are loaded
    /// unasked.
    pub fn is_loaded(&self, id: GameId) -> bool {
        self.loaded.contains_key(&id)
    }

    /// Whether [`summaries`](Self::summaries) has every game yet. A large library takes a moment.
    pub fn is_listed(&self) -> bool {
        self.catalog.is_complete
    }

    /// Every game, in no order. These entries may come without their moves.
    pub fn summaries(&self) -> impl Iterator<Item = &Entry> {
        let saved = self
            .catalog
            .entries()
            .filter(|entry| !self.journal.affects(entry.id));
        let unsaved = self
            .journal
            .game_ids()
            .into_iter()
            .filter_map(|id| self.get(id));
        saved.chain(unsaved.map(Rc::as_ref))
    }

    /// Changes whenever figures worked out from the summaries may have. A move in mid-game does not
    /// change it at once.
    pub fn list_revision(&self) -> u32 {
        self.list_revision
    }

    /// Up to `count` of the `wanted` summaries, the last played first.
    pub fn latest(&self, count: usize, wanted: impl Fn(&Entry) -> bool) -> Vec<&Entry> {
        let games = self.summaries().filter(|entry| wanted(entry));
        first_by(games.collect(), count, |_| 0)
    }

    pub fn has_played(&self, kind: Kind) -> bool {
        self.summaries().any(|entry| entry.kind == kind)
    }

    pub fn prefs(&self) -> Prefs {
        self.prefs
    }

    pub fn days(&self) -> &Days {
        &self.days
    }

    pub fn unreadable_count(&self) -> usize {
        self.unreadable.len()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Load(ids) => return self.load(ids),
            Change::Clock(reading) => return self.publish_clock(reading),
            Change::Put(entry) => self.put(entry),
            Change::Delete(id) => self.delete(id),
            Change::Restore(entry) => self.restore(entry),
            Change::Rescore(games) => self.rescore(games),
            Change::Bookmark(slot, bookmark) => self.set_bookmark(&slot, &bookmark),
            Change::Prefs(prefs) => self.set_prefs(prefs),
            Change::Progress(progress) => self.set_progress(&progress),
            Change::CarryScore(league, score) => self.carry_score(&league, score),
            Change::ListPlace(place) => self.set_list_place(&place),
            Change::DismissImport => {
                _ = self
                    .import
                    .take_if(|import| import.report.percent.is_none())
            }
        }
        self.retry();
    }

    /// Takes in what another tab, of this release or an earlier one, has put in the shared storage
    /// under `key`.
    pub fn storage_changed(&mut self, key: &str) {
        if Journal::is_key(key) {
            self.read_journal(key);
        } else if key == clock::KEY {
            self.read_clock();
        } else if settings::is_key(key) {
            self.settings.reread(key);
            self.setting_changed(key);
        }
    }

    /// Another site on the origin has cleared the shared storage, and with it the copies of any
    /// unsaved games.
    pub fn storage_cleared(&mut self) {
        self.journal.write_copies_again();
    }

    fn put(&mut self, entry: Entry) {
        let entry = Rc::new(entry);
        let earlier = self.get(entry.id).cloned();
        self.journal.write(entry.clone(), earlier);
        self.show_unsaved(entry);
    }

    fn restore(&mut self, entry: Rc<Entry>) {
        self.journal.write(entry.clone(), None);
        self.show_if_later(entry);
    }

    fn read_journal(&mut self, key: &str) {
        match self.journal.read(key) {
            Ok(Some(entry)) => self.show_if_later(entry),
            Ok(None) => {}
            Err(Unreadable) => _ = self.unreadable.insert(key.to_owned()),
        }
    }

    /// Shows a copy of a game from elsewhere, unless ours is further on. Saving will merge the two,
    /// and what it writes is then shown.
    fn show_if_later(&mut self, entry: Rc<Entry>) {
        if self
            .get(entry.id)
            .is_none_or(|ours| entry.game_code.is_some() && entry.supersedes(ours))
        {
            self.show_unsaved(entry);
        }
    }

    fn show_unsaved(&mut self, entry: Rc<Entry>) {
        self.days.note(&entry);
        self.set_loaded(entry.id, Some(entry));
    }

    fn set_loaded(&mut self, id: GameId, entry: Option<Rc<Entry>>) {
        let result = |entry: &Rc<Entry>| (entry.summary.outcome, entry.summary.scoring);
        let is_news = self.get(id).map(result) != entry.as_ref().map(result);
        self.loaded.insert(id, entry);
        if is_news && self.journal.affects(id) {
            self.list_revision += 1;
        }
    }

    fn delete(&mut self, id: GameId) {
        if let Some(entry) = self.get(id).cloned() {
            self.journal.delete(entry);
            self.set_loaded(id, None);
        }
    }

    fn rescore(&mut self, games: Vec<(GameId, Scoring)>) {
        for (id, scoring) in games {
            match self.get(id) {
                Some(entry) => self.put(entry.rescored(scoring)),
                None => self.journal.rescore(id, scoring),
            }
        }
    }
}

/// The `count` entries with the lowest `key`, in order. Of equal ones, the last played comes first.
pub fn first_by(entries: Vec<&Entry>, count: usize, key: impl Fn(&Entry) -> u64) -> Vec<&Entry> {
    let place = |(index, entry): (usize, &&Entry)| {
        (key(entry), u64::MAX - entry.played_at, entry.id, index)
    };
    let mut places: Vec<_> = entries.iter().enumerate().map(place).collect();
    if count < places.len() {
        places.select_nth_unstable(count);
        places.truncate(count);
    }
    places.sort_unstable();
    places
        .into_iter()
        .map(|(.., index)| entries[index])
        .collect()
}

/// An id that is the same for the same text, in every browser and every release.
pub fn fingerprint(text: &str) -> GameId {
    GameId(Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(text.as_bytes()))
}
