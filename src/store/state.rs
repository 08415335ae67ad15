//! What every page's state has in common. Nothing here touches the browser.

use calendar::Day;

use super::Query;
use crate::library::{Change, GameId, Library};

/// Milliseconds on a monotonic clock, which changing the system's time does not affect.
pub type Instant = u64;

/// All that a page knows, and every decision that it makes.
pub trait State: Clone + PartialEq + 'static {
    type Msg: From<Event> + 'static;

    /// The page as a visitor finds it on arriving with `query`.
    fn open(query: Query, env: &mut Env) -> Self;

    fn update(&mut self, msg: Self::Msg, env: &mut Env);

    /// When the page next needs [`Event::Time`]. It is the page's only timer.
    fn deadline(&self) -> Option<Instant> {
        None
    }
}

/// What happens to a page without anybody touching it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The address has changed, but not to another page.
    Address(Query),
    /// This tab or another has changed the library.
    Library,
    /// The page has come into view or gone out of it.
    Visible(bool),
    /// The [`State::deadline`] has come.
    Time,
}

/// What a page wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    ChangeLibrary(Change),
    /// Sets the parameters in the address, without adding to the browser's history.
    SetQuery(Query),
    /// Goes to the page at this path.
    Visit {
        path: &'static str,
        query: Query,
    },
    /// The same, in place of this page in the browser's history.
    Redirect {
        path: &'static str,
        query: Query,
    },
    /// Moves the keyboard's focus to the board, once that has been drawn.
    FocusBoard,
    /// Downloads the whole library as a backup.
    Export,
    Sound(&'static Tune),
    Download {
        name: &'static str,
        bytes: Vec<u8>,
    },
}

/// Notes of equal length, one after another.
#[derive(Debug, PartialEq)]
pub struct Tune {
    pub hertz: &'static [f32],
    pub seconds_per_note: f64,
}

impl Tune {
    pub const WIN: Self = Self {
        hertz: &[523.0, 659.0, 784.0, 1047.0],
        seconds_per_note: 0.1,
    };
    pub const LOSS: Self = Self {
        hertz: &[220.0, 175.0, 131.0],
        seconds_per_note: 0.13,
    };
}

/// What a state gets for one update: the time and the library to read, and a list to add its
/// effects to.
pub struct Env<'a> {
    pub now: Instant,
    /// Milliseconds since 1970.
    pub date: u64,
    /// How many milliseconds the visitor's wall clock is ahead of UTC.
    pub zone: i64,
    /// Fresh for each update.
    pub seed: u64,
    /// Whether the page is in someone else's iframe.
    pub embedded: bool,
    /// The name of that iframe, if it keeps a game of its own.
    pub iframe: Option<GameId>,
    pub library: &'a Library,
    address: Query,
    effects: Vec<Effect>,
}

impl<'a> Env<'a> {
    pub fn new(
        library: &'a Library,
        now: Instant,
        date: u64,
        zone: i64,
        seed: u64,
        address: Query,
    ) -> Self {
        let (embedded, iframe) = (address.is_embedded(), address.frame());
        Self {
            now,
            date,
            zone,
            seed,
            embedded,
            iframe,
            library,
            address,
            effects: Vec::new(),
        }
    }

    /// By the visitor's own calendar.
    pub fn day_of(&self, date: u64) -> Day {
        Day::at(date.saturating_add_signed(self.zone))
    }

    pub fn today(&self) -> Day {
        self.day_of(self.date)
    }

    pub fn next_midnight(&self) -> Instant {
        self.now + Day::MILLIS - self.date.saturating_add_signed(self.zone) % Day::MILLIS
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn change_library(&mut self, change: Change) {
        self.request(Effect::ChangeLibrary(change));
    }

    pub fn focus_board(&mut self) {
        self.request(Effect::FocusBoard);
    }

    pub fn page_parameters(&self) -> Query {
        self.address.page_parameters()
    }

    /// The site's own parameters, such as the language, stay in the address.
    pub fn set_page_parameters(&mut self, query: Query) {
        self.address = query.join(self.address.site_parameters());
        self.request(Effect::SetQuery(self.address.clone()));
    }

    pub fn drop_parameter(&mut self, name: &str) {
        self.address = self.address.without(name);
        self.request(Effect::SetQuery(self.address.clone()));
    }

    pub fn visit(&mut self, path: &'static str, query: Query) {
        let query = query.join(self.address.site_parameters());
        self.request(Effect::Visit { path, query });
    }

    pub fn redirect(&mut self, path: &'static str, query: Query) {
        let query = query.join(self.address.site_parameters());
        self.request(Effect::Redirect { path, query });
    }

    /// Whether these games are in memory. If not, [`Event::Library`] comes when they are.
    pub fn load(&mut self, ids: impl IntoIterator<Item = GameId>) -> bool {
        let missing: Vec<GameId> = ids
            .into_iter()
            .filter(|&id| !self.library.is_loaded(id))
            .collect();
        let has_all = missing.is_empty();
        if !has_all {
            self.change_library(Change::Load(missing));
        }
        has_all
    }

    pub fn sound(&mut self, tune: &'static Tune) {
        if !self.library.prefs().is_muted(self.embedded) {
            self.request(Effect::Sound(tune));
        }
    }

    pub fn into_effects(self) -> Vec<Effect> {
        self.effects
    }
}
