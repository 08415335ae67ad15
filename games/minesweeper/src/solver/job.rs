//! The messages between a page and a solver that runs apart from it.

use language::Translated;
use serde::{Deserialize, Serialize};

use super::{Hint, Judgement, Position, Risk, Verdict, analyse, hint, no_guess_layout, review};
use crate::coach::{Exercise, Lesson, Progress, Puzzle, Slide, hint_slides, puzzle_slides, why_slides};
use crate::formats::{Opened, read_file, read_game, write_game};
use crate::{CellId, Config, Game, Layout};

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
    /// A hint, or what was wrong with digging `doubted`.
    Explain {
        position: Position,
        flags: Vec<CellId>,
        doubted: Option<CellId>,
    },
    ExplainPuzzle {
        puzzle: Puzzle,
        wrong: Option<CellId>,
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
    Hint(Hint),
    Odds(Odds),
    Review(Vec<Judgement>),
    /// No board was found, or the question made no sense.
    Nothing,
    Slides(Vec<Slide>),
    Exercise(Exercise),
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
            Self::Explain { position, flags, doubted: None } => hint_slides(position, flags).ok().map(Answer::Slides),
            Self::Explain { position, flags, doubted: Some(cell) } => {
                why_slides(position, flags, *cell).ok().map(Answer::Slides)
            }
            Self::ExplainPuzzle { puzzle, wrong } => puzzle_slides(puzzle, *wrong).ok().map(Answer::Slides),
            Self::Lesson(lesson) => Some(Answer::Exercise(Exercise::lesson(*lesson))),
            Self::Practice { progress, games, seed } => Exercise::next(progress, games, *seed).map(Answer::Exercise),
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
