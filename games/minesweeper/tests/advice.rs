use crate::support::{apply, at, dig, game, play, position};
use minesweeper::Intent::{Chord, Dig, Mark};
use minesweeper::coach::{self, Topic};
use minesweeper::solver::{
    Chance, Position, Risk, Verdict, analyse, best_guess, no_guess_layout, review,
};
use minesweeper::{Action, Game, Mode, Pause, Phase, Preset};

fn follow_hints(mut game: Game) -> (Game, usize) {
    let mut guesses = 0;
    if let Some(cell) = game.suggested_first_dig() {
        game = dig(&game, cell);
    }
    while !game.phase().is_over() {
        let about = Topic::NextMove {
            near: game.moves().last().map(|last| last.cell),
        };
        let last = coach::explain(&Position::from(&**game.board()), &[], about)
            .unwrap()
            .pop()
            .unwrap();
        let cell = last.subject().unwrap();
        guesses += usize::from(last.mark(cell) == Some(coach::Mark::Guess));
        game = dig(&game, cell);
    }
    (game, guesses)
}

#[test]
fn the_three_longest_waits_of_a_second_or_more_are_the_pauses() {
    let pauses = |times: &[u64]| {
        let mut game = game("*.*.*.*.*.*.*.");
        for (index, &now) in times.iter().enumerate() {
            game = apply(
                &game,
                Action::OpenCell {
                    cell: at(&game, 2 * index + 1, 0),
                    now,
                },
            );
        }
        game.longest_pauses()
            .iter()
            .map(|&Pause { step, millis }| (step, millis))
            .collect::<Vec<_>>()
    };
    assert_eq!(pauses(&[7_000, 7_900, 12_900, 13_000]), [(2, 5_000)]);
    assert_eq!(
        pauses(&[0, 1_000, 4_000, 6_000, 10_000, 12_000]),
        [(4, 4_000), (2, 3_000), (3, 2_000)]
    );
}

#[test]
fn a_guess_prefers_the_cell_that_decides_the_game() {
    // All are equally risky, but the middle cell shows 1 whichever end the mine is at.
    let position = position("...", 1);
    let analysis = analyse(&position).unwrap();
    assert!(
        analysis
            .chances()
            .all(|(_, chance)| matches!(chance, Chance::Unsure(_)))
    );
    assert_ne!(best_guess(&position, &analysis).unwrap().index(), 1);
}

#[test]
fn hints_clear_a_no_guess_board_without_a_guess() {
    let config = Preset::Expert.config();
    let cell = config.size().nearest(20, 9);
    for seed in 0..10 {
        let layout = no_guess_layout(config, cell, seed, &mut |_| {}).map(Into::into);
        let (game, guesses) = follow_hints(apply(
            &Game::new(config, Mode::NoGuess, 0),
            Action::LayMines {
                layout,
                cell,
                now: 0,
            },
        ));
        assert_eq!((game.phase(), guesses), (Phase::Won, 0));
        assert!(
            review(&game, 0, &mut |_| {})
                .iter()
                .all(|judgement| judgement.verdict == Verdict::Safe)
        );
    }
}

#[test]
fn a_player_who_follows_hints_makes_only_forced_guesses() {
    for seed in 0..20 {
        let (game, guesses) = follow_hints(Game::new(Preset::Expert.config(), Mode::Classic, seed));
        let mut verdicts: Vec<_> = review(&game, 0, &mut |_| {})
            .iter()
            .map(|judgement| judgement.verdict)
            .collect();
        verdicts.retain(|&verdict| verdict != Verdict::Safe);
        assert_eq!(verdicts, vec![Verdict::ForcedGuess; guesses]);
    }
}

#[test]
fn a_loss_gets_the_right_verdict() {
    let last = |grid, clicks: &[_]| {
        let lost = play(&game(grid), clicks);
        let judgement = review(&lost, lost.moves().len() - 1, &mut |_| {})[0];
        (judgement.verdict, judgement.risk)
    };
    let safe_cell = at(&game("*..."), 3, 0);
    assert_eq!(
        last(".*..", &[(Dig, 0, 0), (Dig, 1, 0)]),
        (Verdict::ProvableMine, Risk::Mine)
    );
    assert_eq!(
        last("*...", &[(Dig, 1, 0), (Dig, 0, 0)]),
        (Verdict::NeedlessGuess { safe_cell }, Risk::Percent(50))
    );
    assert_eq!(
        last("*./..", &[(Dig, 1, 1), (Dig, 0, 0)]),
        (Verdict::ForcedGuess, Risk::Percent(33))
    );
    assert_eq!(
        last("*..", &[(Dig, 1, 0), (Mark, 2, 0), (Chord, 1, 0)]),
        (Verdict::ForcedGuess, Risk::Percent(50))
    );
    assert_eq!(
        last("*...", &[(Dig, 0, 0)]),
        (Verdict::ForcedGuess, Risk::Percent(25))
    );
}

#[test]
fn passing_over_a_marked_start_is_a_needless_guess() {
    let marked = play(&game("*.*."), &[(Dig, 1, 0)]).retry().unwrap();
    let verdict = |column| review(&play(&marked, &[(Dig, column, 0)]), 0, &mut |_| {})[0].verdict;
    let needless = Verdict::NeedlessGuess {
        safe_cell: at(&marked, 1, 0),
    };
    assert_eq!([0, 1, 3].map(verdict), [needless, Verdict::Safe, needless]);
}
