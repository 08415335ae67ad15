use tictactoe::ultimate::{Assessment, Swing, Verdict, swings};
use tictactoe::{Mark, Move};

fn played() -> Move {
    Move::from_index(0).unwrap()
}

fn better() -> Move {
    Move::from_index(1).unwrap()
}

/// A made-up review, from X's chance in each position.
fn verdicts(chances: &[u8], best: Move) -> Vec<Verdict> {
    let verdict = |&percent_for_x| Verdict {
        assessment: Assessment::Estimate { percent_for_x },
        best: Some(best),
    };
    chances.iter().map(verdict).collect()
}

fn swings_of(chances: &[u8]) -> Vec<Swing> {
    swings(
        &vec![played(); chances.len() - 1],
        &verdicts(chances, better()),
        None,
    )
}

#[test]
fn a_swing_is_a_fall_in_the_movers_own_chance() {
    let by_x = Swing {
        number: 1,
        by: Mark::X,
        better: better(),
        loss: 20,
    };
    let by_o = Swing {
        number: 2,
        by: Mark::O,
        better: better(),
        loss: 45,
    };
    assert_eq!(swings_of(&[50, 30, 75]), [by_x, by_o]);
    assert_eq!(swings_of(&[50, 80, 20]), []);
}

#[test]
fn small_falls_count_only_for_the_costliest_of_a_game_that_has_no_large_one() {
    let numbers = |chances| {
        swings_of(chances)
            .iter()
            .map(|swing| swing.number)
            .collect::<Vec<_>>()
    };
    assert_eq!(numbers(&[50, 39, 39, 27, 27, 15]), [3, 5]);
    assert_eq!(numbers(&[50, 45, 45, 34, 34, 23]), [3]);
}

#[test]
fn one_players_costliest_move_is_not_crowded_out_by_the_others() {
    let found = swings(
        &[played(); 2],
        &verdicts(&[50, 45, 90], better()),
        Some(Mark::X),
    );
    assert_eq!(
        found,
        [Swing {
            number: 1,
            by: Mark::X,
            better: better(),
            loss: 5
        }]
    );
}

#[test]
fn the_best_move_is_never_blamed() {
    assert_eq!(
        swings(&[played()], &verdicts(&[90, 10], played()), None),
        []
    );
}

#[test]
fn the_five_costliest_are_kept_in_the_order_played() {
    let numbers: Vec<_> = swings_of(&[70, 30, 45, 10, 90, 70, 99, 1])
        .iter()
        .map(|swing| swing.number)
        .collect();
    assert_eq!(numbers, [1, 3, 4, 6, 7]);
}

#[test]
fn a_review_of_another_length_is_read_as_far_as_it_fits() {
    assert_eq!(swings(&[played(); 3], &[], None), []);
    assert_eq!(
        swings(&[played(); 3], &verdicts(&[90, 10], better()), None).len(),
        1
    );
    assert_eq!(swings(&[], &verdicts(&[90, 10], better()), None), []);
}
