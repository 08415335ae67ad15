use crate::support::{apply, at, brute_force, dig, game, play, position, rng, scattered};
use minesweeper::Intent::{Chord, Dig, Mark};
use minesweeper::solver::{
    Chance, Hint, Position, Reason, Risk, Verdict, analyse, best_guess, hint, no_guess_layout, review,
};
use minesweeper::{Action, CellId, Config, Game, Mode, Phase, Preset};

fn follow_hints(mut game: Game) -> (Game, usize) {
    let mut guesses = 0;
    while !game.phase().is_over() {
        let advice = Hint::opening(&game).unwrap_or_else(|| hint(&Position::from(&**game.board()), &[]).unwrap());
        guesses += usize::from(advice.guess.is_some());
        game = dig(&game, advice.guess.map_or_else(|| advice.claim.unwrap().cell, |guess| guess.cell));
    }
    (game, guesses)
}

#[test]
fn the_highlighted_numbers_alone_prove_the_claim() {
    let rng = &mut rng(1);
    let mut reasons = [0; 4];
    for mines in (2..8).cycle().take(4_000) {
        let (layout, position) = scattered(Config::new(4, 4, mines).unwrap(), 3, rng);
        let Some(claim) = hint(&position, &[]).unwrap().claim else { continue };
        assert_eq!(claim.is_mine, layout.is_mine(claim.cell));
        match claim.reason {
            Reason::Single(_) => reasons[0] += 1,
            Reason::Pair { .. } => reasons[1] += 1,
            Reason::Pattern => reasons[2] += 1,
            Reason::MineCount | Reason::FirstDig => {
                reasons[3] += 1;
                continue;
            }
        }
        for mines in brute_force(&position, &claim.numbers) {
            let is_mine = |cell: &CellId| mines >> cell.index() & 1 == 1;
            assert_eq!(is_mine(&claim.cell), claim.is_mine);
            assert!(claim.mines.iter().all(is_mine));
        }
    }
    assert!(reasons.iter().all(|&count| count > 10), "{reasons:?}");
}

#[test]
fn the_simplest_reason_is_given() {
    let reason = |rows, mines| hint(&position(rows, mines), &[]).unwrap().claim.unwrap().reason;
    assert!(matches!(reason("1.1./....", 1), Reason::MineCount));
    assert!(matches!(reason("11../..../....", 3), Reason::Pair { .. }));
    assert!(matches!(reason("11../..../...0", 3), Reason::Single(_)));
}

#[test]
fn a_wrong_flag_comes_first_and_no_flag_is_trusted() {
    let proven = position("11../..../...0", 3);
    let wrong = proven.size().nearest(2, 0);
    assert_eq!(hint(&proven, &[wrong]).unwrap().claim.map(|claim| (claim.cell, claim.is_mine)), Some((wrong, false)));

    let even = position(".1.", 1);
    let advice = hint(&even, &[even.size().nearest(0, 0)]).unwrap();
    assert_eq!((advice.claim, advice.guess.map(|guess| guess.risk)), (None, Some(Risk::Percent(50))));
}

#[test]
fn a_proven_mine_is_told_once_and_comes_with_a_guess() {
    let position = position("1...", 2);
    let mine = position.size().nearest(1, 0);
    let advice = hint(&position, &[]).unwrap();
    assert_eq!(advice.claim.map(|claim| (claim.cell, claim.is_mine)), Some((mine, true)));
    assert_eq!(hint(&position, &[mine]).unwrap(), Hint { claim: None, guess: advice.guess });
}

#[test]
fn a_guess_prefers_the_cell_that_decides_the_game() {
    // All are equally risky, but the middle cell shows 1 whichever end the mine is at.
    let position = position("...", 1);
    let analysis = analyse(&position).unwrap();
    assert!(analysis.chances().all(|(_, chance)| matches!(chance, Chance::Unsure(_))));
    assert_ne!(best_guess(&position, &analysis).unwrap().index(), 1);
}

#[test]
fn hints_clear_a_no_guess_board_without_a_guess() {
    let config = Preset::Expert.config();
    let cell = config.size().nearest(20, 9);
    for seed in 0..10 {
        let layout = no_guess_layout(config, cell, seed, &mut |_| {}).map(Into::into);
        let (game, guesses) =
            follow_hints(apply(&Game::new(config, Mode::NoGuess, 0), Action::LayMines { layout, cell, now: 0 }));
        assert_eq!((game.phase(), guesses), (Phase::Won, 0));
        assert!(review(&game, 0, &mut |_| {}).iter().all(|judgement| judgement.verdict == Verdict::Safe));
    }
}

#[test]
fn a_player_who_follows_hints_makes_only_forced_guesses() {
    for seed in 0..20 {
        let (game, guesses) = follow_hints(Game::new(Preset::Expert.config(), Mode::Classic, seed));
        let mut verdicts: Vec<_> = review(&game, 0, &mut |_| {}).iter().map(|judgement| judgement.verdict).collect();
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
    assert_eq!(last(".*..", &[(Dig, 0, 0), (Dig, 1, 0)]), (Verdict::ProvableMine, Risk::Mine));
    assert_eq!(last("*...", &[(Dig, 1, 0), (Dig, 0, 0)]), (Verdict::NeedlessGuess { safe_cell }, Risk::Percent(50)));
    assert_eq!(last("*./..", &[(Dig, 1, 1), (Dig, 0, 0)]), (Verdict::ForcedGuess, Risk::Percent(33)));
    assert_eq!(last("*..", &[(Dig, 1, 0), (Mark, 2, 0), (Chord, 1, 0)]), (Verdict::ForcedGuess, Risk::Percent(50)));
    assert_eq!(last("*...", &[(Dig, 0, 0)]), (Verdict::ForcedGuess, Risk::Percent(25)));
}

#[test]
fn passing_over_a_marked_start_is_a_needless_guess() {
    let marked = play(&game("*.*."), &[(Dig, 1, 0)]).retry().unwrap();
    let verdict = |column| review(&play(&marked, &[(Dig, column, 0)]), 0, &mut |_| {})[0].verdict;
    let needless = Verdict::NeedlessGuess { safe_cell: at(&marked, 1, 0) };
    assert_eq!([0, 1, 3].map(verdict), [needless, Verdict::Safe, needless]);
}
