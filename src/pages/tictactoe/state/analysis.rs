//! What went wrong on the line being followed: exactly in the classic game, by a search in Ultimate.

use tictactoe::ultimate::{self, Answer, Assessment, Question, Swing, Verdict};
use tictactoe::{Blunder, Board, History, Mark, Move, Square, Step, Variant};

use super::{Inquiry, Note, State};
use crate::library::{Change, Prefs};
use crate::store::{Env, Progress};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub search: Option<Inquiry>,
    /// On Ultimate's positions, from the empty board along `line` for as far as they are known.
    pub verdicts: Vec<Verdict>,
    line: Vec<Move>,
    /// On for this game only, whatever the preference says.
    is_lent: bool,
    /// The page goes to the first mistake as soon as the mistakes are known.
    pub(super) seeks_mistake: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Of the move, from 1.
    pub number: usize,
    pub cost: Cost,
    pub better: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Exact(Blunder),
    /// How far the player's chance fell, in points of percent.
    Estimated(u8),
}

impl Mistake {
    pub fn by(self) -> Mark {
        Mark::after(self.number - 1)
    }
}

impl Analysis {
    /// Keeps the verdicts that still lie on `line`, and asks for the rest.
    fn follow(&mut self, line: Vec<Move>) {
        if let Some(Answer::Review(verdicts)) = self.search.as_ref().and_then(Inquiry::answer) {
            self.verdicts.extend(verdicts);
        }
        let shared = self.line.iter().zip(&line).take_while(|(ours, theirs)| ours == theirs).count();
        self.verdicts.truncate(shared + 1);
        let known = self.verdicts.len();
        let question = (known <= line.len()).then(|| Question::Review { moves: line.clone(), known });
        Inquiry::ask(&mut self.search, question);
        self.line = line;
    }

    /// Exact where the positions on both sides of the move are proven.
    fn cost(&self, swing: Swing) -> Cost {
        match (self.verdicts[swing.number - 1].assessment, self.verdicts[swing.number].assessment) {
            (Assessment::Estimate { .. }, _) | (_, Assessment::Estimate { .. }) => Cost::Estimated(swing.loss),
            (Assessment::Win { .. }, _) => Cost::Exact(Blunder::ThrewAwayWin),
            (Assessment::Draw, _) => Cost::Exact(Blunder::ThrewAwayDraw),
        }
    }
}

impl State {
    pub fn shows_analysis(&self) -> bool {
        self.prefs.analysis || self.analysis.is_lent
    }

    /// In the order played.
    pub fn mistakes(&self) -> Vec<Mistake> {
        match self.game().variant() {
            Variant::Classic => blunders(self.history()),
            Variant::Ultimate => ultimate::swings(&self.analysis.line, &self.analysis.verdicts)
                .into_iter()
                .map(|swing| Mistake { number: swing.number, cost: self.analysis.cost(swing), better: swing.better })
                .collect(),
        }
    }

    /// The computer's are left out: its turns cannot be played again.
    pub fn first_mistake(&self) -> Option<Mistake> {
        self.own_mistakes().next()
    }

    /// The first beyond the position on show.
    pub fn next_mistake(&self) -> Option<Mistake> {
        self.own_mistakes().find(|mistake| mistake.number > self.step() + 1)
    }

    /// What the analysis has to say of the position on show.
    pub(super) fn commentary(&self) -> Option<Note> {
        if !self.shows_analysis() {
            return None;
        }
        let mistake = self.mistakes().into_iter().find(|mistake| mistake.number == self.step() + 1);
        let verdict = self.analysis.verdicts.get(self.step()).filter(|verdict| verdict.best.is_some());
        match (mistake, verdict, self.analysis.search.as_ref().map(|search| &search.progress)) {
            (Some(mistake), ..) => Some(Note::Mistake(mistake)),
            (None, Some(verdict), _) => Some(Note::Assessment(verdict.assessment)),
            (None, None, Some(Progress::Working(percent))) => Some(Note::Reviewing(percent.unwrap_or(0))),
            (None, None, _) => None,
        }
    }

    pub(super) fn toggle_analysis(&mut self, env: &mut Env) {
        self.prefs = Prefs { analysis: !self.shows_analysis(), ..self.prefs };
        self.analysis.is_lent = false;
        self.analysis.seeks_mistake = false;
        env.keep(Change::Prefs(self.prefs));
    }

    pub(super) fn show_first_mistake(&mut self) {
        self.dialog = None;
        self.analysis.is_lent = true;
        self.analysis.seeks_mistake = true;
    }

    /// Goes to just before it, where the better move can be played.
    pub(super) fn go_to_mistake(&mut self, mistake: Option<Mistake>, env: &mut Env) {
        if let Some(mistake) = mistake {
            self.playback.stop();
            self.dispatch(Step::GoToMove(mistake.number - 1), env);
            self.board_focus += 1;
        }
    }

    pub(super) fn analyse(&mut self, env: &mut Env) {
        if self.game().variant() == Variant::Ultimate && self.shows_analysis() {
            self.analysis.follow(self.history().path_to(self.history().end()));
        } else {
            self.analysis.search = None;
        }
        if self.analysis.seeks_mistake && self.analysis.search.is_none() {
            self.analysis.seeks_mistake = false;
            match self.first_mistake() {
                Some(mistake) => self.go_to_mistake(Some(mistake), env),
                None => self.dispatch(Step::GoToMove(0), env),
            }
        }
    }

    fn own_mistakes(&self) -> impl Iterator<Item = Mistake> {
        let person = self.game().players().person();
        self.mistakes().into_iter().filter(move |mistake| person.is_none_or(|person| person == mistake.by()))
    }
}

fn blunders(history: &History) -> Vec<Mistake> {
    let mistake = |(number, node)| {
        let cost = Cost::Exact(history.blunder_at(node)?);
        Some(Mistake { number, cost, better: best_square(&history.board_at(history.parent(node)?))?.into() })
    };
    history.line().enumerate().filter_map(mistake).collect()
}

fn best_square(board: &Board) -> Option<Square> {
    tictactoe::Level::Perfect.candidates(board).first().copied()
}
