//! The visitor's preferences. Each has a key of its own, so that tabs do not undo each other's.

use language::Language;
use minesweeper::Config;
use strum::{EnumString, IntoStaticStr};

use super::kinds::minesweeper::{Level, Source};

/// About this browser alone, and so not part of a backup.
pub const UNREADABLE_SEEN: &str = "unreadable-seen";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellSize {
    /// Whatever fits the window.
    #[default]
    Fit,
    Pixels(u8),
}

impl CellSize {
    pub const SMALLEST: u8 = 16;
    pub const LARGEST: u8 = 72;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefs {
    /// These two are `None` until the visitor chooses.
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub muted: bool,
    /// In someone else's page every visit starts silent, so this one is never stored.
    pub muted_in_frame: bool,
    /// Results come as a line under the board, not as a modal.
    pub result_line: bool,
    /// The result modal opens with its More open.
    pub result_more: bool,
    /// The last size that was typed into the form.
    pub custom: Option<Config>,
    /// Whether the last random board needed no guess. The next is like it.
    pub no_guess: bool,
    pub question_marks: bool,
    pub flag_mode: bool,
    pub cell_size: CellSize,
    /// A frame is another size than the window that was zoomed, so it has its own zoom, which is never stored.
    pub cell_size_in_frame: CellSize,
    pub analysis: bool,
    /// Nothing shows the moves as a list any more. It stays so that what version 1 stored opens whole.
    pub reversed_history: bool,
    /// How many unreadable values the visitor has been told about.
    pub unreadable_seen: usize,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            theme: None,
            language: None,
            muted: false,
            muted_in_frame: true,
            result_line: false,
            result_more: false,
            custom: None,
            no_guess: false,
            question_marks: true,
            flag_mode: false,
            cell_size: CellSize::Fit,
            cell_size_in_frame: CellSize::Fit,
            analysis: false,
            reversed_history: false,
            unreadable_seen: 0,
        }
    }
}

impl Prefs {
    pub fn is_muted(self, embedded: bool) -> bool {
        if embedded { self.muted_in_frame } else { self.muted }
    }

    pub fn with_muted(self, muted: bool, embedded: bool) -> Self {
        if embedded { Self { muted_in_frame: muted, ..self } } else { Self { muted, ..self } }
    }

    pub fn zoom(self, embedded: bool) -> CellSize {
        if embedded { self.cell_size_in_frame } else { self.cell_size }
    }

    pub fn with_zoom(self, zoom: CellSize, embedded: bool) -> Self {
        if embedded { Self { cell_size_in_frame: zoom, ..self } } else { Self { cell_size: zoom, ..self } }
    }

    pub fn has_key(key: &str) -> bool {
        Self::default().fields().iter().any(|&(name, _)| name == key)
    }

    /// Each stored key, with its value as text.
    pub fn values(mut self) -> Vec<(&'static str, String)> {
        self.fields().into_iter().map(|(key, field)| (key, field.text())).collect()
    }

    /// Takes one stored value, and says whether it was a preference that can be read.
    pub fn read(&mut self, key: &str, text: &str) -> bool {
        self.fields().into_iter().any(|(name, field)| name == key && field.read(text))
    }

    fn fields(&mut self) -> Vec<(&'static str, &mut dyn Field)> {
        vec![
            ("theme", &mut self.theme),
            ("language", &mut self.language),
            ("minesweeper.muted", &mut self.muted),
            ("result-line", &mut self.result_line),
            ("result-more", &mut self.result_more),
            ("minesweeper.custom", &mut self.custom),
            ("minesweeper.no-guess", &mut self.no_guess),
            ("minesweeper.question-marks", &mut self.question_marks),
            ("minesweeper.flag-mode", &mut self.flag_mode),
            ("minesweeper.cell-size", &mut self.cell_size),
            ("tic-tac-toe.analysis", &mut self.analysis),
            ("tic-tac-toe.reversed", &mut self.reversed_history),
            (UNREADABLE_SEEN, &mut self.unreadable_seen),
        ]
    }
}

/// A preference as one word.
trait Word: Sized {
    fn write(&self) -> String;
    fn parse(text: &str) -> Option<Self>;
}

/// A [`Word`] of any type, so that all of them fit in one list.
trait Field {
    fn text(&self) -> String;
    fn read(&mut self, text: &str) -> bool;
}

impl<T: Word> Field for T {
    fn text(&self) -> String {
        self.write()
    }

    fn read(&mut self, text: &str) -> bool {
        let Some(value) = T::parse(text) else { return false };
        *self = value;
        true
    }
}

impl Word for bool {
    fn write(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        }
    }
}

impl Word for usize {
    fn write(&self) -> String {
        self.to_string()
    }

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Word for Option<Theme> {
    fn write(&self) -> String {
        self.map_or("auto", Into::into).to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        if text == "auto" { Some(None) } else { text.parse().ok().map(Some) }
    }
}

impl Word for Option<Language> {
    fn write(&self) -> String {
        self.map_or("auto", Language::tag).to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        if text == "auto" { Some(None) } else { Language::from_tag(text).map(Some) }
    }
}

impl Word for Option<Config> {
    fn write(&self) -> String {
        self.map_or("auto".to_owned(), |config| Level { config, source: Source::Classic }.to_string())
    }

    fn parse(text: &str) -> Option<Self> {
        if text == "auto" { Some(None) } else { Level::parse(text).map(|level| Some(level.config)) }
    }
}

impl Word for CellSize {
    fn write(&self) -> String {
        match self {
            Self::Fit => "auto".to_owned(),
            Self::Pixels(pixels) => pixels.to_string(),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        if text == "auto" {
            return Some(Self::Fit);
        }
        text.parse().ok().filter(|pixels| (Self::SMALLEST..=Self::LARGEST).contains(pixels)).map(Self::Pixels)
    }
}
