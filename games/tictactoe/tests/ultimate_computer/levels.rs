use std::collections::HashSet;

use tictactoe::ultimate::search::stop_after;
use tictactoe::ultimate::{Board, Level};
use tictactoe::{Mark, Status};

use crate::games::{after, can_force_win, endings, mover, random_game, successors};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Strong];

fn play(level: Level, board: &Board, seed: u64, positions: u32) -> Board {
    board
        .play(
            level
                .choose(board, seed, &mut stop_after(positions))
                .unwrap(),
        )
        .unwrap()
}

fn has_win_in_one(board: &Board) -> bool {
    can_force_win(board, mover(board), 1)
}

/// The share of the points that `level` takes from `rival`, starting every other game.
fn score(level: Level, rival: Level, games: u64) -> f64 {
    let mut points = 0.0;
    for game in 0..games {
        let side = if game % 2 == 0 { Mark::X } else { Mark::O };
        let mut board = Board::default();
        while let Status::Turn(mark) = board.status() {
            let seed = 100 * game + board.moves_played() as u64;
            board = play(
                if mark == side { level } else { rival },
                &board,
                seed,
                5_000,
            );
        }
        points += match board.status() {
            Status::Won(winner) => f64::from(winner == side),
            _ => 0.5,
        };
    }
    points / games as f64
}

#[test]
fn every_level_takes_a_win_in_one_even_with_no_time() {
    let boards: Vec<_> = endings(40, 6).filter(has_win_in_one).collect();
    assert!(boards.len() > 30);
    for (seed, board) in (0..).zip(&boards) {
        for level in LEVELS {
            assert_eq!(
                play(level, board, seed, 0).status(),
                Status::Won(mover(board)),
                "{level:?} in {board:?}"
            );
        }
    }
}

#[test]
fn strong_and_medium_allow_no_win_in_one_that_they_can_avoid() {
    let has_choice = |board: &Board| {
        successors(board).any(|next| has_win_in_one(&next))
            && !successors(board).all(|next| has_win_in_one(&next))
    };
    let boards: Vec<_> = endings(30, 10).filter(has_choice).collect();
    assert!(boards.len() > 50);
    for (seed, board) in (0..).zip(&boards) {
        for (level, positions) in [
            (Level::Medium, 0),
            (Level::Strong, 0),
            (Level::Strong, 10_000),
        ] {
            assert!(
                !has_win_in_one(&play(level, board, seed, positions)),
                "{level:?} in {board:?}"
            );
        }
    }
}

#[test]
fn no_level_moves_in_a_finished_game() {
    let finished = after(&random_game(0));
    for level in LEVELS {
        assert_eq!(level.choose(&finished, 0, &mut || false), None);
    }
}

#[test]
fn a_forced_move_takes_no_thought() {
    let games = (0..100).map(random_game);
    let mut boards =
        games.flat_map(|moves| (0..40.min(moves.len())).map(move |count| after(&moves[..count])));
    let forced = boards
        .find(|board| board.legal_moves().count() == 1)
        .unwrap();
    let chosen = Level::Strong.choose(&forced, 0, &mut || panic!("it searched"));
    assert_eq!(chosen, forced.legal_moves().next());
}

#[test]
fn the_seed_decides_the_move() {
    let board = after(&random_game(1)[..2]);
    for level in LEVELS {
        assert_eq!(play(level, &board, 7, 5_000), play(level, &board, 7, 5_000));
    }
}

#[test]
fn games_vary_with_the_seed() {
    for level in LEVELS {
        let opening = |seed| {
            (0..4).fold(Board::default(), |board, _| {
                play(level, &board, seed, 2_000)
            })
        };
        assert!(
            (0..6).map(opening).collect::<HashSet<_>>().len() > 1,
            "{level:?}"
        );
    }
}

#[test]
fn medium_beats_easy() {
    assert!(score(Level::Medium, Level::Easy, 10) >= 0.8);
}

#[test]
fn strong_beats_medium() {
    assert!(score(Level::Strong, Level::Medium, 6) >= 0.8);
}
