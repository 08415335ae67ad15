use crate::support::{brute_force, json_lines, random_config, rng, rows, scattered, showing};
use minesweeper::solver::{Analysis, Chance, Position, PositionError, analyse};
use minesweeper::{Config, Layout};
use rand::RngExt;

fn assert_claims_hold(analysis: &Analysis, layout: &Layout) {
    for (cell, chance) in analysis.chances() {
        match chance {
            Chance::Open | Chance::Safe => assert!(!layout.is_mine(cell)),
            Chance::Mine => assert!(layout.is_mine(cell)),
            Chance::Unsure(probability) => assert!((0.0..=1.0).contains(&probability)),
        }
    }
}

fn assert_adds_up(analysis: &Analysis, position: &Position) {
    let expected = |cell| analysis.chance(cell).probability();
    let size = position.size();
    assert!(analysis.is_exact());
    assert!((size.cells().map(expected).sum::<f64>() - position.mines() as f64).abs() < 1e-6);
    for (cell, number) in size
        .cells()
        .filter_map(|cell| Some((cell, position.number(cell)?)))
    {
        assert!(
            (size.neighbours(cell).map(expected).sum::<f64>() - f64::from(number)).abs() < 1e-6
        );
    }
}

#[test]
fn the_reference_positions_are_exact() {
    let files = [
        include_str!("data/probabilities.jsonl"),
        include_str!("data/probabilities-hard.jsonl"),
    ];
    for case in files.into_iter().flat_map(json_lines) {
        let position =
            Position::parse(rows(&case), case["mines"].as_u64().unwrap() as usize).unwrap();
        let analysis = analyse(&position).unwrap();
        assert!(analysis.is_exact());
        for (cell, chance) in analysis.chances() {
            let expected = &case["p"][position.size().row(cell)][position.size().column(cell)];
            assert!((chance.probability() - expected.as_f64().unwrap()).abs() < 1e-6);
        }
    }
}

#[test]
fn small_positions_agree_with_brute_force_even_when_impossible() {
    let rng = &mut rng(1);
    let mut impossible = 0;
    for _ in 0..3_000 {
        let config = random_config(rng, 4);
        let (size, (_, honest)) = (config.size(), scattered(config, 3, rng));
        let mut symbol = |cell| match honest.number(cell) {
            Some(_) if rng.random_ratio(1, 12) => char::from(rng.random_range(b'0'..=b'8')),
            number => number.map_or('.', |number| char::from(b'0' + number)),
        };
        let text: String = size.cells().map(&mut symbol).collect();
        let mines = config.mines() + rng.random_range(0..3) - 1;
        let position = Position::parse(
            (0..size.height()).map(|row| &text[row * size.width()..][..size.width()]),
            mines,
        )
        .unwrap();

        let numbers: Vec<_> = size
            .cells()
            .filter(|&cell| position.number(cell).is_some())
            .collect();
        let mut layouts = brute_force(&position, &numbers);
        layouts.retain(|layout| layout.count_ones() as usize == mines);
        if layouts.is_empty() {
            impossible += 1;
            assert_eq!(
                analyse(&position),
                Err(PositionError::Impossible),
                "{position:?}"
            );
            continue;
        }
        for (cell, chance) in analyse(&position).unwrap().chances() {
            let mined = layouts
                .iter()
                .filter(|&layout| layout >> cell.index() & 1 == 1)
                .count();
            assert_eq!(
                matches!(chance, Chance::Unsure(_)),
                mined != 0 && mined != layouts.len()
            );
            assert!((chance.probability() - mined as f64 / layouts.len() as f64).abs() < 1e-12);
        }
    }
    assert!((100..2_000).contains(&impossible));
}

#[test]
fn the_largest_boards_stay_finite_and_add_up() {
    let rng = &mut rng(2);
    for (mines, one_in) in [(2_000, 30), (5_000, 12), (9_000, 3), (50, 40), (2_000, 1)] {
        let (layout, position) = scattered(Config::new(100, 100, mines).unwrap(), one_in, rng);
        let analysis = analyse(&position).unwrap();
        assert_adds_up(&analysis, &position);
        assert_claims_hold(&analysis, &layout);
    }
}

#[test]
fn a_vanishing_chance_is_not_called_safe() {
    // Each pair of 1s shares a mine, unless the one spare mine is spent on giving them two.
    let mut rows = vec![".".repeat(100); 100];
    rows[1] = ".1.1.".repeat(20);
    let analysis = analyse(&Position::parse(rows.iter().map(String::as_str), 21).unwrap()).unwrap();
    let size = Config::new(100, 100, 1).unwrap().size();
    assert!(
        matches!(analysis.chance(size.nearest(0, 0)), Chance::Unsure(chance) if chance < 0.001)
    );
    assert_eq!(analysis.safe_cells().count(), 0);
}

#[test]
fn past_the_budget_proofs_remain_and_the_rest_is_an_estimate() {
    let (config, rng) = (Config::new(100, 100, 3_000).unwrap(), &mut rng(3));
    let (size, layout) = (
        config.size(),
        Layout::random(config, config.size().nearest(0, 0), rng),
    );
    let lattice =
        |cell| size.row(cell) % 2 == 0 && size.column(cell) % 2 == 0 && !layout.is_mine(cell);
    let analysis = analyse(&showing(&layout, lattice)).unwrap();
    assert!(!analysis.is_exact());
    assert!(analysis.safe_cells().count() > 100);
    assert_claims_hold(&analysis, &layout);
}
