//! One position of Ultimate, and the rule that leads from it to the next.

use crate::squares::Squares;
use crate::{Grid, Mark, Move, MoveError, Square, Status};

/// Where a move sends the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Board(Square),
    /// The small board that the move names is closed, so any open one will do.
    Anywhere,
}

/// A position that legal play can reach. The default is the empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    small: [Grid; 9],
    large: Grid,
    /// The small boards that are neither won nor full.
    open: Squares,
    /// The small boards in which the next move may be. None once the game is over.
    playable: Squares,
    moves_played: u8,
}

impl Default for Board {
    fn default() -> Self {
        let empty = Grid::default();
        Self {
            small: [empty; 9],
            large: empty,
            open: Squares::ALL,
            playable: Squares::ALL,
            moves_played: 0,
        }
    }
}

impl Board {
    pub fn small(&self, which: Square) -> Grid {
        self.small[which.index()]
    }

    /// The winner of each small board. A line here wins the game.
    pub fn large(&self) -> Grid {
        self.large
    }

    pub fn moves_played(&self) -> usize {
        self.moves_played.into()
    }

    pub fn status(&self) -> Status {
        if self.is_over() {
            self.large.winner().map_or(Status::Draw, Status::Won)
        } else {
            Status::Turn(self.mover())
        }
    }

    pub fn is_over(&self) -> bool {
        self.playable.is_empty()
    }

    /// Whether the next move may be in this small board.
    pub fn is_playable(&self, which: Square) -> bool {
        self.playable.contains(which)
    }

    /// In the order of [`Move::index`].
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.playable.iter().flat_map(|board| {
            self.small(board)
                .empty()
                .iter()
                .map(move |square| Move { board, square })
        })
    }

    pub fn play(&self, mv: Move) -> Result<Self, MoveError> {
        if self.is_over() {
            Err(MoveError::GameOver)
        } else if self.small(mv.board).mark(mv.square).is_some() {
            Err(MoveError::Taken)
        } else if !self.open.contains(mv.board) {
            Err(MoveError::ClosedBoard)
        } else if !self.is_playable(mv.board) {
            Err(MoveError::WrongBoard)
        } else {
            let mut next = *self;
            next.place(mv);
            Ok(next)
        }
    }

    /// `None` if the move is illegal or ends the game.
    pub fn destination(&self, mv: Move) -> Option<Destination> {
        let next = self.play(mv).ok().filter(|next| !next.is_over())?;
        Some(if next.open.contains(mv.square) {
            Destination::Board(mv.square)
        } else {
            Destination::Anywhere
        })
    }

    /// Makes a move that is known to be legal.
    #[inline]
    pub(super) fn place(&mut self, mv: Move) {
        let mark = self.mover();
        let grid = self.small(mv.board).with(mv.square, mark);
        self.small[mv.board.index()] = grid;
        self.moves_played += 1;

        let takes_board = grid.held_by(mark).has_line();
        if takes_board {
            self.large = self.large.with(mv.board, mark);
        }
        if takes_board || grid.is_full() {
            self.open.set(mv.board, false);
        }
        self.playable = if takes_board && self.large.held_by(mark).has_line() {
            Squares::NONE
        } else if self.open.contains(mv.square) {
            Squares::only(mv.square)
        } else {
            self.open
        };
    }

    pub(super) fn open(&self) -> Squares {
        self.open
    }

    pub(super) fn playable(&self) -> Squares {
        self.playable
    }

    /// Whose turn it is, or would be if the game went on.
    pub(super) fn mover(&self) -> Mark {
        Mark::after(self.moves_played())
    }
}
