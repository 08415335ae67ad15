//! The visitor's preferences. Each has a key of its own, so that tabs do not undo each other's.

use language::Language;
use minesweeper::Config;
use strum::{EnumString, IntoStaticStr};

use super::kinds::minesweeper::{Level, Source};

/// About this browser alone, and so not part of a backup.
pub const UNREADABLE_SEEN: &str = "unreadable-seen";
/// Stands for a choice that the visitor has not made.
const AUTO: &str = "auto";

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
    /// A frame is another size than the window that was zoomed, so it has its own zoom, which is
    /// never stored.
    pub cell_size_in_frame: CellSize,
    pub analysis: bool,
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
            unreadable_seen: 0,
        }
    }
}

impl Prefs {
    pub fn is_muted(self, embedded: bool) -> bool {
        if embedded {
            self.muted_in_frame
        } else {
            self.muted
        }
    }

    pub fn with_muted(self, muted: bool, embedded: bool) -> Self {
        if embedded {
            Self {
                muted_in_frame: muted,
                ..self
            }
        } else {
            Self { muted, ..self }
        }
    }

    pub fn zoom(self, embedded: bool) -> CellSize {
        if embedded {
            self.cell_size_in_frame
        } else {
            self.cell_size
        }
    }

    pub fn with_zoom(self, zoom: CellSize, embedded: bool) -> Self {
        if embedded {
            Self {
                cell_size_in_frame: zoom,
                ..self
            }
        } else {
            Self {
                cell_size: zoom,
                ..self
            }
        }
    }

    pub fn has_key(key: &str) -> bool {
        Self::default()
            .values()
            .iter()
            .any(|&(name, _)| name == key)
    }

    /// Each stored key, with its value as text.
    pub fn values(self) -> Vec<(&'static str, String)> {
        let switch = |is_on| if is_on { "on" } else { "off" }.to_owned();
        let custom = self.custom.map(|config| {
            Level {
                config,
                source: Source::Classic,
            }
            .to_string()
        });
        let cell_size = match self.cell_size {
            CellSize::Fit => AUTO.to_owned(),
            CellSize::Pixels(pixels) => pixels.to_string(),
        };
        vec![
            ("theme", self.theme.map_or(AUTO, Into::into).to_owned()),
            (
                "language",
                self.language.map_or(AUTO, Language::tag).to_owned(),
            ),
            ("minesweeper.muted", switch(self.muted)),
            ("result-line", switch(self.result_line)),
            ("result-more", switch(self.result_more)),
            ("minesweeper.custom", custom.unwrap_or(AUTO.to_owned())),
            ("minesweeper.no-guess", switch(self.no_guess)),
            ("minesweeper.question-marks", switch(self.question_marks)),
            ("minesweeper.flag-mode", switch(self.flag_mode)),
            ("minesweeper.cell-size", cell_size),
            ("tic-tac-toe.analysis", switch(self.analysis)),
            (UNREADABLE_SEEN, self.unreadable_seen.to_string()),
        ]
    }

    /// These preferences with one stored value. `None` if that is no preference, or cannot be read.
    pub fn with_value(mut self, key: &str, text: &str) -> Option<Self> {
        let switch = match text {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        };
        match (key, text) {
            ("theme", AUTO) => self.theme = None,
            ("theme", _) => self.theme = Some(text.parse().ok()?),
            ("language", AUTO) => self.language = None,
            ("language", _) => self.language = Some(Language::from_tag(text)?),
            ("minesweeper.muted", _) => self.muted = switch?,
            ("result-line", _) => self.result_line = switch?,
            ("result-more", _) => self.result_more = switch?,
            ("minesweeper.custom", AUTO) => self.custom = None,
            ("minesweeper.custom", _) => self.custom = Some(Level::parse(text)?.config),
            ("minesweeper.no-guess", _) => self.no_guess = switch?,
            ("minesweeper.question-marks", _) => self.question_marks = switch?,
            ("minesweeper.flag-mode", _) => self.flag_mode = switch?,
            ("minesweeper.cell-size", AUTO) => self.cell_size = CellSize::Fit,
            ("minesweeper.cell-size", _) => {
                let is_allowed =
                    |pixels: &u8| (CellSize::SMALLEST..=CellSize::LARGEST).contains(pixels);
                self.cell_size = CellSize::Pixels(text.parse().ok().filter(is_allowed)?);
            }
            ("tic-tac-toe.analysis", _) => self.analysis = switch?,
            (UNREADABLE_SEEN, _) => self.unreadable_seen = text.parse().ok()?,
            _ => return None,
        }
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_that_is_written_is_read() {
        let mut prefs = Prefs::default();
        for (key, default) in Prefs::default().values() {
            let mut others = ["on", "off", "dark", "ko", "9x8/7", "40"]
                .into_iter()
                .filter(|&text| text != default);
            let (text, changed) = others
                .find_map(|text| Some((text, prefs.with_value(key, text)?)))
                .unwrap();
            assert!(changed.values().contains(&(key, text.to_owned())), "{key}");
            assert_eq!(changed.with_value(key, &default), Some(prefs));
            prefs = changed;
        }
    }
}
