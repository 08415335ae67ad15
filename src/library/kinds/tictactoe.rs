use tictactoe::{Game, Mark, NodeId, Position, Status, Variant};

use super::{Keepable, Kind};
use crate::library::{Outcome, Scoring, Summary};

/// The level of every summary, in the order in which Your games shows them.
pub const LEVELS: [&str; 8] = [
    "easy",
    "medium",
    "perfect",
    "friend",
    "ultimate-easy",
    "ultimate-medium",
    "ultimate-strong",
    "ultimate-friend",
];

impl Keepable for Game {
    const KIND: Kind = Kind::TicTacToe;

    fn to_game_code(&self) -> String {
        self.encode()
    }

    fn from_game_code(code: &str, _seed: u64) -> Option<Self> {
        Self::decode(code)
    }

    /// Of the topmost line that has ended, or else of the line that is being followed.
    fn summary(&self) -> Summary {
        let end = endings(self)
            .next()
            .map_or(end_of_line(self), |node| self.history().position_at(node));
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

/// Row by row.
fn endings(game: &Game) -> impl Iterator<Item = NodeId> {
    let history = game.history();
    history
        .branch(NodeId::ROOT)
        .filter(|&node| history.position_at(node).is_over())
        .take(history.endings())
}

/// The ending that a finished game's summary tells of. There are several only if they have the same
/// result and length.
pub fn scored_endings<'a>(
    game: &'a Game,
    summary: &'a Summary,
) -> impl Iterator<Item = NodeId> + 'a {
    endings(game).filter(|&node| {
        let position = game.history().position_at(node);
        position.moves_played() == summary.moves && outcome(game, position) == summary.outcome
    })
}
