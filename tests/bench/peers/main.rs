//! Times the solver beside Tatham's Mines and ms_toollib, on one thread, and prints Markdown.
//!
//! With the arguments `replay W H MINES MOVES` it prints a replay file for the browser benchmark.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use minesweeper::coach::{Topic, explain};
use minesweeper::formats::write_replay_file;
use minesweeper::solver::{Position, analyse, best_guess, no_guess_layout};
use minesweeper::{Action, CellId, Config, Face, Game, Intent, Mode, Preset};

/// Times in milliseconds.
struct Samples(Vec<f64>);

impl Samples {
    fn of<T>(count: usize, mut work: impl FnMut(usize) -> T) -> Self {
        let time = |index| {
            let start = Instant::now();
            black_box(work(index));
            start.elapsed().as_secs_f64() * 1e3
        };
        Self((0..count).map(time).collect())
    }

    fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() * percent).div_ceil(100) - 1]
    }

    fn summary(&self) -> String {
        format!("{:.3} / {:.3}", self.percentile(50), self.percentile(99))
    }
}

fn main() {
    let numbers: Vec<usize> = std::env::args()
        .skip(2)
        .map(|text| text.parse().unwrap())
        .collect();
    if let [width, height, mines, moves] = numbers[..] {
        print!(
            "{}",
            write_replay_file(&long_game(
                Config::new(width, height, mines).unwrap(),
                moves
            ))
        );
    } else {
        no_guess();
        probabilities();
        hints();
    }
}

fn no_guess() {
    println!(
        "| No-guess board, ms | Ours | Tatham's | `laymine_solvable` | `laymine_solvable_adjust` | Lead on the best, median / p99 | Lead on Tatham's | Our mean 3BV |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (width, height, mines, boards) in [
        (30, 16, 99, 1000),
        (50, 50, 500, 100),
        (100, 100, 2000, 30),
        (30, 16, 170, 200),
    ] {
        let config = Config::new(width, height, mines).unwrap();
        let mut layouts = Vec::new();
        let ours = Samples::of(boards, |seed| {
            layouts.push(
                no_guess_layout(
                    config,
                    config.size().nearest(3, 3),
                    seed as u64,
                    &mut |_| {},
                )
                .unwrap(),
            );
        });
        let peers = [
            Some(tatham(width, height, mines, boards)),
            // Drawing until a board passes does not end at the highest density.
            (mines != 170).then(|| {
                Samples::of(boards, |_| {
                    ms_toollib::laymine_solvable(height, width, mines, 3, 3, 1_000_000)
                })
            }),
            Some(Samples::of(boards, |_| {
                ms_toollib::laymine_solvable_adjust(height, width, mines, 3, 3)
            })),
        ];
        let lead = |peers: &[Option<Samples>], percent| {
            peers
                .iter()
                .flatten()
                .map(|peer| peer.percentile(percent))
                .fold(f64::MAX, f64::min)
                / ours.percentile(percent)
        };
        let bbbv = layouts
            .iter()
            .map(|layout| f64::from(layout.difficulty().bbbv))
            .sum::<f64>()
            / boards as f64;
        let columns = peers
            .each_ref()
            .map(|peer| peer.as_ref().map_or("not run".into(), Samples::summary))
            .join(" | ");
        let leads = format!(
            "{:.0}x / {:.1}x | {:.0}x",
            lead(&peers, 50),
            lead(&peers, 99),
            lead(&peers[..1], 50)
        );
        println!(
            "| {width}x{height}/{mines} | {} | {columns} | {leads} | {bbbv:.0} |",
            ours.summary()
        );
    }
}

/// By its own clock, which leaves out starting the program.
fn tatham(width: usize, height: usize, mines: usize, boards: usize) -> Samples {
    let arguments = [
        "--generate",
        &boards.to_string(),
        &format!("{width}x{height}n{mines}"),
        "--time-generation",
    ];
    let output = String::from_utf8(
        Command::new("sgt-mines")
            .args(arguments)
            .output()
            .unwrap()
            .stdout,
    )
    .unwrap();
    Samples(
        output
            .lines()
            .map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap() * 1e3)
            .collect(),
    )
}

