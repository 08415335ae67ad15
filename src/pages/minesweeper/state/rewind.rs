//! The past: any position of a finished game, from which a move plays on.

use std::rc::Rc;

use minesweeper::coach::About;
use minesweeper::formats::write_game;
use minesweeper::solver::{Answer, Judgement, Question};
use minesweeper::{Action, Board, CellId, Face, Game, Intent, Mode, Move, MoveKind, Pause, Phase, Replay, Stats};

use super::link::MOVE;
use super::{Inquiry, Problem, Screen, State};
use crate::minefield::Coaching;
use crate::store::{Env, Instant, Playback, Query, Track, Transport};

#[derive(Clone, Debug)]
pub enum RewindMsg {
    /// Runs the game that has just ended backwards: a loss to just before its last move, and a win to its start.
    Begin {
        allows_motion: bool,
    },
    Transport(Transport),
    /// Goes to the next mistake or long pause.
    NextMoment,
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Past {
    replay: Rc<Replay>,
    /// How many moves have been played, and the position after them.
    pub step: usize,
    pub board: Rc<Board>,
    pub playback: Playback,
    /// `None` once cancelled.
    pub judging: Option<Inquiry>,
    /// The longest first.
    pub pauses: Vec<Pause>,
    /// How long was spent after each number of moves.
    pub waits: Rc<Vec<u32>>,
    /// What opens this game again after a reload.
    source: Query,
}

/// A place in a game that is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Mistake,
    Pause,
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
    fn new(game: &Game, source: Query) -> Option<Self> {
        Some(Self {
            replay: Rc::new(Replay::new(game)?),
            step: game.moves().len(),
            board: game.board().clone(),
            playback: Playback::default(),
            judging: Some(Inquiry::new(Question::Review { game: write_game(game), skip: 0 })),
            pauses: game.longest_pauses(),
            waits: game.waits().into(),
            source,
        })
    }

    pub fn game(&self) -> &Game {
        self.replay.game()
    }

