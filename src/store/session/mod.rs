//! The game that a page shows, and its place in the library.
//!
//! A game gets an entry in the library with its first move, and keeps it until the player deletes
//! it. The page also has a bookmark, which names the entry to open on the next visit. Starting
//! another game only moves the bookmark, so nothing has to ask before it does that.
//!
//! A page hands each new version of its game to one of three methods: [`Session::save_move`] after
//! a move, [`Session::save_change`] after something like a pause, and [`Session::set_unsaved`]
//! after a tick of the clock.

mod carry;
mod kept;

use std::rc::Rc;

pub use self::kept::{Kept, KeptError};
use super::{Env, Instant, Query};
use crate::library::{
    Bookmark, Change, Entry, GameId, Keepable, Library, Revision, Scoring, Slot, Summary,
};

/// How long "Restore" is offered. After that the game is still in Your games.
pub const RESTORE_MS: u64 = 12_000;
/// The parameter that names a kept game.
pub const GAME: &str = "game";
/// The parameter that brings a game's code out of an iframe, whose storage the full page may not
/// share.
pub const CARRY: &str = "carry";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Offer {
    id: GameId,
    until: Instant,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session<G> {
    game: G,
    /// The game's entry, from its first move on.
    entry: Option<Rc<Entry>>,
    restore: Option<Offer>,
    /// A finished game, or a daily board before its first move, is only being looked at. The
    /// bookmark stays with the game in progress.
    is_visiting: bool,
    /// Where the bookmark is kept.
    slot: Slot,
}

/// What [`Session::resume`] found, which decides what the page does with its link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Any link in the address is still to be followed.
    Fresh,
    /// The link is an iframe's, and was followed on an earlier visit.
    LinkFollowed,
    /// The bookmarked game cannot be read.
    Damaged,
}

impl<G: Keepable> Session<G> {
    /// The game in progress, else the blank one that was last on show, else `first`. `renew` sets
    /// up the game that follows a finished one.
    pub fn resume(
        link: &Query,
        first: G,
        renew: fn(G, &Env) -> G,
        env: &mut Env,
    ) -> (Self, Arrival) {
        let slot = Slot::new(G::KIND, env.iframe);
        let bookmark = env.library.bookmark(&slot);
        let is_frames_own_link = env.iframe == Some(link.frame_name());
        let mut arrival = if is_frames_own_link && bookmark.is_some() {
            Arrival::LinkFollowed
        } else {
            Arrival::Fresh
        };
        let mut session = Self {
            game: first,
            entry: None,
            restore: None,
            is_visiting: false,
            slot,
        };
        let Some(bookmark) = bookmark else {
            session.game = renew(session.game.clone(), env);
            session.bookmark(env);
            return (session, arrival);
        };

        session.restore = bookmark.previous.map(|id| Offer {
            id,
            until: env.now + RESTORE_MS,
        });
        session.game = G::from_game_code(&bookmark.blank, env.seed).unwrap_or(session.game);
        if session.game.daily().is_some() {
            // Version 2 bookmarked a daily board that was only looked at.
            session.game = renew(session.game.clone(), env);
        }
        if let Some(id) = bookmark.id {
            match Kept::<G>::read(id, env.library, env.seed) {
                Ok(kept) if !kept.game.is_over() => session.take(kept),
                found => {
                    session.game = renew(session.game.clone(), env);
                    arrival = if matches!(found, Err(KeptError::Damaged)) {
                        Arrival::Damaged
                    } else {
                        Arrival::Fresh
                    };
                }
            }
        }
        session.drop_stale_offer(env);
        // With a bookmark of its own, this tab keeps its game when other tabs open theirs.
        if env.library.own_bookmark(&session.slot).is_none() {
            session.bookmark(env);
        }
        (session, arrival)
    }

    /// Whether the game that `link` names or carries is in memory. If not, it is asked for.
    pub fn load_linked(link: &Query, env: &mut Env) -> bool {
        let named = link.get(GAME).and_then(|id| id.parse().ok());
        let day = link
            .get(CARRY)
            .and_then(|code| G::from_game_code(code, 0)?.daily());
        env.load(named.into_iter().chain(day.map(GameId::daily)))
    }

