mod keeping;
mod links;
mod play;
mod rewind;
mod tree;
mod ultimate_game;

use tictactoe::{Level, Mark, Players, Square, Status, Variant};

use super::computer::THINKING_MS;
use super::*;
use crate::library::{Keepable, Score};
use crate::store::life_cycle::FINALE_MS;
use crate::store::testing::{failed, finished};
use crate::store::{PlaybackMsg, Status as TaskStatus};

pub type Tab = crate::store::testing::Tab<State>;

const EASY: Players = Players::Computer {
    level: Level::Easy,
    person: Mark::X,
};
const REWIND: RewindMsg = RewindMsg::Begin {
    allows_motion: false,
};

impl Tab {
    /// In the notation of a link.
    pub fn play(&mut self, moves: &str) {
        let digits: Vec<_> = moves
            .chars()
            .map(|digit| digit.to_digit(10).unwrap() as usize)
            .collect();
        let digits_per_move = if self.game().variant() == Variant::Ultimate {
            2
        } else {
            1
        };
        for digits in digits.chunks(digits_per_move) {
            let index = digits.iter().fold(0, |index, digit| 9 * index + digit);
            self.send(Msg::Input(Move::from_index(index).unwrap()));
        }
    }

    pub fn marks(&self) -> String {
        Square::all()
            .map(|square| {
                self.tree()
                    .position()
                    .classic()
                    .unwrap()
                    .mark(square)
                    .map_or('.', Mark::letter)
            })
            .collect()
    }

    /// Answers the pending searches, as the workers would on a very slow device.
    pub fn answer_searches(&mut self) {
        let review = self.review.analysis.search.pending();
        if let Some(job) = self.computer.search.pending() {
            self.send(finished(job));
        }
        if let Some(job) = review {
            self.send(finished(job));
        }
    }

    fn seek(&mut self, step: usize) {
        self.send(RewindMsg::Playback(PlaybackMsg::Seek(step)));
    }

    fn moves_on_show(&self) -> String {
        self.history().moves_to(self.history().current())
    }
}
