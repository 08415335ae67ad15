//! A finished game at any of its moves, and what the solver made of them.

use std::rc::Rc;

use minesweeper::coach::Topic;
use minesweeper::formats::write_game;
use minesweeper::solver::{Judgement, Verdict};
use minesweeper::{Board, CellId, Face, Game, Mode, Move, MoveKind, Pause, Phase, Replay, Stats};
use workers::ReviewGame;

use super::{Ending, link};
use crate::store::{Instant, Playback, PlaybackMsg, Query, Task, Track};

#[derive(Clone, Debug, PartialEq)]
pub struct Past {
    replay: Rc<Replay>,
    /// How many moves have been played, and the position after them.
    pub step: usize,
    pub board: Rc<Board>,
    pub playback: Playback,
    pub review: Task<ReviewGame>,
    /// The longest first.
    pub pauses: Vec<Pause>,
    /// How long was spent after each number of moves.
    pub waits: Rc<Vec<u32>>,
    /// What opens this game again after a reload.
    source: Query,
    /// How the player's own game ended, if it has, to show again when the past is closed.
    pub(super) ending_behind: Option<Box<Ending>>,
}

/// A place in a game that is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Mistake,
    Pause,
}

/// What sums a game up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub mistakes: usize,
    pub forced_guesses: usize,
    /// Digs that were too tangled to judge.
    pub unclear: usize,
    /// In its longest pauses.
    pub seconds_paused: u32,
}

impl Track for Replay {
    fn length(&self) -> usize {
        self.game().moves().len()
    }

    fn time_of(&self, step: usize) -> u32 {
        self.millis_at(step)
    }
}

impl Past {
    /// At the end of `game`. `None` if its mines were never laid.
    pub(super) fn new(game: &Game, source: Query) -> Option<Self> {
        Some(Self {
            replay: Rc::new(Replay::new(game)?),
            step: game.moves().len(),
            board: game.board().clone(),
            playback: Playback::default(),
            review: Task::new(ReviewGame {
                game_code: write_game(game),
                skip: 0,
            }),
            pauses: game.longest_pauses(),
            waits: game.waits().into(),
            source,
            ending_behind: None,
        })
    }

    pub fn game(&self) -> &Game {
        self.replay.game()
    }

    /// The step on show, or the one that a rewind is running to.
    pub fn target_step(&self) -> usize {
        self.playback.destination().unwrap_or(self.step)
    }

    pub fn moves_played(&self) -> &[Move] {
        &self.game().moves()[..self.step]
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves_played().last().copied()
    }

    /// A new, assisted game that goes on from the step on show.
    pub(super) fn take_over(&self) -> Game {
        self.replay.take_over(self.step)
    }

    pub fn judgements(&self) -> Option<&[Judgement]> {
        self.review.output().map(Vec::as_slice)
    }

    /// `None` until every dig has been judged.
    pub fn tally(&self) -> Option<Tally> {
        let judgements = self.judgements()?;
        let count = |wanted: fn(Verdict) -> bool| {
            judgements
                .iter()
                .filter(|judged| wanted(judged.verdict))
                .count()
        };
        Some(Tally {
            mistakes: count(Verdict::is_mistake),
            forced_guesses: count(|verdict| verdict == Verdict::ForcedGuess),
            unclear: count(|verdict| verdict == Verdict::Unclear),
            seconds_paused: self.pauses.iter().map(|pause| pause.seconds()).sum(),
        })
    }

    /// The judgement of the move that has just been made.
    pub fn last_judgement(&self) -> Option<Judgement> {
        self.judgements()?
            .iter()
            .copied()
            .find(|judged| judged.number == self.step)
    }

    /// The steps at which the next move was a mistake.
    pub fn steps_before_mistakes(&self) -> Vec<usize> {
        self.mistakes().map(|judged| judged.number - 1).collect()
    }

    /// The first dig, for as long as it is still to come, if the rules made it safe.
    pub fn protected_dig(&self) -> Option<CellId> {
        let game = self.game();
        let cell = if game.mode() == Mode::Known {
            game.promised_start()
        } else {
            game.starting_cell()
        };
        cell.filter(|_| self.board.phase() == Phase::Ready)
    }

    /// `None` except at the win or the loss.
    pub(super) fn final_stats(&self) -> Option<Stats> {
        if self.board.phase().is_over() {
            self.game().stats()
        } else {
            None
        }
    }

    /// The next moment and its step. After the last it starts again from the first.
    pub fn next_moment(&self) -> Option<(usize, Moment)> {
        let mistakes = self
            .steps_before_mistakes()
            .into_iter()
            .map(|step| (step, Moment::Mistake));
        let moments = mistakes.chain(self.pauses.iter().map(|pause| (pause.step, Moment::Pause)));
        moments.min_by_key(|&(step, _)| (step <= self.step, step))
    }

    /// What is explained while the timeline rests here: a fatal move, a mistake or a long pause.
    pub(super) fn reason(&self) -> Option<Topic> {
        if !self.playback.is_still() {
            return None;
        }
        let next = *self.game().moves().get(self.step)?;
        if self.game().phase() == Phase::Lost && self.step + 1 == self.game().moves().len() {
            return self.fatal_move(next);
        }
        let mistake = self
            .mistakes()
            .find(|judged| judged.number == self.step + 1)
            .map(|judged| Topic::Dig(judged.cell));
        mistake.or_else(|| {
            let rank = self
                .pauses
                .iter()
                .position(|pause| pause.step == self.step)?;
            Some(Topic::Pause {
                seconds: self.pauses[rank].seconds(),
                is_longest: rank == 0,
                near: Some(next.cell),
            })
        })
    }

    /// A chord can open a mine only beside a wrong flag, which is then the reason.
    fn fatal_move(&self, fatal: Move) -> Option<Topic> {
        let (mine, end) = (exploded_cell(self.game())?, self.game().board());
        let wrong_flag = end
            .size()
            .neighbours(fatal.cell)
            .find(|&cell| end.face(cell) == Face::WrongFlag);
        Some(match wrong_flag.filter(|_| fatal.kind == MoveKind::Chord) {
            Some(wrong_flag) => Topic::Chord {
                number: fatal.cell,
                wrong_flag,
                mine,
            },
            None => Topic::Dig(mine),
        })
    }

    pub(super) fn address(&self) -> Query {
        if self.source.is_empty() {
            Query::default()
        } else {
            link::at_move(self.source.clone(), self.target_step())
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.playback.deadline(&*self.replay, self.step)
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let step = self.playback.advance(&*self.replay, self.step, now);
        self.go_to(step);
    }

    fn mistakes(&self) -> impl Iterator<Item = &Judgement> {
        self.judgements()
            .unwrap_or_default()
            .iter()
            .filter(|judged| judged.verdict.is_mistake())
    }

    pub(super) fn control(&mut self, command: PlaybackMsg, now: Instant) {
        let step = self
            .playback
            .control(command, &*self.replay, self.step, now);
        self.go_to(step);
    }

    fn go_to(&mut self, step: usize) {
        if step != self.step {
            self.step = step;
            self.board = Rc::new(self.replay.board_at(step));
        }
    }
}

pub fn exploded_cell(game: &Game) -> Option<CellId> {
    game.config()
        .size()
        .cells()
        .find(|&cell| game.board().face(cell) == Face::ExplodedMine)
}
