//! Wins, draws and losses against each kind of opponent.

use tictactoe::Players;
use yew::prelude::*;

use crate::components::Facts;
use crate::language::phrases;
use crate::library::Score;

phrases! {
    X_WINS: "X wins", "X 승";
    O_WINS: "O wins", "O 승";
    YOU: "You", "나";
    COMPUTER: "Computer", "컴퓨터";
    DRAWS: "Draws", "무";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub players: Players,
    pub score: Score,
}

#[component]
pub fn ScoreBoard(&Props { players, score }: &Props) -> Html {
    let (ours, theirs) = if players == Players::TwoPeople { (X_WINS, O_WINS) } else { (YOU, COMPUTER) };
    let facts = vec![(ours, score.won.to_string()), (DRAWS, score.drawn.to_string()), (theirs, score.lost.to_string())];
    html! { <Facts {facts} /> }
}
