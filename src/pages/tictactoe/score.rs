//! Wins, draws and losses against each kind of opponent.

use tictactoe::{Mark, Players, Status};
use yew::Html;

use crate::components::facts;
use crate::language::{Language, phrases};
use crate::platform::storage;

phrases! {
    X_WINS: "X wins", "X 승";
    O_WINS: "O wins", "O 승";
    YOU: "You", "나";
    COMPUTER: "Computer", "컴퓨터";
    DRAWS: "Draws", "무";
}

/// Wins, draws and losses: the person's against the computer, otherwise X's.
type Score = [u32; 3];

fn key(players: Players) -> String {
    format!("tic-tac-toe.score.{}", players.key())
}

fn load(players: Players) -> Score {
    let parse =
        |text: &str| text.split(' ').map(|count| count.parse().ok()).collect::<Option<Vec<u32>>>()?.try_into().ok();
    storage::read(&key(players), parse).unwrap_or_default()
}

/// Adds to what is stored now, which may include games from other tabs.
pub fn count(players: Players, ending: Status) {
    let mut score = load(players);
    let column = match ending {
        Status::Won(mark) if mark == players.person().unwrap_or(Mark::X) => &mut score[0],
        Status::Won(_) => &mut score[2],
        Status::Draw | Status::Turn(_) => &mut score[1],
    };
    *column = column.saturating_add(1);
    storage::write(&key(players), &format!("{} {} {}", score[0], score[1], score[2]));
}

pub fn view(lang: Language, players: Players) -> Html {
    let captions = if players == Players::TwoPeople { [X_WINS, DRAWS, O_WINS] } else { [YOU, DRAWS, COMPUTER] };
    let score = load(players);
    facts(&[0, 1, 2].map(|column| (lang.say(captions[column]), score[column].to_string())))
}
