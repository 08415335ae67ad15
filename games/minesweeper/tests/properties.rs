use crate::support::{apply, random_cell, random_config, random_play, rng};
use minesweeper::{Action, Code, Config, Face, Game, Layout, Mode, Phase, Replay};
use rand::RngExt;

fn assert_consistent(game: &Game) {
    let (board, size) = (game.board(), game.config().size());
    let count = |wanted: fn(Face) -> bool| {
        size.cells()
            .filter(|&cell| wanted(board.face(cell)))
            .count()
    };
    let flags = count(|face| matches!(face, Face::Flag | Face::WrongFlag));
    assert_eq!(board.opened(), count(|face| matches!(face, Face::Open(_))));
    assert_eq!(
        board.mines_left(),
        game.config().mines() as isize - flags as isize
    );
    assert_eq!(
        game.phase() == Phase::Won,
        board.opened() == game.config().safe_cells()
    );
    assert_eq!(
        usize::from(game.phase() == Phase::Lost),
        count(|face| face == Face::ExplodedMine)
    );

    let is_mine = |cell| game.code(cell).unwrap().is_mine();
    for cell in size.cells() {
        assert_eq!(
            is_mine(cell),
            game.layout().is_some_and(|layout| layout.is_mine(cell))
        );
        if let Some(Code::Opened(number)) = game.code(cell) {
            let around = size
                .cells()
                .filter(|&other| size.distance(cell, other) == 1 && is_mine(other));
            assert_eq!(usize::from(number), around.count());
        }
    }
}

#[test]
fn no_sequence_of_actions_moves_a_mine_or_miscounts() {
    let mut phases = Vec::new();
    for seed in 0..300 {
        let rng = &mut rng(seed);
        let config = random_config(rng, 8);
        let mut game = Game::new(
            config,
            [Mode::Classic, Mode::NoGuess][seed as usize % 2],
            seed,
        );
        for _ in 0..150 {
            // Some cells are off the board, and time runs in any direction.
            let reach = if rng.random_ratio(1, 10) {
                random_config(rng, 12)
            } else {
                config
            };
            let (cell, now) = (
                random_cell(rng, reach),
                rng.random::<u64>() >> rng.random_range(0..64),
            );
            let layout = rng
                .random_bool(0.5)
                .then(|| Layout::random(reach, cell, rng).into());
            let action = match rng.random_range(0..24) {
                0 => Action::ClickMine { cell, now },
                1 => Action::LayMines { layout, cell, now },
                2 => Action::IncrementTimer { now },
                3 => Action::StopTimer { now },
                4 => Action::StartTimer { now },
                5 => Action::Pause { now },
                6..=8 => Action::Resume { now },
                9..=10 => Action::FlagCell { cell, now },
                11 => Action::QuestionCell { cell, now },
                12..=13 => Action::NormalizeCell { cell, now },
                14..=16 => Action::ChordCell { cell, now },
                _ => Action::OpenCell { cell, now },
            };
            let next = apply(&game, action);
            assert!(game.layout().is_none() || game.layout() == next.layout());
            assert!(!game.phase().is_over() || game == next);
            assert!(next.elapsed() >= game.elapsed());
            assert_consistent(&next);
            game = next;
        }
        phases.push(game.phase());
    }
    assert!(phases.contains(&Phase::Won) && phases.contains(&Phase::Lost));
}

#[test]
fn the_first_dig_is_an_opening_wherever_there_is_room() {
    let rng = &mut rng(1);
    for _ in 0..2_000 {
        let config = random_config(rng, 7);
        let cell = random_cell(rng, config);
        let layout = Layout::random(config, cell, rng);
        let has_room = config.safe_cells() > config.size().neighbours(cell).count();
        assert_eq!(layout.mines().count(), config.mines());
        assert!(!layout.is_mine(cell));
        assert_eq!(layout.mines_around(cell) == 0, has_room);
    }
}

#[test]
fn every_layout_is_equally_likely() {
    // A corner dig on 4x3 leaves 8 cells for 3 mines: 56 layouts.
    let config = Config::new(4, 3, 3).unwrap();
    let mut seen = std::collections::HashMap::new();
    for seed in 0..56_000 {
        let dig = Action::OpenCell {
            cell: config.size().nearest(0, 0),
            now: 0,
        };
        let game = apply(&Game::new(config, Mode::Classic, seed), dig);
        *seen
            .entry(game.layout().unwrap().mines().collect::<Vec<_>>())
            .or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = seen
        .values()
        .map(|count: &f64| (count - 1000.0).powi(2) / 1000.0)
        .sum();
    assert_eq!(seen.len(), 56);
    assert!(
        chi_squared < 93.2,
        "{chi_squared} is beyond the 99.9th percentile for 55 degrees of freedom"
    );
}

#[test]
fn a_replay_shows_every_position_that_the_game_went_through() {
    for seed in 0..200 {
        let states = random_play(seed);
        let Some(replay) = Replay::new(states.last().unwrap()) else {
            continue;
        };
        for state in states.iter().filter(|state| state.layout().is_some()) {
            let step = state.moves().len();
            assert_eq!(&replay.board_at(step), &**state.board());

            let taken_over = replay.take_over(step);
            assert!(taken_over.had_help() && !taken_over.phase().is_over());
            assert_eq!(
                taken_over.moves(),
                &state.moves()[..step - usize::from(state.phase().is_over())]
            );
        }
    }
}
