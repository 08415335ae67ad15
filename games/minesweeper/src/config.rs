//! What a player chooses before a game: a size and a number of mines.

use serde::{Deserialize, Serialize};

use crate::size::is_side;
use crate::{MAX_SIDE, Size};

/// A board with at least one mine and one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Config {
    size: Size,
    mines: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    #[error("the width must be from 1 to {MAX_SIDE}")]
    Width,
    #[error("the height must be from 1 to {MAX_SIDE}")]
    Height,
    /// The board holds from 1 to `most` mines. `most` is 0 for a single cell.
    #[error("a board needs at least one mine and one safe cell")]
    Mines { most: usize },
}

impl Config {
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, ConfigError> {
        Self::check(width, height, mines).map_err(|errors| errors[0])
    }

    /// Reads the three numbers as people type them, and reports every field that is wrong.
    pub fn parse(width: &str, height: &str, mines: &str) -> Result<Self, Vec<ConfigError>> {
        // Zero is out of range in every field, and so earns the same message as "abc".
        let number = |text| whole_number(text).unwrap_or(0);
        Self::check(number(width), number(height), number(mines))
    }

    fn check(width: usize, height: usize, mines: usize) -> Result<Self, Vec<ConfigError>> {
        let size = Size::new(width, height);
        let most = size.map_or(MAX_SIDE * MAX_SIDE, Size::area) - 1;
        let mut errors = Vec::new();
        if !is_side(width) {
            errors.push(ConfigError::Width);
        }
        if !is_side(height) {
            errors.push(ConfigError::Height);
        }
        if mines == 0 || mines > most {
            errors.push(ConfigError::Mines { most });
        }
        match size {
            Some(size) if errors.is_empty() => Ok(Self {
                size,
                mines: mines as u16,
            }),
            _ => Err(errors),
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines.into()
    }

    pub fn safe_cells(self) -> usize {
        self.size.area() - self.mines()
    }

    pub fn preset(self) -> Option<Preset> {
        Preset::ALL
            .into_iter()
            .find(|preset| preset.config() == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Beginner,
    Intermediate,
    Expert,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub const fn config(self) -> Config {
        let (size, mines) = match self {
            Self::Beginner => (const { Size::new(9, 9).unwrap() }, 10),
            Self::Intermediate => (const { Size::new(16, 16).unwrap() }, 40),
            Self::Expert => (const { Size::new(30, 16).unwrap() }, 99),
        };
        Config { size, mines }
    }
}

/// Accepts outer spaces, leading zeros, full-width digits and commas between thousands.
fn whole_number(text: &str) -> Option<usize> {
    let groups: Vec<&str> = text.trim().split([',', '，']).collect();
    let mut value: usize = 0;
    for (index, group) in groups.iter().enumerate() {
        // "2,5" is a decimal in much of the world, so it must not read as 25.
        if group.is_empty() || (index > 0 && group.chars().count() != 3) {
            return None;
        }
        for symbol in group.chars() {
            let digit = match symbol {
                '０'..='９' => symbol as u32 - '０' as u32,
                _ => symbol.to_digit(10)?,
            };
            value = value.checked_mul(10)?.checked_add(digit as usize)?;
        }
    }
    Some(value)
}
