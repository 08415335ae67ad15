use tictactoe::Move;
use tictactoe::ultimate::{Answer, Level, Question};

use crate::games::{after, random_game, ticking_clock};

fn ask_for_move(moves: &[Move], clock: &mut dyn FnMut() -> u64) -> Answer {
    Question::Move { moves: moves.to_vec(), level: Level::Strong, seed: 1 }.answer(clock, &mut |_| {})
}

#[test]
fn the_strong_level_uses_most_of_a_second_and_no_more() {
    let moves = &random_game(0)[..4];
    let mut elapsed = 0;
    let answer = ask_for_move(moves, &mut || {
        elapsed += 10;
        1_000_000 + elapsed
    });
    assert!(matches!(answer, Answer::Move(mv) if after(moves).play(mv).is_ok()));
    assert!((500..900).contains(&elapsed), "{elapsed} ms");
}

#[test]
fn a_clock_that_runs_backwards_still_ends_the_search() {
    let mut elapsed = ticking_clock(100);
    assert!(matches!(ask_for_move(&[], &mut || 10_000 - elapsed()), Answer::Move(_)));
}

#[test]
fn a_finished_game_gets_no_move() {
    assert_eq!(ask_for_move(&random_game(0), &mut ticking_clock(100)), Answer::Nothing);
}

#[test]
fn illegal_moves_get_no_answer() {
    let moves = vec![random_game(0)[0]; 2];
    assert_eq!(ask_for_move(&moves, &mut ticking_clock(100)), Answer::Nothing);
    assert_eq!(Question::Review { moves, known: 0 }.answer(&mut ticking_clock(100), &mut |_| {}), Answer::Nothing);
}

#[test]
fn a_review_and_its_answer_survive_being_sent() {
    let question = Question::Review { moves: random_game(0)[..3].to_vec(), known: 1 };
    assert_eq!(serde_json::from_value::<Question>(serde_json::json!(question)).unwrap(), question);

    let mut progress = 0;
    let answer = question.answer(&mut ticking_clock(100), &mut |percent| progress = percent);
    assert!(matches!(&answer, Answer::Review(verdicts) if verdicts.len() == 3));
    assert_eq!(progress, 100);

    assert_eq!(serde_json::from_value::<Answer>(serde_json::json!(answer)).unwrap(), answer);
}

#[test]
fn a_move_off_the_board_cannot_be_received() {
    assert!(serde_json::from_str::<Question>(r#"{"Review":{"moves":[80],"known":0}}"#).is_ok());
    assert!(serde_json::from_str::<Question>(r#"{"Review":{"moves":[81],"known":0}}"#).is_err());
}
