//! Which game a page shows. Starting another game moves only this, so it destroys nothing.

use super::entry::next;
use super::{GameId, Kind, Unreadable};

const VERSION: &str = "2:";

/// The page that a bookmark belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(String);

impl Slot {
    pub fn page(kind: Kind) -> Self {
        Self(format!("{}.shown", kind.key()))
    }

    /// An iframe with a name keeps its own game. Any other shows the site's.
    pub fn new(kind: Kind, frame: Option<GameId>) -> Self {
        frame.map_or(Self::page(kind), |name| Self(format!("{}.shown.{name}", kind.key())))
    }

    pub(super) fn is_key(key: &str) -> bool {
        key.contains(".shown")
    }

    pub(super) fn key(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// `None` until the game has a move.
    pub id: Option<GameId>,
    /// The game that "Restore" goes back to.
    pub previous: Option<GameId>,
    /// The code of a game with no moves, to show if the library has nothing to continue under `id`.
    pub blank: String,
}

impl Bookmark {
    pub(super) fn to_stored(&self) -> String {
        let field = |id: Option<GameId>| id.map_or("-".to_owned(), |id| id.to_string());
        format!("{VERSION}{} {} {}", field(self.id), field(self.previous), self.blank)
    }

    pub(super) fn from_stored(value: &str) -> Result<Self, Unreadable> {
        let fields = &mut value.strip_prefix(VERSION).ok_or(Unreadable)?.splitn(3, ' ');
        Ok(Self { id: next(fields).ok(), previous: next(fields).ok(), blank: next(fields)? })
    }
}
