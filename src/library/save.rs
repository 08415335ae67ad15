//! One transaction that writes to the database. It merges each game with what is there, because
//! another tab may have got there first, and it keeps the pages of summaries in step with the
//! games.

use std::collections::{HashMap, HashSet};

use super::catalog::{self, GAMES_ON_A_PAGE};
use super::database::{
    Access, DAMAGED, DAYS, Database, GameRow, LAST_PAGE, Row, Transaction, page_key,
};
use super::journal::{Batch, Unsaved};
use super::merge::merge;
use super::{Days, Entry, GameId, Refused};

#[derive(Clone, Debug, Default)]
pub struct Save {
    pub batch: Batch,
    pub settings: Vec<Row>,
    pub days: Option<Days>,
}

/// What became of a game that was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    New,
    /// The database had less of it.
    Mended,
    AlreadyHere,
}

#[derive(Debug, Default)]
pub struct JobOutput {
    /// Every row that was looked at, as it now stands.
    pub rows: Vec<Row>,
    /// The keys of those that were written.
    pub changed: Vec<String>,
    /// One for each game of the batch.
    pub fates: Vec<Fate>,
}

impl JobOutput {
    pub fn of_reading(rows: Vec<Row>) -> Self {
        Self {
            rows,
            ..Self::default()
        }
    }
}

impl Save {
    pub async fn run(&self, database: &impl Database) -> Result<JobOutput, Refused> {
        let Batch {
            games,
            deletions,
            rescorings,
        } = &self.batch;
        let mut draft = Draft::new(database.begin(Access::Write).await?);
        // One round trip for all the rows that are sure to be needed.
        let ids = games
            .iter()
            .map(|game| game.entry.id)
            .chain(rescorings.iter().map(|&(id, _)| id));
        let setting_keys = self.settings.iter().map(|(key, _)| key.clone());
        draft
            .fetch(ids.map(GameId::key).chain(setting_keys).collect())
            .await?;

        for &(id, scoring) in rescorings {
            if let Some(GameRow { page, entry }) = draft.game(id).await? {
                draft.write_game(page, entry.rescored(scoring)).await?;
            }
        }
        let mut fates = Vec::new();
        for game in games {
            fates.push(draft.save_game(game).await?);
        }
        for deleted in deletions {
            draft.delete_game(deleted).await?;
        }
        for (key, text) in &self.settings {
            draft.set(key, text.clone());
        }
        if let Some(ours) = &self.days {
            let mut days = Days::parse(&draft.get(DAYS).await?.unwrap_or_default());
            days.merge(ours);
            draft.set(DAYS, Some(days.to_string()));
        }
        draft.commit(fates).await
    }
}

/// A transaction, with the rows that it has read and the changes that it will commit.
struct Draft<T> {
    transaction: T,
    rows: HashMap<String, Option<String>>,
    changed: HashSet<String>,
}

impl<T: Transaction> Draft<T> {
    fn new(transaction: T) -> Self {
        Self {
            transaction,
            rows: HashMap::new(),
            changed: HashSet::new(),
        }
    }

    async fn save_game(&mut self, game: &Unsaved) -> Result<Fate, Refused> {
        let mut copy = Entry::clone(&game.entry);
        // A copy that has gone another way gets a new id, under which it may meet yet another copy.
        loop {
            let Some(GameRow { page, entry: kept }) = self.game(copy.id).await? else {
                let page = match self.set_aside_damaged(copy.id).await? {
                    Some(page) => page,
                    None => self.page_with_room().await?,
                };
                self.write_game(page, copy).await?;
                return Ok(Fate::New);
            };
            if game.replaces.as_deref() == Some(&kept) {
                self.write_game(page, copy).await?;
                return Ok(Fate::Mended);
            }
            let merged = merge(&kept, &copy);
            let is_mended = merged.main != kept;
            if is_mended {
                self.write_game(page, merged.main).await?;
            }
            match merged.aside {
                Some(aside) => copy = aside,
                None => {
                    return Ok(if is_mended {
                        Fate::Mended
                    } else {
                        Fate::AlreadyHere
                    });
                }
            }
        }
    }

    async fn game(&mut self, id: GameId) -> Result<Option<GameRow>, Refused> {
        Ok(self
            .get(&id.key())
            .await?
            .and_then(|text| GameRow::parse(id, &text).ok()))
    }

    /// Moves a row that cannot be read out of the way, and returns the page that lists it if that
    /// can be told.
    async fn set_aside_damaged(&mut self, id: GameId) -> Result<Option<u32>, Refused> {
        let Some(text) = self.get(&id.key()).await? else {
            return Ok(None);
        };
        let page = text
            .split(' ')
            .next()
            .and_then(|page| page.parse::<u16>().ok());
        self.set(&format!("{DAMAGED}{id}"), Some(text));
        Ok(page.map(u32::from))
    }

    async fn write_game(&mut self, page: u32, entry: Entry) -> Result<(), Refused> {
        self.list(page, entry.id, Some(&entry)).await?;
        self.set(&entry.id.key(), Some(GameRow { page, entry }.text()));
        Ok(())
    }

    /// The game stays if another tab has since made a move that the player did not see.
    async fn delete_game(&mut self, deleted: &Entry) -> Result<(), Refused> {
        let id = deleted.id;
        let has_nothing_more = |row: &GameRow| match (&deleted.game_code, &row.entry.game_code) {
            (Some(seen), Some(stored)) => seen == stored || deleted.kind.contains(seen, stored),
            (_, stored) => stored.is_none(),
        };
        if let Some(row) = self.game(id).await?.filter(has_nothing_more) {
            self.list(row.page, id, None).await?;
            self.set(&id.key(), None);
        }
        Ok(())
    }

    async fn list(&mut self, page: u32, id: GameId, entry: Option<&Entry>) -> Result<(), Refused> {
        let key = page_key(page);
        let mut text = self.get(&key).await?.unwrap_or_default();
        catalog::set_line(&mut text, id, entry);
        self.set(&key, Some(text));
        Ok(())
    }

    async fn page_with_room(&mut self) -> Result<u32, Refused> {
        let last = self
            .get(LAST_PAGE)
            .await?
            .and_then(|text| text.parse().ok())
            .unwrap_or(0);
        let listed = self
            .get(&page_key(last))
            .await?
            .map_or(0, |text| text.lines().count());
        if listed < GAMES_ON_A_PAGE {
            return Ok(last);
        }
        self.set(LAST_PAGE, Some((last + 1).to_string()));
        Ok(last + 1)
    }

    async fn fetch(&mut self, keys: Vec<String>) -> Result<(), Refused> {
        self.rows.extend(self.transaction.get(&keys).await?);
        Ok(())
    }

    async fn get(&mut self, key: &str) -> Result<Option<String>, Refused> {
        if !self.rows.contains_key(key) {
            self.fetch(vec![key.to_owned()]).await?;
        }
        Ok(self.rows.get(key).cloned().flatten())
    }

    fn set(&mut self, key: &str, text: Option<String>) {
        if self.rows.get(key) != Some(&text) {
            self.rows.insert(key.to_owned(), text);
            self.changed.insert(key.to_owned());
        }
    }

    async fn commit(self, fates: Vec<Fate>) -> Result<JobOutput, Refused> {
        let rows: Vec<Row> = self.rows.into_iter().collect();
        let changed: Vec<Row> = rows
            .iter()
            .filter(|(key, _)| self.changed.contains(key))
            .cloned()
            .collect();
        self.transaction.commit(&changed).await?;
        Ok(JobOutput {
            rows,
            changed: self.changed.into_iter().collect(),
            fates,
        })
    }
}
