use tictactoe::ultimate::{Assessment, Verdict, review, swings};
use tictactoe::{Mark, Move, MoveError, Status};

use crate::games::{after, can_force_win, random_game, squares_left, ticking_clock};

fn quick_review(moves: &[Move]) -> Vec<Verdict> {
    review(moves, 0, &mut ticking_clock(20), &mut |_| {}).unwrap()
}

#[test]
fn every_position_gets_a_verdict_that_holds() {
    for moves in (0..8).map(random_game) {
        let verdicts = quick_review(&moves);
        assert_eq!(verdicts.len(), moves.len() + 1);
        for (count, verdict) in verdicts.iter().enumerate() {
            let board = after(&moves[..count]);
            assert_eq!(
                verdict.best.is_some_and(|best| board.play(best).is_ok()),
                !board.is_over()
            );
            match verdict.assessment {
                Assessment::Estimate { percent_for_x } => {
                    assert!((1..=99).contains(&percent_for_x))
                }
                Assessment::Win { winner, moves } if moves <= 7 => {
                    assert!(can_force_win(&board, winner, moves.into()))
                }
                Assessment::Win { moves, .. } => {
                    assert!(usize::from(moves) <= squares_left(&board))
                }
                Assessment::Draw => assert!(
                    ![Mark::X, Mark::O]
                        .iter()
                        .any(|&mark| can_force_win(&board, mark, 7))
                ),
            }
        }
    }
}

#[test]
fn a_won_game_ends_with_a_win_in_one_and_then_in_none() {
    for winner in [Mark::X, Mark::O] {
        let moves = (0..)
            .map(random_game)
            .find(|moves| after(moves).status() == Status::Won(winner))
            .unwrap();
        let verdicts = quick_review(&moves);
        assert!(matches!(
            verdicts[0].assessment,
            Assessment::Estimate {
                percent_for_x: 35..=75
            }
        ));
        assert_eq!(
            verdicts[moves.len() - 1].assessment,
            Assessment::Win { winner, moves: 1 }
        );
        assert_eq!(
            verdicts[moves.len()],
            Verdict {
                assessment: Assessment::Win { winner, moves: 0 },
                best: None
            }
        );
    }
}

#[test]
fn a_drawn_game_ends_with_a_draw() {
    let moves = (0..)
        .map(random_game)
        .find(|moves| after(moves).status() == Status::Draw)
        .unwrap();
    assert_eq!(
        quick_review(&moves).last(),
        Some(&Verdict {
            assessment: Assessment::Draw,
            best: None
        })
    );
}

#[test]
fn random_play_has_swings_with_playable_better_moves() {
    let moves = random_game(3);
    let swings = swings(&moves, &quick_review(&moves), None);
    assert!(!swings.is_empty());
    for swing in swings {
        assert!(after(&moves[..swing.number - 1]).play(swing.better).is_ok());
    }
}

#[test]
fn progress_rises_to_a_hundred() {
    let mut reports = Vec::new();
    review(
        &random_game(0)[..3],
        0,
        &mut ticking_clock(100),
        &mut |percent| reports.push(percent),
    )
    .unwrap();
    assert_eq!(reports, [25, 50, 75, 100]);
}

#[test]
fn a_review_ends_even_if_the_clock_stands_still() {
    assert_eq!(review(&[], 0, &mut || 0, &mut |_| {}).unwrap().len(), 1);
}

#[test]
fn an_illegal_move_is_refused() {
    let first = random_game(0)[0];
    assert_eq!(
        review(&[first, first], 0, &mut || 0, &mut |_| {}),
        Err(MoveError::Taken)
    );
}

#[test]
fn the_two_sides_chances_add_up() {
    let chances =
        |assessment: Assessment| [Mark::X, Mark::O].map(|mark| assessment.percent_for(mark));
    assert_eq!(
        chances(Assessment::Estimate { percent_for_x: 70 }),
        [70, 30]
    );
    assert_eq!(
        chances(Assessment::Win {
            winner: Mark::O,
            moves: 3
        }),
        [0, 100]
    );
    assert_eq!(chances(Assessment::Draw), [50, 50]);
}
