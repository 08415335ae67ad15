//! What went wrong on the line being followed: exactly in the classic game, by a search in
//! Ultimate.

use tictactoe::ultimate::{self, Concession, Verdict};
use tictactoe::{Game, Mark, Move, Position, Reason, Variant};
use workers::ReviewMoves;

use crate::store::Task;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub search: Task<ReviewMoves>,
    /// On Ultimate's positions, from the empty board along `line` for as far as they are known.
    pub verdicts: Vec<Verdict>,
    line: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves had been made before it.
    pub step: usize,
    pub better: Move,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    Classic(Reason),
    /// With how far the player's chance fell, in points of percent.
    Ultimate(Concession, u8),
}

impl Mistake {
    pub fn by(&self) -> Mark {
        Mark::after(self.step)
    }
}

impl Analysis {
    /// Keeps the verdicts that still lie on the game's line, and asks for the rest.
    pub(super) fn refresh(&mut self, game: &Game) {
        if let Some(verdicts) = self.search.output() {
            self.verdicts.extend(verdicts);
        }
        let line = game.history().path_to(game.history().end());
        let shared = self
            .line
            .iter()
            .zip(&line)
            .take_while(|(ours, theirs)| ours == theirs)
            .count();
        self.verdicts.truncate(shared + 1);
        let known = self.verdicts.len();
        let is_behind =
            game.variant() == Variant::Ultimate && game.has_begun() && known <= line.len();
        self.search.set(is_behind.then(|| ReviewMoves {
            moves: line.clone(),
            known,
        }));
        self.line = line;
    }

    /// In the order played. The computer's are left out, because its turns cannot be played again.
    pub(super) fn mistakes(&self, game: &Game) -> Vec<Mistake> {
        let person = game.players().person();
        let swings = ultimate::swings(&self.line, &self.verdicts, person);
        let mistake = |(node, &played): (_, &Move)| {
            let position = game.history().position_at(node);
            let step = position.moves_played();
            let (better, why) = match position {
                Position::Classic(board) => (
                    board.best_square()?.into(),
                    Why::Classic(board.reason(played.square)?),
                ),
                Position::Ultimate(board) => {
                    let swing = swings.iter().find(|swing| swing.number == step + 1)?;
                    (
                        swing.better,
                        Why::Ultimate(board.concession(played, swing.better)?, swing.loss),
                    )
                }
            };
            Some(Mistake { step, better, why })
        };
        let mistakes = game.history().line().zip(&self.line).filter_map(mistake);
        mistakes
            .filter(|mistake| person.is_none_or(|person| person == mistake.by()))
            .collect()
    }
}
