//! Why a move of the classic game was a mistake, in terms that can be drawn on the board.

use crate::{Board, Level, Line, Mark, Outcome, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The player could have completed this line.
    MissedWin(Line),
    /// The other side was about to complete this line, and the player did not block it.
    Threat(Line),
    /// The player could have forced this fork.
    MissedFork(Fork),
    /// The move let the other side force this fork.
    AllowedFork(Fork),
}

/// Two threats at once, of which only one can be blocked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fork {
    /// The winner's moves and the best replies, in turn. The last of them makes the fork.
    pub squares: Vec<Square>,
    pub lines: Vec<Line>,
}

impl Board {
    /// Why playing `square` here is a mistake: it turns a win into less, or a draw into a loss.
    /// `None` if it does not.
    pub fn reason(&self, square: Square) -> Option<Reason> {
        let best = self.best_square()?;
        let best_outcome = self.forecast(best)?.outcome;
        if self.forecast(square)?.outcome == best_outcome {
            return None;
        }
        let player = Mark::after(self.moves_played());
        let line_through_best = |mark| self.grid().threats(mark).find(|line| line.contains(&best));
        if let Some(line) = line_through_best(player) {
            Some(Reason::MissedWin(line))
        } else if let Some(line) = line_through_best(player.other()) {
            Some(Reason::Threat(line))
        } else if best_outcome == Outcome::Win {
            self.forced_fork().map(Reason::MissedFork)
        } else {
            self.play(square)
                .ok()?
                .forced_fork()
                .map(Reason::AllowedFork)
        }
    }

    /// The rest of the game, with both sides at their best.
    pub fn best_line(&self) -> Vec<Square> {
        let mut line = Vec::new();
        let mut board = *self;
        while let Some((square, next)) = board.best_successor() {
            line.push(square);
            board = next;
        }
        line
    }

    /// Of equally good moves it prefers a block, so that a lost side is seen to put up a fight.
    pub fn best_square(&self) -> Option<Square> {
        let best = Level::Perfect.candidates(self);
        let natural = Level::Medium.candidates(self);
        best.iter()
            .find(|square| natural.contains(square))
            .or(best.first())
            .copied()
    }

    fn best_successor(&self) -> Option<(Square, Self)> {
        let square = self.best_square()?;
        Some((square, self.play(square).ok()?))
    }

    /// The fork by which the side to move wins. Every forced win has one, unless it takes a single
    /// move.
    fn forced_fork(&self) -> Option<Fork> {
        let winner = Mark::after(self.moves_played());
        let mut squares = Vec::new();
        let mut board = *self;
        loop {
            let (square, after) = board.best_successor()?;
            squares.push(square);
            let lines: Vec<Line> = after.grid().threats(winner).collect();
            if lines.len() > 1 {
                return Some(Fork { squares, lines });
            }
            let (reply, next) = after.best_successor()?;
            squares.push(reply);
            board = next;
        }
    }
}
