//! A position of either variant, so that one history and one view serve both.

use crate::{Board, Grid, Move, MoveError, Square, Status, ultimate};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    #[default]
    Classic,
    Ultimate,
}

impl Variant {
    /// The name in links and saved games.
    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Ultimate => "ultimate",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        [Self::Classic, Self::Ultimate]
            .into_iter()
            .find(|variant| variant.key().eq_ignore_ascii_case(key))
    }

    /// The small boards that it is played on: one, or all nine.
    pub fn boards(self) -> impl Iterator<Item = Square> {
        Square::all().take(match self {
            Self::Classic => 1,
            Self::Ultimate => 9,
        })
    }

    pub fn start(self) -> Position {
        match self {
            Self::Classic => Position::Classic(Board::default()),
            Self::Ultimate => Position::Ultimate(ultimate::Board::default()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Classic(Board),
    Ultimate(ultimate::Board),
}

impl Position {
    /// `None` in Ultimate.
    pub fn classic(self) -> Option<Board> {
        match self {
            Self::Classic(board) => Some(board),
            Self::Ultimate(_) => None,
        }
    }

    pub fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::Classic,
            Self::Ultimate(_) => Variant::Ultimate,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Classic(board) => board.status(),
            Self::Ultimate(board) => board.status(),
        }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.status(), Status::Turn(_))
    }

    pub fn moves_played(&self) -> usize {
        match self {
            Self::Classic(board) => board.moves_played(),
            Self::Ultimate(board) => board.moves_played(),
        }
    }

    /// The marks on one of [`Variant::boards`].
    pub fn small(&self, which: Square) -> Grid {
        match self {
            Self::Classic(board) => board.grid(),
            Self::Ultimate(board) => board.small(which),
        }
    }

    /// The grid on which a line wins the game.
    pub fn large(&self) -> Grid {
        match self {
            Self::Classic(board) => board.grid(),
            Self::Ultimate(board) => board.large(),
        }
    }

    /// Whether the next move may be in this small board.
    pub fn is_playable(&self, which: Square) -> bool {
        match self {
            Self::Classic(board) => which.index() == 0 && !board.is_over(),
            Self::Ultimate(board) => board.is_playable(which),
        }
    }

    pub fn play(&self, mv: Move) -> Result<Self, MoveError> {
        match self {
            Self::Classic(_) if mv.board.index() != 0 => Err(MoveError::WrongBoard),
            Self::Classic(board) => Ok(Self::Classic(board.play(mv.square)?)),
            Self::Ultimate(board) => Ok(Self::Ultimate(board.play(mv)?)),
        }
    }
}
