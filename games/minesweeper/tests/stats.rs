use crate::support::{game, json_lines, play, rows};
use minesweeper::Intent::{Chord, Dig, Mark};
use minesweeper::formats::read_grid;
use minesweeper::{Clicks, Phase, Stats};

#[test]
fn difficulty_matches_the_reference_boards() {
    for case in json_lines(include_str!("data/bbbv.jsonl")) {
        let difficulty = read_grid(rows(&case)).unwrap().difficulty();
        assert_eq!(case["bbbv"], difficulty.bbbv);
        assert_eq!(case["openings"], difficulty.openings);
    }
}

#[test]
fn a_loss_is_rated_by_the_part_solved_and_every_click_counts() {
    let lost = play(
        &game("..*.*.."),
        &[(Dig, 0, 0), (Chord, 1, 0), (Mark, 2, 0), (Dig, 4, 0)],
    );
    let stats = lost.stats().unwrap();
    assert_eq!(
        stats,
        Stats {
            millis: 2_000,
            bbbv: 3,
            solved: 1,
            clicks: 4
        }
    );
    assert_eq!(
        (stats.speed_in_hundredths(), stats.efficiency()),
        (Some(50), Some(25))
    );
}

#[test]
fn clicks_are_counted_by_kind_and_a_win_without_marks_is_known() {
    let board = game("*../..*");
    let flagged = play(
        &board,
        &[
            (Dig, 0, 1),
            (Dig, 0, 1),
            (Mark, 0, 0),
            (Dig, 0, 1),
            (Dig, 2, 0),
        ],
    );
    assert_eq!(
        flagged.clicks(),
        Clicks {
            left: 2,
            right: 1,
            chord: 1,
            wasted: 1
        }
    );
    assert_eq!(
        (flagged.phase(), flagged.is_no_flag_win()),
        (Phase::Won, false)
    );

    let digs = [(Dig, 0, 1), (Dig, 1, 0), (Dig, 1, 1), (Dig, 2, 0)];
    assert!(play(&board, &digs).is_no_flag_win());
    assert!(!play(&board, &digs[..3]).is_no_flag_win());
}

#[test]
fn a_lost_game_is_estimated_at_its_own_speed() {
    let estimate = |millis, solved| {
        Stats {
            millis,
            bbbv: 120,
            solved,
            clicks: 0,
        }
        .estimated_millis()
    };
    assert_eq!(
        [estimate(20_000, 30), estimate(20_000, 0), estimate(0, 1)],
        [Some(80_000), None, None]
    );
}
