use std::fmt;

use calendar::Day;
use minesweeper::formats::{read_game, write_game};
use minesweeper::{Config, Game, Mode, Occasion, Phase};
use strum::{EnumString, IntoStaticStr};

use super::{Keepable, Kind};
use crate::library::{League, Outcome, Scoring, Summary};

/// Where a game's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Source {
    Classic,
    NoGuess,
    Known,
    Daily,
    Challenge,
}

impl Source {
    pub fn of(game: &Game) -> Self {
        match (game.occasion(), game.mode()) {
            (Occasion::Daily(_), _) => Self::Daily,
            (Occasion::Challenge(_), _) => Self::Challenge,
            (Occasion::Ordinary, Mode::Classic) => Self::Classic,
            (Occasion::Ordinary, Mode::NoGuess) => Self::NoGuess,
            (Occasion::Ordinary, Mode::Known) => Self::Known,
        }
    }

    pub fn is_random(self) -> bool {
        matches!(self, Self::Classic | Self::NoGuess)
    }
}

/// A size and a source, written as `30x16/99` or `30x16/99,no-guess`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub config: Config,
    pub source: Source,
}

impl Level {
    pub fn of(game: &Game) -> Self {
        Self {
            config: game.config(),
            source: Source::of(game),
        }
    }

    pub fn league(self) -> League {
        League {
            kind: Kind::Minesweeper,
            level: self.to_string(),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (size, source) = text
            .split_once(',')
            .unwrap_or((text, Source::Classic.into()));
        let (width, rest) = size.split_once('x')?;
        let (height, mines) = rest.split_once('/')?;
        Some(Self {
            config: Config::parse(width, height, mines).ok()?,
            source: source.parse().ok()?,
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let size = self.config.size();
        write!(
            formatter,
            "{}x{}/{}",
            size.width(),
            size.height(),
            self.config.mines()
        )?;
        match self.source {
            Source::Classic => Ok(()),
            source => write!(formatter, ",{}", <&str>::from(source)),
        }
    }
}

impl Keepable for Game {
    const KIND: Kind = Kind::Minesweeper;

    fn to_game_code(&self) -> String {
        write_game(self)
    }

    fn from_game_code(code: &str, seed: u64) -> Option<Self> {
        read_game(code, seed).ok()
    }

    fn summary(&self) -> Summary {
        let outcome = match self.phase() {
            Phase::Ready | Phase::Playing => Outcome::Unfinished,
            Phase::Won => Outcome::Won,
            Phase::Lost => Outcome::Lost,
        };
        let is_fresh = self.mode() != Mode::Known || self.day().is_some();
        let scoring = if !is_fresh || self.config().preset().is_none() {
            Scoring::Unscored
        } else if self.had_help() {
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
        (part.layout().is_none() || part.layout() == self.layout())
            && self.moves().starts_with(part.moves())
    }

    fn is_begun(&self) -> bool {
        !self.moves().is_empty()
    }

    fn is_over(&self) -> bool {
        self.phase().is_over()
    }

    fn daily(&self) -> Option<Day> {
        self.day()
    }

    fn sequel(&self) -> Self {
        Self::new(self.config(), Mode::Classic, 0)
    }
}
