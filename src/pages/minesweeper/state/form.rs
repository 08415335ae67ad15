//! The form for a board of any size.

use minesweeper::{Config, ConfigError};

/// What the form offers until a size has been chosen in it.
const FIRST_VALUES: [usize; 3] = [10, 10, 20];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormField {
    Width,
    Height,
    Mines,
}

impl FormField {
    pub const ALL: [Self; 3] = [Self::Width, Self::Height, Self::Mines];

    pub fn of(error: ConfigError) -> Self {
        match error {
            ConfigError::Width => Self::Width,
            ConfigError::Height => Self::Height,
            ConfigError::Mines { .. } => Self::Mines,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// The width, height and mines that it opens with.
    pub values: [usize; 3],
    pub errors: Vec<ConfigError>,
    pub focus: Option<FormField>,
    /// So that the same mistake, made again, takes the focus again.
    pub attempts: u32,
}

impl Form {
    pub(super) fn new(config: Option<Config>, focus: Option<FormField>) -> Self {
        let values = |config: Config| {
            [
                config.size().width(),
                config.size().height(),
                config.mines(),
            ]
        };
        Self {
            values: config.map_or(FIRST_VALUES, values),
            errors: Vec::new(),
            focus,
            attempts: 0,
        }
    }

    /// The focus goes to the first field that is wrong.
    pub(super) fn refuse(&mut self, errors: Vec<ConfigError>) {
        self.focus = errors.first().copied().map(FormField::of);
        self.errors = errors;
        self.attempts += 1;
    }
}
