use std::fmt;

use minesweeper::formats::{read_game, write_game};
use minesweeper::records::Category;
use minesweeper::{Config, Game, Mode, Phase};

use super::{Keepable, Kind};
use crate::library::{Outcome, Scoring, Summary};

const NO_GUESS: &str = ",no-guess";
const KNOWN: &str = ",known";

/// A size and a mode, written as `30x16/99` or `30x16/99,no-guess`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub config: Config,
    pub mode: Mode,
}

impl Level {
    pub fn of(game: &Game) -> Self {
        Self { config: game.config(), mode: game.mode() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (size, mode) = match (text.strip_suffix(NO_GUESS), text.strip_suffix(KNOWN)) {
            (Some(size), _) => (size, Mode::NoGuess),
            (_, Some(size)) => (size, Mode::Known),
            _ => (text, Mode::Classic),
        };
        let (width, rest) = size.split_once('x')?;
        let (height, mines) = rest.split_once('/')?;
        Some(Self { config: Config::parse(width, height, mines).ok()?, mode })
    }
}

impl From<Category> for Level {
    fn from(category: Category) -> Self {
        Self { config: category.preset.config(), mode: if category.no_guess { Mode::NoGuess } else { Mode::Classic } }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let size = self.config.size();
        let mode = match self.mode {
            Mode::Classic => "",
            Mode::NoGuess => NO_GUESS,
            Mode::Known => KNOWN,
        };
        write!(formatter, "{}x{}/{}{mode}", size.width(), size.height(), self.config.mines())
    }
}

impl Keepable for Game {
    const KIND: Kind = Kind::Minesweeper;

    fn to_code(&self) -> String {
        write_game(self)
    }

    fn from_code(code: &str, seed: u64) -> Option<Self> {
        read_game(code, seed).ok()
    }

    fn summary(&self) -> Summary {
        let outcome = match self.phase() {
            Phase::Ready | Phase::Playing => Outcome::Unfinished,
            Phase::Won => Outcome::Won,
            Phase::Lost => Outcome::Lost,
        };
        let scoring = if self.mode() == Mode::Known || self.config().preset().is_none() {
            Scoring::Unscored
        } else if self.is_assisted() {
            Scoring::Assisted
        } else {
            Scoring::Ranked
        };
        let finished_layout = self.layout().filter(|_| self.is_over());
        Summary {
            level: Level::of(self).to_string(),
            outcome,
            scoring,
            moves: self.moves().len(),
            millis: self.elapsed(),
            difficulty: finished_layout.map_or(0, |layout| layout.difficulty().bbbv),
        }
    }

    fn contains(&self, part: &Self) -> bool {
        (part.layout().is_none() || part.layout() == self.layout()) && self.moves().starts_with(part.moves())
    }

    fn is_begun(&self) -> bool {
        !self.moves().is_empty()
    }

    fn is_over(&self) -> bool {
        self.phase().is_over()
    }

    fn sequel(&self) -> Self {
        Self::new(self.config(), Mode::Classic, 0)
    }
}
