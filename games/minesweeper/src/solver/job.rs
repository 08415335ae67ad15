//! The messages between a page and a solver that runs apart from it.

use language::Translated;
use serde::{Deserialize, Serialize};

use super::{Judgement, Position, Risk, Verdict, analyse, no_guess_layout, review};
use crate::coach::{self, About, Beat, Exercise, Lesson, Progress, Puzzle, Slip};
use crate::formats::{Opened, read_file, read_game, write_game};
use crate::{CellId, Config, Game, Layout};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    NoGuessLayout {
        config: Config,
        first_dig: CellId,
        seed: u64,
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
        about: About,
    },
    /// A hint, or what was wrong with a move.
    ExplainPuzzle {
        puzzle: Puzzle,
        slip: Option<Slip>,
    },
    Lesson(Lesson),
    /// As for [`Exercise::next`].
    Practice {
        progress: Progress,
        games: Vec<(u64, String)>,
        seed: u64,
    },
    /// A file, or pasted text. Only [`Question::open`] answers it.
    Open(Vec<u8>),
    /// The codes of lost games.
    Losses(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Layout(Layout),
    Odds(Odds),
    Review(Vec<Judgement>),
    /// No board was found, or the question made no sense.
    Nothing,
    Beats(Vec<Beat>),
    Exercises(Vec<Exercise>),
    /// A game code, or why there is none. A board is a game with no moves.
    Opened(Result<String, Translated>),
    /// The verdict on each game's last dig, if it can be read.
    Losses(Vec<Option<Verdict>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    /// One for each cell, in reading order.
    pub risks: Vec<Risk>,
    pub exact: bool,
}

impl Question {
    pub fn answer(&self, progress: &mut dyn FnMut(u8)) -> Answer {
        let answer = match self {
            &Self::NoGuessLayout { config, first_dig, seed } => {
                no_guess_layout(config, first_dig, seed, progress).map(Answer::Layout)
            }
            Self::Odds(position) => analyse(position).ok().map(|analysis| {
                let risks = analysis.chances().map(|(_, chance)| chance.into()).collect();
                Answer::Odds(Odds { risks, exact: analysis.is_exact() })
            }),
            Self::Review { game, skip } => {
                read_game(game, 0).ok().map(|game| Answer::Review(review(&game, *skip, progress)))
            }
            Self::Explain { position, flags, about } => coach::explain(position, flags, *about).ok().map(Answer::Beats),
            Self::ExplainPuzzle { puzzle, slip } => coach::explain_puzzle(puzzle, *slip).ok().map(Answer::Beats),
            Self::Lesson(lesson) => Some(Answer::Exercises(lesson.exercises())),
            Self::Practice { progress, games, seed } => {
                Exercise::next(progress, games, *seed).map(|exercise| Answer::Exercises(vec![exercise]))
            }
            Self::Open(_) => None,
            Self::Losses(games) => Some(Answer::Losses(games.iter().map(|game| last_verdict(game)).collect())),
        };
        answer.unwrap_or(Answer::Nothing)
    }

    /// Apart from [`answer`](Self::answer), so that the readers and the solver load separately.
    pub fn open(&self) -> Answer {
        let Self::Open(bytes) = self else { return Answer::Nothing };
        Answer::Opened(match read_file(bytes) {
            Ok(Opened::Board(layout)) => Ok(write_game(&Game::on_layout(layout.into()))),
            Ok(Opened::Replay(game)) => Ok(write_game(&game)),
            Err(error) => Err(Translated::new(|lang| error.words(lang))),
        })
    }
}

fn last_verdict(code: &str) -> Option<Verdict> {
    let game = read_game(code, 0).ok()?;
    let judgements = review(&game, game.moves().len().checked_sub(1)?, &mut |_| {});
    Some(judgements.first()?.verdict)
}
