use crate::support::{apply, at, game, random_play};
use minesweeper::Intent::Dig;
use minesweeper::formats::{read_game, write_game};
use minesweeper::{Action, Finish, Game, Occasion, Replay};

/// Four safe cells, none of which opens another.
const GRID: &str = ".*.*.*.";
const MINE: usize = 1;

/// Digs each column at its time.
fn run(start: &Game, digs: &[(usize, u64)]) -> Game {
    let dig = |game: Game, &(column, now)| {
        apply(
            &game,
            game.action_for(Dig, at(&game, column, 0), true, now)
                .unwrap(),
        )
    };
    digs.iter().fold(start.clone(), dig)
}

fn win_in(millis: u64) -> [(usize, u64); 4] {
    [(0, 0), (2, 1_050), (4, 2_000), (6, millis)]
}

#[test]
fn a_rival_moves_as_the_sender_did() {
    let race = run(&game(GRID), &win_in(4_321)).challenge(false).unwrap();
    let rival = race.rival().unwrap();
    assert_eq!(
        [0, 999, 1_050, 4_299, 4_321].map(|millis| rival.percent_at(millis)),
        [25, 25, 50, 75, 100]
    );
    assert_eq!(
        (rival.millis, rival.has_won(), rival.had_help),
        (4_321, true, false)
    );
    assert_eq!(
        (race.moves().len(), race.promised_start()),
        (0, Some(at(&race, 0, 0)))
    );
}

#[test]
fn a_race_is_decided_by_the_share_of_the_board_and_then_by_time() {
    let lose_at_half = [(0, 0), (2, 500), (MINE, 900)];
    for (sender, friend, expected) in [
        (
            &win_in(5_000)[..],
            &win_in(3_500)[..],
            Finish::Faster(1_500),
        ),
        (&win_in(5_000), &win_in(5_001), Finish::Slower(1)),
        (&win_in(5_000), &win_in(5_000), Finish::Level),
        (&win_in(5_000), &lose_at_half, Finish::Behind),
        (&lose_at_half, &win_in(90_000), Finish::Ahead),
        (
            &lose_at_half,
            &[(0, 0), (2, 1), (4, 2), (MINE, 3)],
            Finish::Ahead,
        ),
        (&lose_at_half, &[(0, 0), (2, 1), (MINE, 2)], Finish::Level),
        (&lose_at_half, &[(MINE, 0)], Finish::Behind),
    ] {
        let race = run(&game(GRID), sender).challenge(false).unwrap();
        assert_eq!(
            (race.finish(), run(&race, friend).finish()),
            (None, Some(expected))
        );
    }
}

#[test]
fn only_help_that_was_taken_counts_as_help() {
    let race = run(&game(GRID), &win_in(5_000)).challenge(false).unwrap();
    assert!(!run(&race, &win_in(4_000)).had_help());

    let helped = run(&apply(&race, Action::MarkAssisted), &win_in(4_000));
    assert!(helped.challenge(false).unwrap().rival().unwrap().had_help);
    assert!(
        Replay::new(&run(&race, &[(0, 0), (MINE, 5)]))
            .unwrap()
            .take_over(1)
            .had_help()
    );
}

#[test]
fn an_unfinished_game_makes_a_challenge_with_nobody_to_beat() {
    let challenge = run(&game(GRID), &[(0, 0)]).challenge(false).unwrap();
    assert_eq!(challenge.occasion(), &Occasion::Challenge(None));
}

#[test]
fn the_sample_of_a_race_opens() {
    let race = read_game(include_str!("../../../tests/samples/race-1.txt").trim(), 0).unwrap();
    let rival = race.rival().unwrap();
    assert_eq!(
        (rival.millis, rival.percent(), rival.percent_at(30_000)),
        (70_054, 100, 69)
    );
}

#[test]
fn any_challenge_survives_its_code() {
    let mut races = 0;
    for seed in 0..500 {
        let sent = random_play(seed).pop().unwrap();
        let Some(challenge) = sent.challenge(seed % 2 == 0) else {
            continue;
        };
        assert_eq!(
            read_game(&write_game(&challenge), 0).as_ref(),
            Ok(&challenge)
        );
        if let Some(rival) = challenge.rival() {
            assert_eq!(rival.percent_at(sent.elapsed()), sent.board().percent());
            races += 1;
        }
    }
    assert!(races > 100);
}

#[test]
fn the_pace_shares_out_all_that_was_opened_after_the_first_dig() {
    let mut game = crate::support::game("*.*.*.*.*.");
    for (column, now) in [(1, 0), (3, 200), (5, 400), (7, 3_000), (9, 3_900)] {
        let cell = game.config().size().nearest(column, 0);
        game = game
            .reduce(minesweeper::Action::OpenCell { cell, now })
            .unwrap();
    }
    assert_eq!(game.pace(4), [40, 0, 0, 40]);
}
