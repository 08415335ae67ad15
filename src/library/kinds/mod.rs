//! The kinds of game, and how each is written down.

pub mod minesweeper;
pub mod tictactoe;

use calendar::Day;
use strum::{EnumString, IntoStaticStr};

use super::Summary;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Kind {
    Minesweeper,
    TicTacToe,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Minesweeper, Self::TicTacToe];

    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Whether its games have a time and a speed, which Your games then shows and sorts by.
    pub fn is_timed(self) -> bool {
        self == Self::Minesweeper
    }

    pub fn can_read(self, code: &str) -> bool {
        self.is_over(code).is_some()
    }

    pub fn can_continue(self, code: &str) -> bool {
        self.is_over(code) == Some(false)
    }

    /// Whether the game with the code `whole` has every move of `part`.
    pub fn contains(self, whole: &str, part: &str) -> bool {
        fn contains<G: Keepable>(whole: &str, part: &str) -> bool {
            G::from_game_code(whole, 0)
                .zip(G::from_game_code(part, 0))
                .is_some_and(|(whole, part)| whole.contains(&part))
        }
        match self {
            Self::Minesweeper => contains::<::minesweeper::Game>(whole, part),
            Self::TicTacToe => contains::<::tictactoe::Game>(whole, part),
        }
    }

    /// `None` if the code is damaged.
    fn is_over(self, code: &str) -> Option<bool> {
        match self {
            Self::Minesweeper => {
                ::minesweeper::Game::from_game_code(code, 0).map(|game| game.is_over())
            }
            Self::TicTacToe => {
                ::tictactoe::Game::from_game_code(code, 0).map(|game| game.is_over())
            }
        }
    }
}

/// A game that the library can keep.
pub trait Keepable: Clone + PartialEq {
    const KIND: Kind;

    fn to_game_code(&self) -> String;

    /// `seed` decides whatever the code leaves to chance.
    fn from_game_code(code: &str, seed: u64) -> Option<Self>;

    fn summary(&self) -> Summary;

    /// Whether this game has every move of `part`.
    fn contains(&self, part: &Self) -> bool;

    /// Whether the player has made a move. From then on the game is kept.
    fn is_begun(&self) -> bool;

    /// Whether the game as it stands takes no more moves.
    fn is_over(&self) -> bool;

    /// Whether any line of the game has come to an end.
    fn has_ended(&self) -> bool {
        self.is_over()
    }

    /// Whether any line of the game could still be played on, which makes it worth restoring.
    fn has_loose_ends(&self) -> bool {
        !self.is_over()
    }

    /// The day whose daily game this is.
    fn daily(&self) -> Option<Day> {
        None
    }

    /// What a visitor who comes back gets once this game is over or gone.
    fn sequel(&self) -> Self;
}