fn probabilities() {
    let positions = expert_positions(600);
    let ours = Samples::of(positions.len(), |index| analyse(&positions[index]).unwrap());
    let mut boards: Vec<Vec<Vec<i32>>> = positions.iter().map(as_toollib_board).collect();
    let theirs = Samples::of(positions.len(), |index| {
        ms_toollib::mark_board(&mut boards[index], true).unwrap();
        ms_toollib::cal_probability_enum(&boards[index], 99.0)
    });
    println!(
        "\n| Probabilities, ms | Ours | `mark_board` + `cal_probability_enum` | Lead |\n| --- | --- | --- | --- |"
    );
    let lead = theirs.percentile(50) / ours.percentile(50);
    println!(
        "| {} Expert positions from play | {} | {} | {lead:.1}x |",
        positions.len(),
        ours.summary(),
        theirs.summary()
    );

    for (number, line) in (1..)
        .zip(include_str!("../../../games/minesweeper/tests/data/probabilities-hard.jsonl").lines())
    {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows = case["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row.as_str().unwrap());
        let position = Position::parse(rows, case["mines"].as_u64().unwrap() as usize).unwrap();
        let ours = Samples::of(20, |_| assert!(analyse(&position).unwrap().is_exact()));
        println!(
            "| Hard position {number} | {} | not run | |",
            ours.summary()
        );
    }
}

fn hints() {
    let positions = expert_positions(5_000);
    let ours = Samples::of(positions.len(), |index| {
        explain(
            &positions[index],
            &[],
            Topic::NextMove {
                near: Some(positions[index].size().nearest(15, 8)),
            },
        )
        .unwrap()
    });
    println!("\n| A hint with its proof and words, ms | Ours |\n| --- | --- |");
    println!(
        "| {} Expert positions from play, with no flags | {} |",
        positions.len(),
        ours.summary()
    );
}

fn as_toollib_board(position: &Position) -> Vec<Vec<i32>> {
    const COVERED: i32 = 10;
    let cells: Vec<i32> = position
        .size()
        .cells()
        .map(|cell| position.number(cell).map_or(COVERED, i32::from))
        .collect();
    cells
        .chunks(position.size().width())
        .map(Vec::from)
        .collect()
}

fn act(game: &Game, intent: Intent, cell: CellId) -> Game {
    let action = game.action_for(intent, cell, false, 400 * game.moves().len() as u64);
    action
        .and_then(|action| game.reduce(action))
        .unwrap_or_else(|| game.clone())
}

/// The position at each turn of games in which a turn opens all that is safe, or else guesses.
fn expert_positions(count: usize) -> Vec<Position> {
    let config = Preset::Expert.config();
    let mut positions = Vec::new();
    for seed in 0.. {
        let mut game = act(
            &Game::new(config, Mode::Classic, seed),
            Intent::Dig,
            config.size().nearest(3, 3),
        );
        while !game.phase().is_over() {
            let position = Position::from(&**game.board());
            let analysis = analyse(&position).unwrap();
            let mut cells: Vec<CellId> = analysis.safe_cells().collect();
            if cells.is_empty() {
                cells.extend(best_guess(&position, &analysis));
            }
            game = cells
                .into_iter()
                .fold(game, |game, cell| act(&game, Intent::Dig, cell));
            positions.push(position);
        }
        if positions.len() >= count {
            break;
        }
    }
    positions
}

/// Flags and digs all over the board, and after `moves` moves hits a mine if it has not won.
fn long_game(config: Config, moves: usize) -> Game {
    let size = config.size();
    let mut game = act(
        &Game::new(config, Mode::Classic, 1),
        Intent::Dig,
        size.nearest(3, 3),
    );
    let cells: Vec<CellId> = size.cells().collect();
    for cell in (0..cells.len()).map(|index| cells[index * 7_919 % cells.len()]) {
        if game.board().face(cell) == Face::Covered {
            let is_mine = game.reduce(Action::OpenCell { cell, now: 0 }).is_none();
            game = act(
                &game,
                if is_mine && game.moves().len() < moves {
                    Intent::Mark
                } else {
                    Intent::Dig
                },
                cell,
            );
        }
    }
    game
}
