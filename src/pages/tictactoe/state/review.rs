//! The player's mistakes, and the better line that is drawn from one of them.

use std::rc::Rc;

use tictactoe::{Game, History};

use super::analysis::Analysis;
use super::{BetterLine, Mistake};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub analysis: Analysis,
    /// Those on the line being followed, if they may be shown.
    pub mistakes: Vec<Mistake>,
    pub better_line: Option<BetterLine>,
    pub(super) waiting_rewind: Option<WaitingRewind>,
    /// A copy of the history with the better line played into it. It is drawn, but never saved.
    tree: Option<Rc<History>>,
}

/// A Rewind that waits for Ultimate's analysis, which says where it is to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaitingRewind {
    pub allows_motion: bool,
}

impl Review {
    /// `None` without a better line.
    pub(super) fn tree(&self) -> Option<&History> {
        self.tree.as_deref()
    }

    /// How many of the better line's moves are on the board, while it shows that line.
    pub(super) fn watched(&self) -> Option<usize> {
        self.better_line.as_ref()?.watched
    }

    /// The player has done something in the game itself.
    pub(super) fn return_to_game(&mut self) {
        self.waiting_rewind = None;
        if let Some(line) = &mut self.better_line {
            line.watched = None;
        }
    }

    pub(super) fn follow_move(&mut self, history: &History) {
        self.better_line = self
            .better_line
            .take()
            .and_then(|line| line.after_move(history));
    }

    pub(super) fn find_mistakes(&mut self, game: &Game, may_show: bool) {
        self.analysis.refresh(game);
        self.mistakes = if may_show {
            self.analysis.mistakes(game)
        } else {
            Vec::new()
        };
    }

    /// A line stays until the board rests at another mistake, so that the tree does not change at
    /// every step.
    pub(super) fn choose_better_line(&mut self, history: &History, is_at_rest: bool) {
        let step = history.position().moves_played();
        if self.watched().is_none() {
            let kept = self
                .better_line
                .take()
                .filter(|line| self.still_fits(line, history));
            self.better_line = if is_at_rest && self.has_mistake_at(step) {
                BetterLine::new(history, step)
            } else {
                kept.or_else(|| BetterLine::new(history, self.mistakes.first()?.step))
            };
        }
        self.tree = self.better_line.as_ref().map(|line| {
            let mut tree = line.played_in(history, line.moves.len());
            if line.watched.is_none() {
                tree.go_to(history.end());
            }
            tree.go_to_move(line.watched.unwrap_or(step));
            Rc::new(tree)
        });
    }

    fn has_mistake_at(&self, step: usize) -> bool {
        self.mistakes.iter().any(|mistake| mistake.step == step)
    }

    fn still_fits(&self, line: &BetterLine, history: &History) -> bool {
        let played = history.path_to(history.end());
        let leaves_this_line = played.starts_with(&line.moves[..line.fork]);
        self.mistakes.is_empty() || (self.has_mistake_at(line.fork) && leaves_this_line)
    }
}
