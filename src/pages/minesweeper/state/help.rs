//! Everything that the page asks of the solver: hints, odds, reviews and no-guess boards.

use std::rc::Rc;

use minesweeper::coach::{About, Beat};
use minesweeper::solver::{Answer, Odds, Position, Question};
use minesweeper::{Action, CellId, Face, Layout, Mode, MoveKind};

use super::{Dialog, Inquiry, Past, Progress, Screen, State};
use crate::minefield::{Coaching, ShownBeat};
use crate::store::Env;

#[derive(Clone, Debug)]
pub enum AssistMsg {
    /// A hint, or its next step.
    Hint,
    /// The step of the hint with this number.
    Step(usize),
    ToggleOdds,
    /// Drops whatever the player is waiting for.
    Cancel,
    /// Asks again whatever the solver failed to load for.
    Retry,
    /// Gives up on a no-guess board.
    PlayOrdinaryBoard,
    News(Inquiry),
}

/// Each has a worker of its own, so that none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Hint,
    Odds,
    File,
    /// A no-guess board, a review or the verdict on a loss.
    WholeGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealFailure {
    NoSuchBoard,
    NoSolver,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Help {
    pub hint: Coaching,
    pub wants_odds: bool,
    /// In the past, a hint was asked for in place of the reason for the next move.
    pub(super) replaces_reason: bool,
    pub(super) odds: Option<Inquiry>,
    /// The latest odds. Their shades stay while the next are counted, against flicker.
    pub(super) last_odds: Option<Rc<Odds>>,
}

impl State {
    /// What the worker for `topic` should be working on.
    pub fn question(&self, topic: Topic) -> Option<Rc<Question>> {
        let inquiry = match (topic, &self.screen) {
            (Topic::Hint, _) => self.help.hint.inquiry.as_ref(),
            (Topic::Odds, _) => self.help.odds.as_ref(),
            (Topic::File, _) => self.file.as_ref(),
            (_, Screen::Dealing { search, .. }) => Some(search),
            // The judging would slow the rewind down, and nothing shows it until that has ended.
            (_, Screen::Past(past)) => past.judging.as_ref().filter(|_| past.playback.destination().is_none()),
            (_, Screen::Play) => self.ending.as_ref().and_then(|ending| ending.verdict.as_ref()),
        };
        inquiry?.open_question()
    }

    pub fn hint(&self) -> Option<ShownBeat> {
        let opening = self.opening().filter(|_| self.help.hint.is_wanted);
        opening.map(ShownBeat::alone).or_else(|| self.help.hint.shown())
    }

    /// The odds of the position on show, once they are counted.
    pub fn odds(&self) -> Option<&Odds> {
        match self.help.odds.as_ref()?.answer()? {
            Answer::Odds(odds) => Some(odds),
            _ => None,
        }
    }

    pub fn deal_failure(&self) -> Option<DealFailure> {
        let Screen::Dealing { search, .. } = &self.screen else { return None };
        match search.progress {
            Progress::Working(_) => None,
            Progress::Done(_) => Some(DealFailure::NoSuchBoard),
            Progress::Failed => Some(DealFailure::NoSolver),
        }
    }

    /// Where to begin, while the first dig is promised to be safe. It needs no solver.
    pub(super) fn opening(&self) -> Option<Beat> {
        let cell = match &self.screen {
            Screen::Play => self.game().safe_first_dig()?,
            Screen::Dealing { .. } => return None,
            Screen::Past(past) => past.protected_dig()?,
        };
        Some(Beat::first_dig(cell))
    }

    /// A challenge shows where its sender began. A daily board has an invitation instead.
    pub(super) fn marked_start(&self) -> Option<Beat> {
        self.opening()
            .filter(|_| self.past().is_none() && self.game().mode() == Mode::Known && self.game().day().is_none())
    }

    /// The solver knows nothing of a promised first dig, so it is not asked until that is made.
    pub(super) fn awaits_first_dig(&self) -> bool {
        matches!(self.screen, Screen::Dealing { .. }) || self.opening().is_some()
    }

    pub(super) fn assist(&mut self, msg: AssistMsg, env: &mut Env) {
        match msg {
            AssistMsg::Hint | AssistMsg::ToggleOdds if self.is_paused() => {}
            AssistMsg::Hint => {
                if let Screen::Past(past) = &mut self.screen {
                    past.playback.stop();
                }
                if self.reason().is_some() {
                    self.help.replaces_reason = true;
                } else {
                    self.help.hint.press_hint();
                    self.help.replaces_reason &= self.help.hint.is_wanted;
                }
                self.close_more();
            }
            AssistMsg::Step(number) => self.help.hint.go_to(number),
            AssistMsg::ToggleOdds => {
                self.help.wants_odds = !self.help.wants_odds;
                self.close_more();
            }
            AssistMsg::Cancel => self.cancel_solving(env),
            AssistMsg::Retry => self.inquiries().for_each(Inquiry::retry),
            AssistMsg::PlayOrdinaryBoard => self.deal(None, env),
            AssistMsg::News(news) => self.hear(&news, env),
        }
    }

    pub(super) fn ask_for_help(&mut self, env: &mut Env) {
        let board = self.shown_board().clone();
        self.help.hint.is_wanted |= self.reason().is_some();
        self.help.hint.is_wanted &= !board.phase().is_over();
        let can_ask = !self.is_paused() && !self.awaits_first_dig();
        let hint = (can_ask && self.help.hint.is_wanted).then(|| Question::Explain {
            position: Position::from(&*board),
            flags: board.size().cells().filter(|&cell| board.face(cell) == Face::Flag).collect(),
            about: self.reason().unwrap_or(About::NextMove { near: self.last_move_shown() }),
        });
        self.help.hint.ask(hint);
        let odds = (can_ask && self.help.wants_odds).then(|| Question::Odds(Position::from(&*board)));
        Inquiry::ask(&mut self.help.odds, odds);
        if !self.help.odds.as_ref().is_some_and(Inquiry::is_working) {
            self.help.last_odds = self.odds().cloned().map(Rc::new);
        }

        // Asking is free: only help that is on the board counts.
        if self.is_playable() && (self.hint().is_some() || self.odds().is_some()) {
            self.dispatch(Action::MarkAssisted, env);
        }
    }

    /// What the past is explaining of its own accord.
    fn reason(&self) -> Option<About> {
        self.past()?.reason().filter(|_| !self.help.replaces_reason)
    }

    /// The cell of the last move that opened anything. A hint looks near it, and so stays put when a flag is set.
    fn last_move_shown(&self) -> Option<CellId> {
        let moves = self.shown_game().moves();
        let shown = &moves[..self.past().map_or(moves.len(), |past| past.step)];
        shown.iter().rfind(|step| matches!(step.kind, MoveKind::Dig | MoveKind::Chord)).map(|step| step.cell)
    }

    /// What was asked for there shows on the board.
    fn close_more(&mut self) {
        self.dialog.take_if(|dialog| *dialog == Dialog::More);
    }

    fn cancel_solving(&mut self, env: &mut Env) {
        match &mut self.screen {
            _ if self.file.is_some() => self.file = None,
            Screen::Past(Past { judging, .. }) if judging.as_ref().is_some_and(Inquiry::is_working) => *judging = None,
            Screen::Dealing { .. } => self.screen = Screen::Play,
            Screen::Play | Screen::Past(_) => self.help = Help::default(),
        }
        env.focus_board();
    }

    fn inquiries(&mut self) -> impl Iterator<Item = &mut Inquiry> {
        let whole_game = match &mut self.screen {
            Screen::Dealing { search, .. } => Some(search),
            Screen::Past(past) => past.judging.as_mut(),
            Screen::Play => self.ending.as_mut().and_then(|ending| ending.verdict.as_mut()),
        };
        let others = [&mut self.help.hint.inquiry, &mut self.help.odds, &mut self.file];
        others.into_iter().flatten().chain(whole_game)
    }

    fn hear(&mut self, news: &Inquiry, env: &mut Env) {
        for inquiry in self.inquiries() {
            inquiry.hear(news);
        }
        self.open_file(env);
        if let Screen::Dealing { search, .. } = &self.screen
            && let Some(Answer::Layout(layout)) = search.answer()
        {
            self.deal(Some(Rc::new(layout.clone())), env);
        }
    }

    fn deal(&mut self, layout: Option<Rc<Layout>>, env: &mut Env) {
        if let Screen::Dealing { cell, .. } = self.screen {
            self.screen = Screen::Play;
            self.dispatch(Action::LayMines { layout, cell, now: env.now }, env);
        }
    }
}
