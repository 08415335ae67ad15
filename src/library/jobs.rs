//! Keeping memory and the database in step.
//!
//! The library never waits. Its owner takes the [`next_job`](Library::next_job), runs it on the
//! database, and hands the result to [`finish`](Library::finish). Only one job is out at a time,
//! and pages go on changing the library meanwhile.

use std::collections::HashSet;
use std::rc::Rc;

use super::database::{Access, DAYS, Database, GameRow, PAGE, Row, SETTING, Transaction};
use super::save::{JobOutput, Save};
use super::{Days, GameId, Library, Refused};

/// The first page of a visit waits for this many pages of summaries, which is all of them for most
/// players.
const FIRST_PAGES: usize = 2;
/// The rest come this many at a time, so that reading them never holds up a move for long.
const PAGES_AT_A_TIME: usize = 16;
const MOST_ROWS_AT_A_TIME: usize = 200;

#[derive(Clone, Debug)]
pub enum DatabaseJob {
    /// Reads the settings, the days and the first summaries.
    Start,
    Read(Vec<String>),
    /// Reads the pages of summaries that follow this key.
    List(String),
    Save(Save),
    Import(Save),
}

pub struct Done {
    job: DatabaseJob,
    result: Result<JobOutput, Refused>,
}

/// How far memory and the database are from agreeing.
#[derive(Default)]
pub struct Backlog {
    has_started: bool,
    /// The keys of the rows that are to be read.
    wanted: HashSet<String>,
    /// The keys of those that the job in hand is reading.
    reading: Vec<String>,
    /// What the database is known to have. Ours are saved whenever they differ.
    saved_days: Days,
    cannot_read: bool,
    was_save_refused: bool,
    /// After a refusal, the next attempt to save waits for something to happen.
    is_waiting: bool,
}

impl DatabaseJob {
    pub async fn run(self, database: &impl Database) -> Done {
        let result = match &self {
            Self::Save(save) | Self::Import(save) => save.run(database).await,
            Self::Start => read_first_rows(database).await.map(JobOutput::of_reading),
            Self::Read(keys) => read_rows(database, keys).await.map(JobOutput::of_reading),
            Self::List(after) => read_pages(database, after).await.map(JobOutput::of_reading),
        };
        Done { job: self, result }
    }
}

async fn read_first_rows(database: &impl Database) -> Result<Vec<Row>, Refused> {
    let transaction = database.begin(Access::Read).await?;
    let mut rows = transaction.scan(SETTING, "", usize::MAX).await?;
    rows.extend(transaction.get(&[DAYS.to_owned()]).await?);
    rows.extend(transaction.scan(PAGE, "", FIRST_PAGES).await?);
    Ok(rows)
}

async fn read_rows(database: &impl Database, keys: &[String]) -> Result<Vec<Row>, Refused> {
    database.begin(Access::Read).await?.get(keys).await
}

async fn read_pages(database: &impl Database, after: &str) -> Result<Vec<Row>, Refused> {
    database
        .begin(Access::Read)
        .await?
        .scan(PAGE, after, PAGES_AT_A_TIME)
        .await
}

impl Done {
    /// The keys to pass to [`Library::database_changed`] in every other tab.
    pub fn changed_keys(&self) -> &[String] {
        self.result.as_ref().map_or(&[], |saved| &saved.changed)
    }
}

impl Library {
    /// Whether the first page can open: the settings have come, and so have the games that were on
    /// show.
    pub fn is_ready(&self) -> bool {
        self.backlog.has_started
            && self.backlog.wanted.is_empty()
            && self.backlog.reading.is_empty()
    }

    /// Whether the database has refused changes to games, which might be lost with this page.
    pub fn cannot_save(&self) -> bool {
        self.backlog.was_save_refused && !self.journal.is_empty()
    }

    /// Whether the database may hold games that are missing here.
    pub fn cannot_read(&self) -> bool {
        self.backlog.cannot_read
    }

    pub fn saved_count(&self) -> usize {
        self.catalog.len()
    }

    /// What a page is waiting for comes first, and an import last.
    pub fn next_job(&mut self) -> Option<DatabaseJob> {
        if !self.backlog.has_started {
            Some(DatabaseJob::Start)
        } else if !self.backlog.wanted.is_empty() {
            self.backlog.reading = self
                .backlog
                .wanted
                .extract_if(|_| true)
                .take(MOST_ROWS_AT_A_TIME)
                .collect();
            Some(DatabaseJob::Read(self.backlog.reading.clone()))
        } else if !self.catalog.is_complete {
            Some(DatabaseJob::List(self.catalog.read_up_to.clone()))
        } else if let Some(save) = self.next_save() {
            Some(DatabaseJob::Save(save))
        } else {
            self.next_import().map(DatabaseJob::Import)
        }
    }

