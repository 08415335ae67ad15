//! Which game a page shows. Starting another game changes only the bookmark, so the one before
//! stays in the library.

use super::entry::next;
use super::{GameId, Kind, Library, Unreadable};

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
        frame.map_or(Self::page(kind), |name| {
            Self(format!("{}.shown.{name}", kind.key()))
        })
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
        format!(
            "{VERSION}{} {} {}",
            field(self.id),
            field(self.previous),
            self.blank
        )
    }

    pub(super) fn from_stored(value: &str) -> Result<Self, Unreadable> {
        let fields = &mut value
            .strip_prefix(VERSION)
            .ok_or(Unreadable)?
            .splitn(3, ' ');
        Ok(Self {
            id: next(fields).ok(),
            previous: next(fields).ok(),
            blank: next(fields)?,
        })
    }
}

impl Library {
    /// This tab's own bookmark.
    pub fn own_bookmark(&self, slot: &Slot) -> Option<Bookmark> {
        Bookmark::from_stored(self.tab.value(slot.key())?).ok()
    }

    /// This tab's bookmark, or for a new tab the last one that any tab made.
    pub fn bookmark(&self, slot: &Slot) -> Option<Bookmark> {
        self.own_bookmark(slot)
            .or_else(|| Bookmark::from_stored(self.settings.value(slot.key())?).ok())
    }

    pub(super) fn set_bookmark(&mut self, slot: &Slot, bookmark: &Bookmark) {
        self.tab.set_value(slot.key(), bookmark.to_stored());
        self.settings.set_value(slot.key(), bookmark.to_stored());
    }

    /// A page shows its game without waiting, so the games that bookmarks name are always in
    /// memory.
    pub(super) fn load_bookmarked(&mut self) {
        let values = self
            .tab
            .iter()
            .chain(self.settings.iter())
            .filter(|(key, _)| Slot::is_key(key));
        let bookmarks = values.filter_map(|(_, value)| Bookmark::from_stored(value).ok());
        let ids = bookmarks
            .flat_map(|bookmark| [bookmark.id, bookmark.previous])
            .flatten()
            .collect();
        self.load(ids);
    }
}
