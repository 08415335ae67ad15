//! The messages between a page and a solver that runs apart from it.

use serde::{Deserialize, Serialize};

use super::{
    CellExplanation, Explanation, Hint, Judgement, Position, Risk, analyse, explain, explain_cell, hint,
    no_guess_layout, review,
};
use crate::coach::{Grade, Puzzle, mistakes, practice};
use crate::formats::read_game;
use crate::{CellId, Config, Layout};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    NoGuessLayout {
        config: Config,
        first_dig: CellId,
        seed: u64,
    },
    Hint {
        position: Position,
        flags: Vec<CellId>,
    },
    Odds(Position),
    /// `game` is as [`write_game`](crate::formats::write_game) writes it.
    Review {
        game: String,
        skip: usize,
    },
    Explain {
        position: Position,
        flags: Vec<CellId>,
    },
    ExplainCell {
        position: Position,
        flags: Vec<CellId>,
        cell: CellId,
    },
    Practice {
        grade: Grade,
        seed: u64,
    },
    /// `game` is as for `Review`.
    Mistakes {
        game: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Layout(Layout),
    Hint(Hint),
    Odds(Odds),
    Review(Vec<Judgement>),
    /// No board was found, or the question made no sense.
    Nothing,
    Explanation(Explanation),
    CellExplanation(CellExplanation),
    Practice(Puzzle),
    /// Each with its move's number, from 1.
    Mistakes(Vec<(usize, Puzzle)>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    /// One for each cell, in reading order.
    pub risks: Vec<Risk>,
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// A percentage of the work.
    Progress(u8),
    Done(Answer),
}

impl Question {
    pub fn answer(&self, progress: &mut dyn FnMut(u8)) -> Answer {
        let answer = match self {
            &Self::NoGuessLayout { config, first_dig, seed } => {
                no_guess_layout(config, first_dig, seed, progress).map(Answer::Layout)
            }
            Self::Hint { position, flags } => hint(position, flags).ok().map(Answer::Hint),
            Self::Odds(position) => analyse(position).ok().map(|analysis| {
                let risks = analysis.chances().map(|(_, chance)| chance.into()).collect();
                Answer::Odds(Odds { risks, exact: analysis.is_exact() })
            }),
            Self::Review { game, skip } => {
                read_game(game, 0).ok().map(|game| Answer::Review(review(&game, *skip, progress)))
            }
            Self::Explain { position, flags } => explain(position, flags).ok().map(Answer::Explanation),
            Self::ExplainCell { position, flags, cell } => {
                explain_cell(position, flags, *cell).ok().map(Answer::CellExplanation)
            }
            &Self::Practice { grade, seed } => practice(grade, seed).map(Answer::Practice),
            Self::Mistakes { game } => read_game(game, 0).ok().map(|game| Answer::Mistakes(mistakes(&game))),
        };
        answer.unwrap_or(Answer::Nothing)
    }
}
