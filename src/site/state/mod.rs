//! What the frame around every page knows and decides: settings, language, theme and storage
//! warnings.

pub mod full_page;
#[cfg(test)]
mod tests;

use derive_more::From;
use language::Language;

use crate::library::{Change, Library, Prefs, Theme};
use crate::store::{self, Effect, Env, Event, Query};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub prefs: Prefs,
    pub dialog: Option<Dialog>,
    /// The parameters of the visit.
    query: Query,
    /// Parameters that the visitor has chosen against. The Back button must not bring them back.
    overruled: Vec<(&'static str, String)>,
    saving: Saving,
    unreadable: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Saving {
    Works,
    Fails,
    /// The visitor has read the warning.
    KnownToFail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    BadLanguage,
    BadTheme,
    BadEmbed,
    CannotSave,
    Unreadable,
}

#[derive(Clone, Debug, From)]
pub enum Msg {
    Show(Dialog),
    CloseDialog,
    SetPrefs(Prefs),
    SetLanguage(Language),
    SetTheme(Theme),
    Dismiss(Problem),
    Export,
    #[from]
    Event(Event),
}

impl store::State for State {
    type Msg = Msg;

    fn open(query: Query, env: &mut Env) -> Self {
        let mut state = Self {
            prefs: Prefs::default(),
            dialog: None,
            query: query.site_parameters(),
            overruled: Vec::new(),
            saving: Saving::Works,
            unreadable: 0,
        };
        state.read(env.library);
        state
    }

    fn update(&mut self, msg: Msg, env: &mut Env) {
        match msg {
            Msg::Show(dialog) => self.dialog = Some(dialog),
            Msg::CloseDialog => self.dialog = None,
            Msg::SetPrefs(prefs) => env.change_library(Change::Prefs(prefs)),
            Msg::SetLanguage(language) => {
                env.change_library(Change::Prefs(Prefs {
                    language: Some(language),
                    ..self.prefs
                }));
                self.overrule("lang", env);
            }
            Msg::SetTheme(theme) => {
                env.change_library(Change::Prefs(Prefs {
                    theme: Some(theme),
                    ..self.prefs
                }));
                self.overrule("theme", env);
            }
            Msg::Export => env.request(Effect::Export),
            Msg::Dismiss(Problem::BadLanguage) => self.overrule("lang", env),
            Msg::Dismiss(Problem::BadTheme) => self.overrule("theme", env),
            Msg::Dismiss(Problem::BadEmbed) => self.overrule("embed", env),
            Msg::Dismiss(Problem::CannotSave) => self.saving = Saving::KnownToFail,
            Msg::Dismiss(Problem::Unreadable) => {
                env.change_library(Change::Prefs(Prefs {
                    unreadable_seen: self.unreadable,
                    ..self.prefs
                }));
            }
            Msg::Event(Event::Address(query)) => {
                self.query = query.site_parameters();
                for (name, value) in self.overruled.clone() {
                    if self.query.get(name) == Some(&value) {
                        self.drop_parameter(name, env);
                    }
                }
            }
            Msg::Event(Event::Library) => self.read(env.library),
            Msg::Event(Event::Visible(_) | Event::Time) => {}
        }
    }
}

impl State {
    /// `None`, here and for the theme, leaves it to the site's owner, or else the browser.
    pub fn language(&self) -> Option<Language> {
        self.query
            .get("lang")
            .and_then(Language::from_tag)
            .or(self.prefs.language)
    }

    pub fn theme(&self) -> Option<Theme> {
        self.query
            .get("theme")
            .and_then(|theme| theme.parse().ok())
            .or(self.prefs.theme)
    }

    /// The language and theme that a link or the visitor has chosen, as parameters.
    pub fn look(&self) -> Query {
        let mut look = Query::default();
        if let Some(language) = self.language() {
            look = look.with("lang", language.tag());
        }
        if let Some(theme) = self.theme() {
            look = look.with("theme", <&str>::from(theme));
        }
        look
    }

    pub fn is_embedded(&self) -> bool {
        self.query.is_embedded()
    }

    /// One at a time, the most urgent first.
    pub fn problem(&self) -> Option<Problem> {
        if self
            .query
            .get("lang")
            .is_some_and(|tag| Language::from_tag(tag).is_none())
        {
            Some(Problem::BadLanguage)
        } else if self
            .query
            .get("theme")
            .is_some_and(|theme| theme.parse::<Theme>().is_err())
        {
            Some(Problem::BadTheme)
        } else if self
            .query
            .get("embed")
            .is_some_and(|value| value != "0" && value != "1")
        {
            Some(Problem::BadEmbed)
        } else if self.saving == Saving::Fails {
            Some(Problem::CannotSave)
        } else if self.unreadable > self.prefs.unreadable_seen {
            Some(Problem::Unreadable)
        } else {
            None
        }
    }

    fn read(&mut self, library: &Library) {
        self.prefs = library.prefs();
        self.unreadable = library.unreadable_count();
        self.saving = match (library.cannot_save(), self.saving) {
            (false, _) => Saving::Works,
            (true, Saving::KnownToFail) => Saving::KnownToFail,
            (true, _) => Saving::Fails,
        };
    }

    fn overrule(&mut self, name: &'static str, env: &mut Env) {
        if let Some(value) = self.query.get(name) {
            self.overruled.push((name, value.to_owned()));
            self.drop_parameter(name, env);
        }
    }

    fn drop_parameter(&mut self, name: &'static str, env: &mut Env) {
        self.query = self.query.without(name);
        env.drop_parameter(name);
    }
}
