use tictactoe::{Game, Mark, NodeId, Position, Status, Variant};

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
        let opponent = self.players().key_in(self.variant());
        Summary {
            level: match self.variant() {
                Variant::Classic => opponent.to_owned(),
                Variant::Ultimate => format!("ultimate-{opponent}"),
            },
            outcome: outcome(self, end),
            scoring: Scoring::Ranked,
            moves: end.moves_played(),
            millis: 0,
            difficulty: 0,
        }
    }

    fn contains(&self, part: &Self) -> bool {
        self.players() == part.players() && self.history().contains(part.history())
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

fn end_of_line(game: &Game) -> Position {
    game.history().position_at(game.history().end())
}

fn outcome(game: &Game, end: Position) -> Outcome {
    match end.status() {
        Status::Turn(_) => Outcome::Unfinished,
        Status::Won(winner) if winner == game.players().person().unwrap_or(Mark::X) => Outcome::Won,
        Status::Won(_) => Outcome::Lost,
        Status::Draw => Outcome::Drawn,
    }
}

/// The ending that a finished game's summary tells of, which is the first that the game came to.
pub fn first_ending(game: &Game, summary: &Summary) -> Option<NodeId> {
    game.history().branch(NodeId::ROOT).find(|&node| {
        let position = game.history().position_at(node);
        position.moves_played() == summary.moves && position.is_over() && outcome(game, position) == summary.outcome
    })
}
