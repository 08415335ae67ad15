use std::collections::{BTreeSet, HashMap};

use crate::support::{random_cell, random_config, rng};
use minesweeper::solver::no_guess_layout;
use minesweeper::{CellId, Config, Layout, Preset};

/// A plain solver that shares no code with the real one: sets of cells, compared two at a time.
fn is_solvable(layout: &Layout, start: CellId) -> bool {
    let size = layout.size();
    let mut known: HashMap<CellId, bool> = HashMap::from([(start, false)]);
    loop {
        let rule = |cell: CellId| {
            let unknown: BTreeSet<_> = size
                .neighbours(cell)
                .filter(|other| !known.contains_key(other))
                .collect();
            let found = size
                .neighbours(cell)
                .filter(|other| known.get(other) == Some(&true))
                .count();
            (!unknown.is_empty()).then(|| {
                (
                    cell,
                    unknown,
                    usize::from(layout.mines_around(cell)) - found,
                )
            })
        };
        let rules: Vec<_> = known
            .iter()
            .filter(|(_, is_mine)| !**is_mine)
            .filter_map(|(&cell, _)| rule(cell))
            .collect();
        let mut found = Vec::new();
        for (cell, ours, need) in &rules {
            if *need == 0 || *need == ours.len() {
                found.extend(ours.iter().map(|&cell| (cell, *need > 0)));
            }
            for (_, theirs, their_need) in rules
                .iter()
                .filter(|other| size.distance(*cell, other.0) <= 2)
            {
                if *need == their_need + ours.difference(theirs).count() {
                    found.extend(
                        ours.symmetric_difference(theirs)
                            .map(|cell| (*cell, ours.contains(cell))),
                    );
                }
            }
        }
        if found.is_empty() {
            let mines_left =
                layout.config().mines() - known.values().filter(|&&is_mine| is_mine).count();
            return mines_left == 0 || mines_left == size.area() - known.len();
        }
        assert!(
            found
                .iter()
                .all(|&(cell, is_mine)| layout.is_mine(cell) == is_mine)
        );
        known.extend(found);
    }
}

fn generate(config: Config, start: CellId, seed: u64) -> Layout {
    no_guess_layout(config, start, seed, &mut |_| {})
        .unwrap_or_else(|| panic!("none for {config:?}, seed {seed}"))
}

fn assert_fair(layout: &Layout, config: Config, start: CellId) {
    assert_eq!(layout.mines().count(), config.mines());
    assert!(!layout.is_mine(start));
    assert!(is_solvable(layout, start));
}

#[test]
fn the_plain_solver_rejects_most_ordinary_expert_boards() {
    let (config, rng) = (Preset::Expert.config(), &mut rng(1));
    let start = config.size().nearest(3, 3);
    assert!(
        (0..50)
            .filter(|_| is_solvable(&Layout::random(config, start, rng), start))
            .count()
            < 12
    );
}

#[test]
fn boards_of_every_size_are_solvable_from_any_first_dig() {
    let rng = &mut rng(2);
    for (width, height, mines, boards) in [
        (9, 9, 10, 50),
        (30, 16, 99, 30),
        (30, 16, 170, 30),
        (9, 9, 35, 30),
        (100, 1, 9, 9),
        (100, 100, 2000, 1),
    ] {
        let config = Config::new(width, height, mines).unwrap();
        for seed in 0..boards {
            let start = random_cell(rng, config);
            let layout = generate(config, start, seed);
            assert_fair(&layout, config, start);
            assert_eq!(layout.mines_around(start), 0);
        }
    }
}

#[test]
fn a_tiny_board_is_refused_only_if_no_solvable_layout_exists() {
    let rng = &mut rng(3);
    for seed in 0..150 {
        let config = random_config(rng, 4);
        let start = random_cell(rng, config);
        match no_guess_layout(config, start, seed, &mut |_| {}) {
            Some(layout) => assert_fair(&layout, config, start),
            None => assert!(
                (0..2_000).all(|_| !is_solvable(&Layout::random(config, start, rng), start)),
                "{config:?} {start:?}"
            ),
        }
    }
}

#[test]
fn an_impossible_board_is_given_up_with_progress_on_the_way() {
    let config = Config::new(2, 2, 1).unwrap();
    let mut last = 0;
    assert_eq!(
        no_guess_layout(config, config.size().nearest(0, 0), 1, &mut |percent| {
            last = percent
        }),
        None
    );
    assert_eq!(last, 100);
}

#[test]
fn boards_are_not_made_easy_or_lopsided() {
    for (mines, least_mean_bbbv, tolerance) in [(99, 165, 0.05), (170, 200, 0.15)] {
        let config = Config::new(30, 16, mines).unwrap();
        let (size, start) = (config.size(), config.size().nearest(3, 3));
        let layouts: Vec<_> = (0..1_000)
            .map(|seed| generate(config, start, seed))
            .collect();
        assert!(
            layouts
                .iter()
                .map(|layout| layout.difficulty().bbbv)
                .sum::<u32>()
                >= least_mean_bbbv * 1_000
        );

        let regions: [&dyn Fn(usize, usize) -> bool; 4] = [
            &|x, y| x % 29 == 0 || y % 15 == 0,
            &|x, _| x < 8,
            &|x, _| x >= 22,
            &|x, y| (10..20).contains(&x) && (4..12).contains(&y),
        ];
        for region in regions {
            let cells: Vec<_> = size
                .cells()
                .filter(|&cell| {
                    size.distance(cell, start) > 1 && region(size.column(cell), size.row(cell))
                })
                .collect();
            let found: usize = layouts
                .iter()
                .map(|layout| cells.iter().filter(|&&cell| layout.is_mine(cell)).count())
                .sum();
            let fair_share = (1_000 * cells.len() * mines) as f64 / (size.area() - 9) as f64;
            assert!(
                (found as f64 / fair_share - 1.0).abs() < tolerance,
                "{found} mines against {fair_share}"
            );
        }
    }
}
