//! What the solver has found about the board on show.

use std::rc::Rc;

use minesweeper::formats::write_game;
use minesweeper::solver::{Answer, Hint, Judgement, Odds, Position, Question};
use minesweeper::{Board, Face, Game};
use yew::prelude::*;

use super::solver::{Solving, use_solver};
use crate::pages::minesweeper::view::View;

pub struct Findings {
    pub hinting: Solving,
    pub counting: Solving,
    pub judging: Solving,
    /// Where to begin, while the first dig is promised to be safe. It needs no solver.
    pub opening: Option<Hint>,
    wants_hint: bool,
    step: Option<usize>,
}

impl Findings {
    pub fn hint(&self) -> Option<&Hint> {
        match self.hinting.answer() {
            Some(Answer::Hint(hint)) => Some(hint),
            _ => self.opening.as_ref().filter(|_| self.wants_hint),
        }
    }

    pub fn odds(&self) -> Option<&Odds> {
        if let Some(Answer::Odds(odds)) = self.counting.answer() { Some(odds) } else { None }
    }

    pub fn judgements(&self) -> &[Judgement] {
        if let Some(Answer::Review(judgements)) = self.judging.answer() { judgements } else { &[] }
    }

    /// The judgement of the move that a replay has just made.
    pub fn judged(&self) -> Option<Judgement> {
        self.judgements().iter().copied().find(|judged| Some(judged.number) == self.step)
    }
}

/// `board` is the one on show: the game's own, or a step of the replay.
#[hook]
pub fn use_findings(game: &Game, board: &Rc<Board>, view: &View) -> Findings {
    let review = view.review.as_ref();
    let opening = Hint::opening(game).filter(|_| review.is_none());
    let wants_hint = view.hint && !board.phase().is_over() && (review.is_some() || !game.is_paused());

    // The solver knows nothing of a promised first dig, so it is not asked until that is made.
    let wanted = [wants_hint, view.odds].map(|wanted| wanted && opening.is_none());
    let questions = use_memo((board.clone(), wanted), |(board, [hint, odds])| {
        let position = || Position::from(&**board);
        let flags = || board.size().cells().filter(|&cell| board.face(cell) == Face::Flag).collect();
        let hint = hint.then(|| Question::Hint { position: position(), flags: flags() });
        [hint, odds.then(|| Question::Odds(position()))].map(|question| question.map(Rc::new))
    });
    let review_question = use_memo(review.map(|review| review.replay.clone()), |replay| {
        Some(Rc::new(Question::Review { game: write_game(replay.as_ref()?.game()), skip: 0 }))
    });
    Findings {
        hinting: use_solver(questions[0].clone()),
        counting: use_solver(questions[1].clone()),
        judging: use_solver((*review_question).clone()),
        opening,
        wants_hint,
        step: review.map(|review| review.playhead.step),
    }
}
