//! What one move gave away that another would have kept.

use super::{Board, Destination};
use crate::{Move, Square, Status};

/// The plainest difference between a move and a better one. A square names a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    MissedWin,
    AllowedWin,
    MissedBoard(Square),
    AllowedBoard(Square),
    FreeChoice,
    /// Nothing is lost at once, so all that can be said is where the other side was sent.
    SentTo(Square),
    /// Both moves send the other side to the same place.
    Ground,
}

impl Board {
    /// `None` if either move is illegal.
    pub fn concession(&self, played: Move, better: Move) -> Option<Concession> {
        let (after, instead) = (self.play(played).ok()?, self.play(better).ok()?);
        let allowed_board =
            Square::all().find(|&which| after.can_take(which) && !instead.can_take(which));
        Some(if instead.is_won() && !after.is_won() {
            Concession::MissedWin
        } else if after.can_win() && !instead.can_win() {
            Concession::AllowedWin
        } else if instead.large() != self.large() && after.large() == self.large() {
            Concession::MissedBoard(better.board)
        } else if let Some(which) = allowed_board {
            Concession::AllowedBoard(which)
        } else {
            match self
                .destination(played)
                .filter(|&destination| Some(destination) != self.destination(better))
            {
                Some(Destination::Anywhere) => Concession::FreeChoice,
                Some(Destination::Board(which)) => Concession::SentTo(which),
                None => Concession::Ground,
            }
        })
    }

    fn is_won(&self) -> bool {
        matches!(self.status(), Status::Won(_))
    }

    /// Whether the side to move can win the game with that move.
    fn can_win(&self) -> bool {
        self.legal_moves()
            .any(|mv| self.play(mv).is_ok_and(|next| next.is_won()))
    }

    /// Whether the side to move can win this small board with that move.
    fn can_take(&self, which: Square) -> bool {
        self.is_playable(which) && self.small(which).threats(self.mover()).next().is_some()
    }
}