    /// The step on show, or the one that a rewind is running to.
    pub fn place(&self) -> usize {
        self.playback.destination().unwrap_or(self.step)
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

    /// The steps at which the next move was a mistake.
    pub fn steps_before_mistakes(&self) -> Vec<usize> {
        self.mistakes().map(|judged| judged.number - 1).collect()
    }

    /// The first dig, for as long as it is still to come, if the rules made it safe.
    pub fn protected_dig(&self) -> Option<CellId> {
        let game = self.game();
        let cell = if game.mode() == Mode::Known { game.promised_start() } else { game.starting_cell() };
        cell.filter(|_| self.board.phase() == Phase::Ready)
    }

    /// `None` except at the win or the loss.
    pub(super) fn final_stats(&self) -> Option<Stats> {
        if self.board.phase().is_over() { self.game().stats() } else { None }
    }

    /// The step of the moment that comes after this one, or after the last, the first.
    pub fn next_moment(&self) -> Option<(usize, Moment)> {
        let mistakes = self.steps_before_mistakes().into_iter().map(|step| (step, Moment::Mistake));
        let moments = mistakes.chain(self.pauses.iter().map(|pause| (pause.step, Moment::Pause)));
        moments.min_by_key(|&(step, _)| (step <= self.step, step))
    }

    /// What is explained while the timeline rests here: a fatal move, a mistake or a long pause.
    pub(super) fn reason(&self) -> Option<About> {
        if !self.playback.is_still() {
            return None;
        }
        let next = *self.game().moves().get(self.step)?;
        if self.game().phase() == Phase::Lost && self.step + 1 == self.game().moves().len() {
            return self.fatal_move(next);
        }
        let mistake =
            self.mistakes().find(|judged| judged.number == self.step + 1).map(|judged| About::Dig(judged.cell));
        mistake.or_else(|| {
            let rank = self.pauses.iter().position(|pause| pause.step == self.step)?;
            Some(About::Pause { seconds: self.pauses[rank].seconds(), is_longest: rank == 0, near: Some(next.cell) })
        })
    }

    /// A chord can open a mine only beside a wrong flag, which is then the reason.
    fn fatal_move(&self, fatal: Move) -> Option<About> {
        let (mine, end) = (exploded_cell(self.game())?, self.game().board());
        let wrong_flag = end.size().neighbours(fatal.cell).find(|&cell| end.face(cell) == Face::WrongFlag);
        Some(match wrong_flag.filter(|_| fatal.kind == MoveKind::Chord) {
            Some(wrong_flag) => About::Chord { number: fatal.cell, wrong_flag, mine },
            None => About::Dig(mine),
        })
    }

    pub(super) fn address(&self) -> Query {
        if self.source.is_empty() { Query::default() } else { self.source.clone().with(MOVE, self.place()) }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.playback.deadline(&*self.replay, self.step)
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let step = self.playback.advance(&*self.replay, self.step, now);
        self.go_to(step);
    }

    fn mistakes(&self) -> impl Iterator<Item = &Judgement> {
        self.judgements().unwrap_or_default().iter().filter(|judged| judged.verdict.is_mistake())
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
    pub(super) fn rewind(&mut self, msg: RewindMsg, env: &mut Env) {
        match msg {
            RewindMsg::Begin { allows_motion } => self.rewind_own_game(allows_motion, env),
            RewindMsg::Transport(transport) => self.travel(transport, env),
            RewindMsg::NextMoment => {
                self.dialog = None;
                if let Some((step, _)) = self.past().and_then(Past::next_moment) {
                    self.travel(Transport::Seek(step), env);
                }
            }
            RewindMsg::Close if self.past().is_some() => self.clear_screen(env),
            RewindMsg::Close => {}
        }
    }

    /// Shows a game from a link, a file or the library at `step`. With no step, it plays from the start.
    pub(super) fn show_past(&mut self, game: &Game, source: Query, step: Option<usize>, env: &mut Env) {
        let Some(mut past) = Past::new(game, source) else {
            self.dialog = None;
            self.problem = Some(Problem::EmptyReplay);
            return;
        };
        past.control(Transport::Seek(step.unwrap_or(0)), env.now);
        if step.is_none() {
            past.control(Transport::Play, env.now);
        }
        self.enter_past(past, env);
        self.scene += 1;
    }

    /// A move in the past begins an assisted game from there. The game that was rewound stays as it was.
    pub(super) fn play_on(&mut self, intent: Intent, cell: CellId, env: &mut Env) {
        let Some(past) = self.past().filter(|past| past.playback.destination().is_none()) else { return };
        let game = past.replay.take_over(past.step);
        let action = game.action_for(intent, cell, self.prefs.question_marks, env.now);
        let Some(action) = action.filter(|action| *action != Action::WasteClick && !past.board.phase().is_over())
        else {
            return;
        };
        // It is the same board, so the view stays where it is.
        let scene = self.scene;
        self.load(game, env);
        self.scene = scene;
        self.dispatch(action, env);
    }

    fn rewind_own_game(&mut self, allows_motion: bool, env: &mut Env) {
        let game = self.game();
        let step = match (game.phase(), &self.screen) {
            (Phase::Lost, Screen::Play) => game.moves().len() - 1,
            (Phase::Won, Screen::Play) => 0,
            _ => return,
        };
        if let Some(mut past) = Past::new(game, self.session.query()) {
            past.control(Transport::back_to(step, allows_motion), env.now);
            self.enter_past(past, env);
        }
    }

    fn enter_past(&mut self, past: Past, env: &mut Env) {
        // The timeline takes the focus, so leaving an earlier past must not give it to the board.
        self.screen = Screen::Play;
        self.clear_screen(env);
        self.screen = Screen::Past(past);
    }

    fn travel(&mut self, transport: Transport, env: &Env) {
        if let Screen::Past(past) = &mut self.screen {
            past.control(transport, env.now);
            self.help.hint = Coaching::default();
            self.help.replaces_reason = false;
        }
    }
}

pub fn exploded_cell(game: &Game) -> Option<CellId> {
    game.config().size().cells().find(|&cell| game.board().face(cell) == Face::ExplodedMine)
}
