//! Wins, draws and losses against each kind of opponent.

use tictactoe::Players;

use crate::language::{Phrase, phrases};
use crate::library::Score;

phrases! {
    X_WINS: "X wins", "X 승";
    O_WINS: "O wins", "O 승";
    YOU: "You", "나";
    COMPUTER: "Computer", "컴퓨터";
    DRAWS: "Draws", "무";
}

pub fn tallies(players: Players, score: Score) -> Vec<(&'static Phrase, String)> {
    let (ours, theirs) = if players == Players::TwoPeople { (X_WINS, O_WINS) } else { (YOU, COMPUTER) };
    vec![(ours, score.won.to_string()), (DRAWS, score.drawn.to_string()), (theirs, score.lost.to_string())]
}
