//! What several of the tests use.

pub mod checker;

use std::rc::Rc;

use minesweeper::formats::read_grid;
use minesweeper::solver::{Position, analyse, best_guess};
use minesweeper::{Action, CellId, Config, Face, Game, Intent, Layout, Mode};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A game on a grid whose rows are separated by `/`.
pub fn game(grid: &str) -> Game {
    Game::on_layout(Rc::new(read_grid(grid.split('/')).unwrap()))
}

pub fn at(game: &Game, column: usize, row: usize) -> CellId {
    game.config().size().cell(column, row).unwrap()
}

pub fn apply(game: &Game, action: Action) -> Game {
    game.reduce(action).unwrap_or_else(|| game.clone())
}

/// Plays each (intent, column, row), a second apart.
pub fn play(game: &Game, clicks: &[(Intent, usize, usize)]) -> Game {
    clicks
        .iter()
        .fold(game.clone(), |game, &(intent, column, row)| {
            let now = 1000 * game.moves().len() as u64;
            apply(
                &game,
                game.action_for(intent, at(&game, column, row), true, now)
                    .unwrap(),
            )
        })
}

/// The board as the player sees it, in the form that [`game`] takes.
pub fn picture(game: &Game) -> String {
    let size = game.config().size();
    let symbol = |cell| match game.board().face(cell) {
        Face::Covered => '#',
        Face::Flag => 'F',
        Face::Question => '?',
        Face::Open(mines) => char::from(b'0' + mines),
        Face::Mine => '*',
        Face::ExplodedMine => 'X',
        Face::WrongFlag => 'W',
    };
    let row = |row| {
        (0..size.width())
            .map(|column| symbol(size.nearest(column, row)))
            .collect()
    };
    (0..size.height())
        .map(row)
        .collect::<Vec<String>>()
        .join("/")
}

pub fn random_config(rng: &mut Xoshiro256PlusPlus, longest_side: usize) -> Config {
    let (width, height) = (
        rng.random_range(2..=longest_side),
        rng.random_range(1..=longest_side),
    );
    let most = (width * height - 1) / rng.random_range(1..8);
    Config::new(width, height, rng.random_range(1..=most.max(1))).unwrap()
}

pub fn random_cell(rng: &mut Xoshiro256PlusPlus, config: Config) -> CellId {
    config
        .size()
        .cells()
        .nth(rng.random_range(0..config.size().area()))
        .unwrap()
}

/// Every state of a game of random clicks that seldom hit a mine.
pub fn random_play(seed: u64) -> Vec<Game> {
    let rng = &mut rng(seed);
    let config = random_config(rng, 12);
    let mut states = vec![Game::new(config, Mode::Classic, seed)];
    let mut now = 0;
    for _ in 0..rng.random_range(0..300) {
        let game = states.last().unwrap();
        let intent = [Intent::Dig, Intent::Chord, Intent::Mark][rng.random_range(0..3)];
        now += rng.random_range(0..3000);
        let Some(action) = game.action_for(intent, random_cell(rng, config), true, now) else {
            continue;
        };
        if !matches!(action, Action::ClickMine { .. }) || rng.random_ratio(1, 20) {
            states.push(apply(game, action));
        }
    }
    states
}

/// The objects in a file of JSON Lines.
pub fn json_lines(text: &str) -> impl Iterator<Item = serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

pub fn rows(case: &serde_json::Value) -> Vec<&str> {
    case["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap())
        .collect()
}

/// A position of a random layout, with about one safe cell in `one_in` opened.
pub fn scattered(config: Config, one_in: u32, rng: &mut Xoshiro256PlusPlus) -> (Layout, Position) {
    let layout = Layout::random(config, random_cell(rng, config), rng);
    let opened: Vec<bool> = config
        .size()
        .cells()
        .map(|cell| !layout.is_mine(cell) && rng.random_ratio(1, one_in))
        .collect();
    let position = showing(&layout, |cell| opened[cell.index()]);
    (layout, position)
}

pub fn showing(layout: &Layout, is_open: impl Fn(CellId) -> bool) -> Position {
    let size = layout.size();
    let symbol = |cell| {
        if is_open(cell) {
            char::from(b'0' + layout.mines_around(cell))
        } else {
            '.'
        }
    };
    let row = |row| {
        (0..size.width())
            .map(|column| symbol(size.nearest(column, row)))
            .collect()
    };
    let rows: Vec<String> = (0..size.height()).map(row).collect();
    Position::parse(rows.iter().map(String::as_str), layout.config().mines()).unwrap()
}

/// Every set of covered cells, as a bit for each cell, that satisfies `numbers`.
pub fn brute_force(position: &Position, numbers: &[CellId]) -> Vec<u32> {
    let size = position.size();
    let set = |cells: &mut dyn Iterator<Item = CellId>| {
        cells.map(|cell| 1_u32 << cell.index()).sum::<u32>()
    };
    let open = set(&mut size.cells().filter(|&cell| position.number(cell).is_some()));
    let rules: Vec<_> = numbers
        .iter()
        .map(|&cell| {
            (
                set(&mut size.neighbours(cell)),
                position.number(cell).unwrap(),
            )
        })
        .collect();
    let fits = |mines: &u32| {
        mines & open == 0
            && rules
                .iter()
                .all(|&(around, number)| (mines & around).count_ones() == u32::from(number))
    };
    (0..1 << size.area()).filter(fits).collect()
}

pub fn position(rows: &str, mines: usize) -> Position {
    Position::parse(rows.split('/'), mines).unwrap()
}

pub fn dig(game: &Game, cell: CellId) -> Game {
    apply(game, game.action_for(Intent::Dig, cell, true, 0).unwrap())
}

/// The positions of a game in which every safe cell is dug at once, and else the best guess.
pub fn positions_from_play(config: Config, seed: u64) -> Vec<Position> {
    let mut game = dig(
        &Game::new(config, Mode::Classic, seed),
        config.size().nearest(3, 3),
    );
    let mut positions = Vec::new();
    while !game.phase().is_over() {
        let position = Position::from(&**game.board());
        let analysis = analyse(&position).unwrap();
        let mut cells: Vec<CellId> = analysis.safe_cells().collect();
        if cells.is_empty() {
            cells.extend(best_guess(&position, &analysis));
        }
        game = cells.into_iter().fold(game, |game, cell| dig(&game, cell));
        positions.push(position);
    }
    positions
}

/// 3,000 positions from play at every level, each with a last move or without one.
pub fn positions_with_a_safe_cell() -> impl Iterator<Item = (Position, Option<CellId>)> {
    let games = (0..).flat_map(|seed| {
        minesweeper::Preset::ALL.map(|preset| positions_from_play(preset.config(), seed))
    });
    let positions = games
        .flatten()
        .filter(|position| analyse(position).unwrap().safe_cells().next().is_some());
    positions.take(3_000).enumerate().map(|(index, position)| {
        let near = position
            .size()
            .cells()
            .nth(index * 37 % (2 * position.size().area()));
        (position, near)
    })
}
