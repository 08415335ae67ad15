//! The way from an iframe to the same game on the full site.

use crate::library::{GameId, Kind, Library, Slot};
use crate::store::{CARRY, GAME, Query};

/// The parameters that open what a frame at `address` shows. A browser gives a frame in another
/// site a storage of its own, so the game's code goes along with its id.
pub fn same_game(kind: Kind, address: &Query, library: &Library) -> Query {
    let link = address.page_parameters();
    let bookmark = library.bookmark(&Slot::new(kind, address.frame()));
    let named = [GAME, "result"]
        .into_iter()
        .find_map(|name| link.get(name)?.parse::<GameId>().ok());
    // Any other link, such as a replay's, holds its own game.
    if named.is_none() && !link.is_empty() {
        return link;
    }
    let bookmarked = bookmark
        .as_ref()
        .and_then(|bookmark| library.get(bookmark.id?));
    let in_progress = bookmarked.filter(|entry| {
        entry
            .game_code
            .as_ref()
            .is_some_and(|code| kind.can_continue(code))
    });
    let entry = named.and_then(|id| library.get(id)).or(in_progress);
    match (entry, bookmark) {
        (Some(entry), _) => {
            Query::kept_game(entry.id).with(CARRY, entry.game_code.as_deref().unwrap_or_default())
        }
        (None, Some(bookmark)) => Query::default().with(CARRY, bookmark.blank),
        (None, None) => link,
    }
}
