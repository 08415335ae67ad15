//! What the library needs of IndexedDB: text under sorted keys, changed in transactions. See
//! docs/formats.md.

use super::{Entry, GameId, Refused, Unreadable};

/// A key, and its text if there is any.
pub type Row = (String, Option<String>);

pub(super) const GAME: &str = "game.";
pub(super) const DAMAGED: &str = "damaged.";
pub(super) const PAGE: &str = "page.";
pub(super) const SETTING: &str = "setting.";
pub(super) const DAYS: &str = "days";
/// The number of the page that new games are listed on.
pub(super) const LAST_PAGE: &str = "last-page";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

pub trait Database {
    type Transaction: Transaction;

    async fn begin(&self, access: Access) -> Result<Self::Transaction, Refused>;
}

/// No other tab writes while one of these is open.
pub trait Transaction {
    async fn get(&self, keys: &[String]) -> Result<Vec<Row>, Refused>;

    /// Up to `limit` rows whose keys begin with `prefix` and come after the key `after`, in order.
    async fn scan(&self, prefix: &str, after: &str, limit: usize) -> Result<Vec<Row>, Refused>;

    /// Writes all of `rows` or none of them. A row without text is removed.
    async fn commit(self, rows: &[Row]) -> Result<(), Refused>;
}

/// A game's row: the number of the page that lists it, and its entry.
pub(super) struct GameRow {
    pub page: u32,
    pub entry: Entry,
}

impl GameRow {
    pub fn parse(id: GameId, text: &str) -> Result<Self, Unreadable> {
        let (page, entry) = text.split_once(' ').ok_or(Unreadable)?;
        Ok(Self {
            page: page.parse().map_err(|_| Unreadable)?,
            entry: Entry::parse(id, entry)?,
        })
    }

    pub fn text(&self) -> String {
        format!("{} {}", self.page, self.entry)
    }
}

/// Padded, so that the keys sort as the numbers do.
pub(super) fn page_key(number: u32) -> String {
    format!("{PAGE}{number:06}")
}
