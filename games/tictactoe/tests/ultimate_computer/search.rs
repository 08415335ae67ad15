use tictactoe::ultimate::Board;
use tictactoe::ultimate::search::{MAX_DEPTH, Noise, Search, TUNED, decided_by_move, stop_after};

use crate::games::{after, can_force_win, endings, mover, random_game, squares_left};

/// Longer proofs take the plain search too long to check.
const LONGEST_CHECKED: usize = 7;

/// One search serves every position, so that what it remembers is put to the test too.
fn assert_wins_and_losses_are_forced(noise: Noise, positions: u32) {
    let mut search = Search::new(TUNED, noise);
    let (mut wins, mut losses) = (0, 0);
    for board in endings(60, 14) {
        let finding = search
            .run(&board, MAX_DEPTH, &mut stop_after(positions))
            .unwrap();
        let moves_left = decided_by_move(finding.score).map(|last| last - board.moves_played());
        let Some(moves_left) = moves_left.filter(|&left| left <= LONGEST_CHECKED) else {
            continue;
        };
        if finding.score > 0 {
            let next = board.play(finding.best).unwrap();
            assert!(
                can_force_win(&next, mover(&board), moves_left - 1),
                "{finding:?} in {board:?}"
            );
            wins += 1;
        } else {
            assert!(
                can_force_win(&board, mover(&board).other(), moves_left),
                "{finding:?} in {board:?}"
            );
            losses += 1;
        }
    }
    assert!(
        wins > 100 && losses > 30,
        "only {wins} wins and {losses} losses were checked"
    );
}

#[test]
fn a_reported_win_or_loss_is_forced() {
    assert_wins_and_losses_are_forced(Noise::default(), 10_000);
}

#[test]
fn stopping_early_makes_no_false_proof() {
    assert_wins_and_losses_are_forced(Noise::default(), 0);
}

#[test]
fn no_amount_of_noise_makes_a_false_proof() {
    assert_wins_and_losses_are_forced(
        Noise {
            points: u16::MAX,
            seed: 1,
        },
        3_000,
    );
}

#[test]
fn small_endings_come_out_as_in_a_full_search() {
    let mut search = Search::new(TUNED, Noise::default());
    let mut draws = 0;
    for board in endings(300, 10).filter(|board| squares_left(board) <= 10) {
        let finding = search
            .run(&board, MAX_DEPTH, &mut stop_after(100_000))
            .unwrap();
        let can_win = |mark| can_force_win(&board, mark, MAX_DEPTH.into());
        let truth = i32::from(can_win(mover(&board))) - i32::from(can_win(mover(&board).other()));

        assert!(
            finding.is_solved || decided_by_move(finding.score).is_some(),
            "{finding:?} in {board:?}"
        );
        assert_eq!(finding.score.signum(), truth, "{finding:?} in {board:?}");
        draws += usize::from(truth == 0);
    }
    assert!(draws > 100, "only {draws} draws were checked");
}

#[test]
fn the_opening_is_only_estimated() {
    let mut search = Search::new(TUNED, Noise::default());
    let finding = search
        .run(&Board::default(), MAX_DEPTH, &mut stop_after(50_000))
        .unwrap();
    assert_eq!(
        (finding.is_solved, decided_by_move(finding.score)),
        (false, None)
    );
}

#[test]
fn the_search_ends_as_soon_as_it_is_told_to() {
    let board = after(&random_game(0)[..10]);
    for allowed in [1, 2, 30] {
        let mut asked = 0;
        let mut should_stop = || {
            asked += 1;
            asked >= allowed
        };
        let finding = Search::new(TUNED, Noise::default())
            .run(&board, MAX_DEPTH, &mut should_stop)
            .unwrap();
        assert!(board.play(finding.best).is_ok());
        assert_eq!(asked, allowed);
    }
}
