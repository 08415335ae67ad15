use tictactoe::{Game, Mark, Status};

use super::{Keepable, Kind};
use crate::library::{Outcome, Scoring, Summary};

impl Keepable for Game {
    const KIND: Kind = Kind::TicTacToe;

    fn to_code(&self) -> String {
        self.encode()
    }

    fn from_code(code: &str, _seed: u64) -> Option<Self> {
        Self::decode(code)
    }

    /// Of the line that is being followed.
    fn summary(&self) -> Summary {
        let end = end_of_line(self);
        let player = self.players().person().unwrap_or(Mark::X);
        let outcome = match end.status() {
            Status::Turn(_) => Outcome::Unfinished,
            Status::Won(winner) if winner == player => Outcome::Won,
            Status::Won(_) => Outcome::Lost,
            Status::Draw => Outcome::Drawn,
        };
        Summary {
            level: self.players().key().to_owned(),
            outcome,
            scoring: Scoring::Ranked,
            moves: end.moves_played(),
            millis: 0,
            difficulty: 0,
        }
    }

    /// Then playing the other's lines into this tree adds nothing to it.
    fn contains(&self, part: &Self) -> bool {
        let code = part.encode();
        let both = Self::decode(&format!("{},{}", self.encode(), code.rsplit(' ').next().unwrap_or_default()));
        self.players() == part.players() && both.is_some_and(|both| both.history().moves() == self.history().moves())
    }

    fn is_begun(&self) -> bool {
        self.has_begun()
    }

    fn is_over(&self) -> bool {
        end_of_line(self).is_over()
    }

    fn has_ended(&self) -> bool {
        self.history().endings() > 0
    }

    fn has_loose_ends(&self) -> bool {
        let has_branches = self.history().moves() > end_of_line(self).moves_played();
        has_branches || !self.is_over()
    }

    fn sequel(&self) -> Self {
        Self::default()
    }
}

fn end_of_line(game: &Game) -> tictactoe::Board {
    let history = game.history();
    history.line().last().map(|node| history.board_at(node)).unwrap_or_default()
}
