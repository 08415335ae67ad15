//! Chooses what the line under the board says. The first case that applies is the most urgent.

use tictactoe::{Move, Square, Variant, ultimate};

use super::{Mistake, State};
use crate::library::Score;

/// Ultimate's sending rule is shown for this many moves of a game.
const MOVES_TAUGHT: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    SearchFailed,
    /// The tree can take no new move.
    TreeFull,
    /// The computer is searching for its move.
    Thinking,
    /// The last move sent the other side to this small board.
    SentTo(Square),
    FreeChoice,
    /// With the percentage done.
    Reviewing(u8),
    /// The next move of the line was this one.
    Mistake(Mistake),
    BetterLine,
    /// The player has taken the better line, and has a next move on it.
    KeepGoing,
    Assessment(ultimate::Assessment),
    Deleted,
    /// The position on show lies in the past, and can be played from.
    Invitation,
    /// It lies in the past, and was the computer's to play.
    ComputerMovedNext,
    NextGame,
    Goal,
    Score,
    /// The board is about to change, so nothing would be read.
    Nothing,
}

impl State {
    pub fn note(&self) -> Note {
        let review = &self.review.analysis.search;
        let is_new_to_ultimate = self.step() == 0 && self.game().variant() == Variant::Ultimate;
        if self.computer.search.has_failed() || (self.shows_mistakes() && review.has_failed()) {
            Note::SearchFailed
        } else if self.history().is_full() {
            Note::TreeFull
        } else if let Some(rule) = self.sending_rule().filter(|_| self.wrong_taps > 0) {
            rule
        } else if self.review.waiting_rewind.is_some() {
            Note::Reviewing(review.percent().unwrap_or(0))
        } else if self.is_watching() {
            Note::BetterLine
        } else if !self.playback.is_still() {
            Note::Nothing
        } else if let Some(mistake) = self.mistake_on_show() {
            Note::Mistake(mistake.clone())
        } else if self.next_on_better_line().is_some() {
            Note::KeepGoing
        } else if !self.is_past() && self.sending_rule() == Some(Note::FreeChoice) {
            Note::FreeChoice
        } else if let Some(assessment) = self.assessment() {
            Note::Assessment(assessment)
        } else if self.deletions.is_fresh {
            Note::Deleted
        } else if self.computer.search.is_working() {
            Note::Thinking
        } else if self.is_past() && self.game().awaits_computer() {
            Note::Nothing
        } else if self.is_past() {
            if self.is_persons_turn() {
                Note::Invitation
            } else {
                Note::ComputerMovedNext
            }
        } else if let Some(rule) = self.sending_rule().filter(|_| self.shows_sending()) {
            rule
        } else if self.shows_result_line() {
            Note::NextGame
        } else if self.score.total == Score::default() || is_new_to_ultimate {
            Note::Goal
        } else {
            Note::Score
        }
    }

    /// Whether the board shows where the last move has sent the other side.
    pub fn shows_sending(&self) -> bool {
        self.sending_rule().is_some_and(|rule| {
            let is_worth_showing = self.step() <= MOVES_TAUGHT || rule == Note::FreeChoice;
            self.wrong_taps > 0 || is_worth_showing && !self.is_past()
        })
    }

    /// The move that led to the position on show.
    pub fn last_move(&self) -> Option<Move> {
        self.tree().move_at(self.tree().current())
    }

    /// What the last move means for the next, in Ultimate.
    fn sending_rule(&self) -> Option<Note> {
        let position = self.position();
        let last = self
            .last_move()
            .filter(|_| position.variant() == Variant::Ultimate && !position.is_over())?;
        Some(if position.is_playable(last.square) {
            Note::SentTo(last.square)
        } else {
            Note::FreeChoice
        })
    }

    fn assessment(&self) -> Option<ultimate::Assessment> {
        let verdict = self.review.analysis.verdicts.get(self.step())?;
        (self.prefs.analysis && verdict.best.is_some()).then_some(verdict.assessment)
    }
}