    /// `None` until the first move.
    pub fn id(&self) -> Option<GameId> {
        self.entry().map(|entry| entry.id)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The parameters that open this game from the library.
    pub fn query(&self) -> Query {
        self.id().map(Query::kept_game).unwrap_or_default()
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.entry.as_deref()
    }

    /// Whether this is the game that the page was last playing, even if it has since ended.
    pub fn was_playing(&self, id: GameId, library: &Library) -> bool {
        library
            .bookmark(&self.slot)
            .is_some_and(|bookmark| bookmark.id == Some(id))
    }

    pub fn is_visiting(&self) -> bool {
        self.is_visiting
    }

    /// The unfinished game that was just left.
    pub fn restorable(&self) -> Option<GameId> {
        self.restore.map(|offer| offer.id)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.restore.map(|offer| offer.until)
    }

    /// Shows another game. The one before stays in the library, as every game does.
    pub fn start(&mut self, game: G, env: &mut Env) {
        self.leave(env);
        self.entry = None;
        self.is_visiting = game.daily().is_some();
        self.game = game;
        // A game that comes with moves already made does not count in the player's score.
        if self.game.summary().moves > 0 {
            self.write(
                Summary {
                    scoring: Scoring::Unscored,
                    ..self.game.summary()
                },
                Revision::default(),
                env.date,
                env,
            );
        }
        self.bookmark(env);
    }

    pub fn open(&mut self, kept: Kept<G>, env: &mut Env) {
        if Some(kept.entry.id) != self.id() {
            self.leave(env);
            self.is_visiting = kept.game.has_ended();
            self.take(kept);
            self.drop_stale_offer(env);
            self.bookmark(env);
        }
    }

    /// Takes the game after a move, and keeps it.
    pub fn save_move(&mut self, game: G, env: &mut Env) {
        self.game = game;
        self.is_visiting = false;
        if self.entry.is_some() || self.game.is_begun() {
            let revision = self
                .entry()
                .map(|entry| entry.revision.moved())
                .unwrap_or_default();
            self.write(self.summary(env), revision, env.date, env);
        }
        self.bookmark(env);
    }

    /// Takes the game after a change that is no move, such as a pause. That neither makes it the
    /// last played, nor brings it back once deleted.
    pub fn save_change(&mut self, game: G, env: &mut Env) {
        self.game = game;
        match &self.entry {
            Some(entry) if env.library.get(entry.id).is_some() => self.write(
                self.summary(env),
                entry.revision.amended(),
                entry.played_at,
                env,
            ),
            Some(_) => {}
            None => self.bookmark(env),
        }
    }

    /// Takes the game after a change that is not worth a write, such as a tick of its clock.
    pub fn set_unsaved(&mut self, game: G) {
        self.game = game;
    }

    /// Catches up with the library. If another tab has changed the game, returns it as it was.
    pub fn reload(&mut self, env: &mut Env) -> Option<G> {
        self.drop_stale_offer(env);
        let latest = env.library.get(self.id().or(self.daily_id())?)?;
        let known = self.entry.replace(latest.clone());
        match known {
            Some(known) if known.game_code == latest.game_code => return None,
            Some(_) => {}
            None => {
                self.is_visiting = false;
                self.bookmark(env);
            }
        }
        let kept = Kept::read(latest.id, env.library, env.seed).ok()?;
        Some(std::mem::replace(&mut self.game, kept.game))
    }

    pub fn pass_time(&mut self, env: &mut Env) {
        if self.deadline().is_some_and(|deadline| deadline <= env.now) {
            self.restore = None;
            self.bookmark(env);
        }
    }

    /// A daily game has its id before its first move, and another tab may make that move.
    fn daily_id(&self) -> Option<GameId> {
        self.game.daily().map(GameId::daily)
    }

    fn take(&mut self, kept: Kept<G>) {
        self.entry = Some(kept.entry);
        self.game = kept.game;
    }

    /// Offers to restore the game that is being left. A blank or finished one keeps the earlier
    /// offer, so that pressing New game twice does not lose it.
    fn leave(&mut self, env: &Env) {
        if let Some(id) = self.id().filter(|_| self.game.has_loose_ends()) {
            self.restore = Some(Offer {
                id,
                until: env.now + RESTORE_MS,
            });
        }
    }

    fn drop_stale_offer(&mut self, env: &Env) {
        self.restore = self
            .restore
            .filter(|offer| Some(offer.id) != self.id() && env.library.get(offer.id).is_some());
    }

    /// A game's first result stands, whatever is tried afterwards, and so does being unscored. A
    /// daily game counts only if it is begun on its own day, and that day is not yet decided.
    fn summary(&self, env: &Env) -> Summary {
        let unscored = || Summary {
            scoring: Scoring::Unscored,
            ..self.game.summary()
        };
        match self.entry() {
            Some(entry) if entry.is_finished() => entry.summary.clone(),
            Some(entry) if entry.summary.scoring == Scoring::Unscored => unscored(),
            None if self
                .game
                .daily()
                .is_some_and(|day| day != env.today() || env.library.days().is_decided(day)) =>
            {
                unscored()
            }
            _ => self.game.summary(),
        }
    }

    fn write(&mut self, summary: Summary, revision: Revision, played_at: u64, env: &mut Env) {
        let entry = Entry {
            id: self
                .id()
                .or(self.daily_id())
                .unwrap_or(GameId(env.seed ^ env.date)),
            kind: G::KIND,
            played_at,
            revision,
            summary,
            game_code: Some(self.game.to_game_code().into()),
        };
        self.entry = Some(Rc::new(entry.clone()));
        env.change_library(Change::Put(entry));
    }

    fn bookmark(&self, env: &mut Env) {
        if self.is_visiting {
            return;
        }
        let blank = if self.entry.is_some() {
            self.game.sequel()
        } else {
            self.game.clone()
        };
        let bookmark = Bookmark {
            id: self.id(),
            previous: self.restorable(),
            blank: blank.to_game_code(),
        };
        env.change_library(Change::Bookmark(self.slot.clone(), bookmark));
    }
}