    /// Takes a job's result, and says whether pages should look at the library again.
    pub fn finish(&mut self, Done { job, result }: Done) -> bool {
        let is_refused = result.is_err();
        let JobOutput { rows, fates, .. } = result.unwrap_or_default();
        match &job {
            DatabaseJob::Start => self.finish_listing(&rows, FIRST_PAGES, is_refused),
            DatabaseJob::List(_) => self.finish_listing(&rows, PAGES_AT_A_TIME, is_refused),
            DatabaseJob::Read(keys) => self.finish_reading(keys, is_refused),
            DatabaseJob::Save(save) => self.finish_saving(save, is_refused),
            DatabaseJob::Import(save) => self.finish_importing(&save.batch, &fates, is_refused),
        }
        for (key, text) in rows {
            self.take_row(key, text);
        }
        !matches!(job, DatabaseJob::List(_)) || self.catalog.is_complete
    }

    /// Takes in that another tab has written the rows under `keys`.
    pub fn database_changed<'a>(&mut self, keys: impl Iterator<Item = &'a str>) {
        for key in keys {
            let is_being_read = self.backlog.reading.iter().any(|reading| reading == key);
            if is_being_read || GameId::from_key(key).is_none_or(|id| self.is_loaded(id)) {
                self.backlog.wanted.insert(key.to_owned());
            }
        }
    }

    /// Reads everything again, after a time in which news could not arrive.
    pub fn reread(&mut self) {
        for key in self.settings.storage().keys() {
            self.storage_changed(&key);
        }
        self.backlog
            .wanted
            .extend(self.loaded.keys().map(|id| id.key()));
        self.backlog.has_started = false;
        self.backlog.cannot_read = false;
    }

    /// The visitor is back, and may have been away to make room.
    pub fn refocus(&mut self) {
        self.retry();
        if self.cannot_read() {
            self.reread();
        }
    }

    /// Offers the database once more whatever it has refused.
    pub(super) fn retry(&mut self) {
        self.backlog.is_waiting = false;
    }

    pub(super) fn load(&mut self, ids: Vec<GameId>) {
        for id in ids {
            if !self.is_loaded(id) && !self.backlog.reading.contains(&id.key()) {
                self.backlog.wanted.insert(id.key());
            }
        }
    }

    fn next_save(&self) -> Option<Save> {
        // The database may have the only copy of a setting, which must be read before it is
        // replaced.
        let settings = if self.cannot_read() {
            Vec::new()
        } else {
            self.settings.unsaved_rows()
        };
        let days = (self.days != self.backlog.saved_days).then(|| self.days.clone());
        let has_changes = !self.journal.is_empty() || !settings.is_empty() || days.is_some();
        (has_changes && !self.backlog.is_waiting).then(|| Save {
            batch: self.journal.next_batch(),
            settings,
            days,
        })
    }

    fn finish_listing(&mut self, rows: &[Row], asked_for: usize, is_refused: bool) {
        let pages: Vec<&String> = rows
            .iter()
            .map(|(key, _)| key)
            .filter(|key| key.starts_with(PAGE))
            .collect();
        self.catalog.read_up_to = pages.last().map(|&key| key.clone()).unwrap_or_default();
        self.catalog.is_complete = pages.len() < asked_for;
        self.backlog.has_started = true;
        self.backlog.cannot_read |= is_refused;
        self.list_revision += 1;
    }

    fn finish_reading(&mut self, keys: &[String], is_refused: bool) {
        // They count as loaded even after a refusal, so that no page waits for ever.
        for id in keys.iter().filter_map(|key| GameId::from_key(key)) {
            self.loaded.entry(id).or_default();
        }
        self.backlog.reading.clear();
        self.backlog.cannot_read |= is_refused;
    }

    fn finish_saving(&mut self, save: &Save, is_refused: bool) {
        self.backlog.was_save_refused = is_refused;
        self.backlog.is_waiting = is_refused;
        if !is_refused {
            self.journal.committed(&save.batch);
            if self.backlog.cannot_read && !save.batch.games.is_empty() {
                self.reread();
            }
        }
    }

    fn take_row(&mut self, key: String, text: Option<String>) {
        if let Some(id) = GameId::from_key(&key) {
            self.take_game(id, text);
            return;
        }
        let Some(text) = text else { return };
        if let Some(name) = key.strip_prefix(SETTING) {
            self.take_setting(name, text);
        } else if key == DAYS {
            self.backlog.saved_days = Days::parse(&text);
            let ours = std::mem::replace(&mut self.days, self.backlog.saved_days.clone());
            self.days.merge(&ours);
        } else if key.starts_with(PAGE) {
            self.catalog.set_page(&key, &text);
            self.list_revision += 1;
        }
    }

    /// A game with unsaved changes stays as it is. Saving them will bring its row again.
    fn take_game(&mut self, id: GameId, text: Option<String>) {
        if !self.is_loaded(id) || self.journal.affects(id) {
            return;
        }
        let row = text
            .map(|text| GameRow::parse(id, &text))
            .transpose()
            .unwrap_or_else(|_| {
                self.unreadable.insert(id.key());
                None
            });
        let entry = row.map(|row| row.entry);
        if self.get(id).map(Rc::as_ref) != entry.as_ref() {
            self.set_loaded(id, entry.map(Rc::new));
        }
    }
}
