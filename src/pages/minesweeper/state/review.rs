//! Watching a replay.

use std::rc::Rc;

use minesweeper::formats::write_game;
use minesweeper::solver::{Answer, Judgement, Question};
use minesweeper::{Board, CellId, Face, Game, Mode, Move, Phase, Replay, Stats};

use super::{Coaching, Inquiry, Problem, Screen, State};
use crate::library::GameId;
use crate::store::{Env, Instant, Playback, Query, Track, Transport};

#[derive(Clone, Debug)]
pub enum ReviewMsg {
    /// The game that has just ended.
    Watch,
    WatchKept(GameId),
    /// The game that was just lost, before its fatal dig.
    ShowWhy,
    ShowNextMistake,
    Transport(Transport),
    TakeOver,
    /// The board on show, from its start.
    Retry,
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    replay: Rc<Replay>,
    /// How many moves have been played, and the position after them.
    pub step: usize,
    pub board: Rc<Board>,
    pub playback: Playback,
    /// `None` once cancelled.
    pub judging: Option<Inquiry>,
    /// What opens this replay again after a reload.
    pub address: Query,
}

impl Track for Replay {
    fn length(&self) -> usize {
        self.game().moves().len()
    }

    fn time_of(&self, step: usize) -> u32 {
        self.millis_at(step)
    }
}

impl Review {
    pub fn game(&self) -> &Game {
        self.replay.game()
    }

    pub fn last_move(&self) -> Option<Move> {
        self.game().moves()[..self.step].last().copied()
    }

    pub fn judgements(&self) -> Option<&[Judgement]> {
        match self.judging.as_ref()?.answer()? {
            Answer::Review(judgements) => Some(judgements),
            _ => None,
        }
    }

    /// The judgement of the move that has just been made.
    pub fn judged(&self) -> Option<Judgement> {
        self.judgements()?.iter().copied().find(|judged| judged.number == self.step)
    }

    /// `None` until the replay has reached the win or the loss.
    pub(super) fn final_stats(&self) -> Option<Stats> {
        if self.board.phase().is_over() { self.game().stats() } else { None }
    }

    pub fn is_before_the_loss(&self) -> bool {
        self.game().phase() == Phase::Lost && self.step + 1 == self.game().moves().len()
    }

    /// The step before the next mistake, or after the last one, before the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let mut steps = self.mistakes().map(|judged| judged.number - 1);
        steps.clone().find(|&step| step > self.step).or_else(|| steps.next())
    }

    /// The cell of the next move, if that is a mistake or ends the game on a mine.
    pub(super) fn doubted_cell(&self) -> Option<CellId> {
        if self.is_before_the_loss() {
            return exploded_cell(self.game());
        }
        self.mistakes().find(|judged| judged.number == self.step + 1).map(|judged| judged.cell)
    }

    fn mistakes(&self) -> impl Iterator<Item = &Judgement> + Clone {
        self.judgements().unwrap_or_default().iter().filter(|judged| judged.verdict.is_mistake())
    }

    /// The first dig, for as long as it is still to come, if the rules made it safe.
    pub fn protected_dig(&self) -> Option<CellId> {
        let game = self.game();
        let cell = if game.mode() == Mode::Known { game.promised_start() } else { game.starting_cell() };
        cell.filter(|_| self.board.phase() == Phase::Ready)
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.playback.deadline(&*self.replay, self.step)
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let step = self.playback.advance(&*self.replay, self.step, now);
        self.go_to(step);
    }

    fn control(&mut self, transport: Transport, now: Instant) {
        let step = self.playback.control(transport, &*self.replay, self.step, now);
        self.go_to(step);
    }

    fn go_to(&mut self, step: usize) {
        if step != self.step {
            self.step = step;
            self.board = Rc::new(self.replay.board_at(step));
        }
    }
}

impl State {
    pub(super) fn review(&mut self, msg: ReviewMsg, env: &mut Env) {
        match msg {
            ReviewMsg::Watch if self.game().phase().is_over() => {
                self.watch(&self.game().clone(), self.session.query(), env);
            }
            ReviewMsg::Watch => {}
            ReviewMsg::ShowWhy if self.game().phase() == Phase::Lost => {
                self.watch(&self.game().clone(), self.session.query(), env);
                self.explain_step(self.game().moves().len() - 1, env);
                self.board_focus += 1;
            }
            ReviewMsg::ShowWhy => {}
            ReviewMsg::ShowNextMistake => {
                if let Some(step) = self.replay().and_then(Review::next_mistake) {
                    self.explain_step(step, env);
                }
            }
            ReviewMsg::WatchKept(id) => self.open_kept(id, env),
            ReviewMsg::Transport(transport) => {
                if let Screen::Review(review) = &mut self.screen {
                    review.control(transport, env.now);
                    self.help.hint = Coaching::default();
                }
            }
            ReviewMsg::TakeOver => {
                if let Some(review) = self.replay() {
                    self.load(review.replay.take_over(review.step), env);
                }
            }
            ReviewMsg::Retry => {
                if let Some(game) = self.shown_game().retry() {
                    self.load(game, env);
                }
            }
            ReviewMsg::Close => self.clear_screen(),
        }
    }

    fn explain_step(&mut self, step: usize, env: &Env) {
        if let Screen::Review(review) = &mut self.screen {
            review.playback.stop();
            review.control(Transport::Seek(step), env.now);
            self.help.hint = Coaching::wanted();
        }
    }

    pub(super) fn watch(&mut self, game: &Game, address: Query, env: &Env) {
        let Some(replay) = Replay::new(game) else {
            self.dialog = None;
            self.problem = Some(Problem::EmptyReplay);
            return;
        };
        // A replay in place of another has no use for the board's focus.
        self.screen = Screen::Play;
        self.clear_screen();
        self.scene += 1;
        let mut review = Review {
            step: 0,
            board: Rc::new(replay.board_at(0)),
            replay: Rc::new(replay),
            playback: Playback::default(),
            judging: Some(Inquiry::new(Question::Review { game: write_game(game), skip: 0 })),
            address,
        };
        review.control(Transport::Play, env.now);
        self.screen = Screen::Review(review);
    }
}

pub fn exploded_cell(game: &Game) -> Option<CellId> {
    game.config().size().cells().find(|&cell| game.board().face(cell) == Face::ExplodedMine)
}
