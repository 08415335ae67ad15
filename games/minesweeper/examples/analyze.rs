//! The site's solver on the command line, in JSON Lines. See docs/solver.md.

use std::io::{BufRead, Read, Write};
use std::process::ExitCode;
use std::time::Instant;

use minesweeper::formats::{FormatError, MAX_FILE_BYTES, Opened, read_file, read_grid, write_grid};
use minesweeper::solver::{Position, Step, analyse, best_guess, no_guess_layout, prove_next_move};
use minesweeper::{Action, CellId, Config, Game, Mode, Phase};
use serde_json::{Value, json};

const USAGE: &str = "usage: analyze probabilities | hint | bbbv | open FILE | generate W H MINES COL ROW COUNT | play W H MINES GAMES";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &[String]) -> Result<(), String> {
    let (verb, numbers) = arguments.split_first().ok_or(USAGE)?;
    if let ("open", [path]) = (verb.as_str(), numbers) {
        return print(
            &load(path)
                .and_then(|bytes| open(&bytes))
                .unwrap_or_else(|error| json!({ "error": error })),
        );
    }
    let number = |text: &String| {
        text.parse()
            .map_err(|_| format!("{text:?} is not a whole number\n{USAGE}"))
    };
    let config =
        |width, height, mines| Config::new(width, height, mines).map_err(|error| error.to_string());
    match (
        verb.as_str(),
        &numbers
            .iter()
            .map(number)
            .collect::<Result<Vec<usize>, _>>()?[..],
    ) {
        ("probabilities", []) => answer_each_line(probabilities),
        ("hint", []) => answer_each_line(hint),
        ("bbbv", []) => answer_each_line(bbbv),
        ("generate", &[width, height, mines, column, row, count]) => {
            let config = config(width, height, mines)?;
            let first_dig = config
                .size()
                .cell(column, row)
                .ok_or("the first dig is outside the board")?;
            (0..count).try_for_each(|seed| print(&generate(config, first_dig, seed as u64)))
        }
        ("play", &[width, height, mines, games]) => {
            let config = config(width, height, mines)?;
            let wins = (0..games)
                .filter(|&seed| follow_hints(config, seed as u64) == Some(Phase::Won))
                .count();
            print(&json!({ "games": games, "wins": wins }))
        }
        _ => Err(USAGE.into()),
    }
}

fn print(line: &Value) -> Result<(), String> {
    writeln!(std::io::stdout(), "{line}").map_err(|error| error.to_string())
}

/// A bad line gets an error line of its own, so that answers stay in step with questions.
fn answer_each_line(answer: fn(&Value) -> Result<Value, String>) -> Result<(), String> {
    for line in std::io::stdin().lock().split(b'\n') {
        let line = line.map_err(|error| error.to_string())?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        if !line.trim_ascii().is_empty() {
            let case =
                serde_json::from_slice(line).map_err(|error| format!("not JSON in UTF-8: {error}"));
            print(
                &case
                    .and_then(|case| answer(&case))
                    .unwrap_or_else(|error| json!({ "error": error })),
            )?;
        }
    }
    Ok(())
}

fn rows(case: &Value) -> Result<Vec<&str>, String> {
    let rows = case["rows"]
        .as_array()
        .and_then(|rows| rows.iter().map(Value::as_str).collect());
    rows.ok_or_else(|| "\"rows\" must be a list of strings".into())
}

fn micros_since(start: Instant) -> u64 {
    start.elapsed().as_nanos().div_ceil(1000) as u64
}

fn position(case: &Value) -> Result<Position, String> {
    let mines = case["mines"]
        .as_u64()
        .and_then(|mines| mines.try_into().ok());
    Position::parse(
        rows(case)?,
        mines.ok_or("\"mines\" must be a whole number")?,
    )
    .map_err(|error| error.to_string())
}

fn probabilities(case: &Value) -> Result<Value, String> {
    let position = position(case)?;
    let start = Instant::now();
    let analysis = analyse(&position).map_err(|error| error.to_string())?;
    let micros = micros_since(start);
    let chances: Vec<f64> = analysis
        .chances()
        .map(|(_, chance)| chance.probability())
        .collect();
    let rows: Vec<&[f64]> = chances.chunks(position.size().width()).collect();
    Ok(json!({ "p": rows, "exact": analysis.is_exact(), "micros": micros }))
}

fn hint(case: &Value) -> Result<Value, String> {
    let position = position(case)?;
    let start = Instant::now();
    let analysis = analyse(&position).map_err(|error| error.to_string())?;
    let steps = prove_next_move(&position, &analysis, &[], None);
    let micros = micros_since(start);
    let size = position.size();
    let places = |cells: &[CellId]| {
        cells
            .iter()
            .map(|&cell| [size.column(cell), size.row(cell)])
            .collect::<Vec<_>>()
    };
    let step = |step: &Step| {
        json!({
            "numbers": places(&step.numbers),
            "count": step.uses_total(),
            "safe": places(&step.safe),
            "mines": places(&step.mines),
        })
    };
    Ok(json!({ "steps": steps.iter().map(step).collect::<Vec<_>>(), "micros": micros }))
}

fn bbbv(case: &Value) -> Result<Value, String> {
    let layout = read_grid(rows(case)?).map_err(|error| match error {
        FormatError::Config(error) => error.to_string(),
        FormatError::UnevenRow { line } => format!("row {line} is not as long as the first"),
        FormatError::NotACell { line, found } => {
            format!("{found:?} in row {line} is neither '*' nor '.'")
        }
        _ => "there are no rows".into(),
    })?;
    let difficulty = layout.difficulty();
    Ok(json!({ "bbbv": difficulty.bbbv, "openings": difficulty.openings }))
}

/// One byte past the limit is enough to refuse a file.
fn load(path: &str) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes)
        .map_err(|error| format!("{path}: {error}"))
}

fn open(bytes: &[u8]) -> Result<Value, String> {
    let game = match read_file(bytes).map_err(|error| error.to_string())? {
        Opened::Board(layout) => Game::on_layout(layout.into()),
        Opened::Replay(game) => game,
    };
    let layout = game.layout().ok_or("the replay has no board")?;
    let mut answer = json!({ "rows": write_grid(layout), "bbbv": layout.difficulty().bbbv });
    if !game.moves().is_empty() {
        answer["won"] = json!(game.phase() == Phase::Won);
        answer["millis"] = json!(game.elapsed());
    }
    Ok(answer)
}

fn generate(config: Config, first_dig: CellId, seed: u64) -> Value {
    let start = Instant::now();
    let layout = no_guess_layout(config, first_dig, seed, &mut |_| {});
    let micros = micros_since(start);
    match layout {
        Some(layout) => json!({ "rows": write_grid(&layout), "no_guess": true, "micros": micros }),
        None => {
            json!({ "error": "no board was found within the effort", "no_guess": false, "micros": micros })
        }
    }
}

/// Opens every proven cell at once, which is where following the hints one by one ends too.
fn follow_hints(config: Config, seed: u64) -> Option<Phase> {
    let mut game = Game::new(config, Mode::Classic, seed);
    let mut cells = vec![game.suggested_first_dig()?];
    loop {
        for cell in cells {
            let actions = [
                Action::OpenCell { cell, now: 0 },
                Action::ClickMine { cell, now: 0 },
            ];
            game = actions
                .into_iter()
                .find_map(|action| game.reduce(action))
                .unwrap_or(game);
        }
        if game.phase().is_over() {
            return Some(game.phase());
        }
        let position = Position::from(&**game.board());
        let analysis = analyse(&position).ok()?;
        cells = analysis.safe_cells().collect();
        if cells.is_empty() {
            cells.push(best_guess(&position, &analysis)?);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_verb_answers_in_its_documented_shape() {
        let answer = probabilities(&json!({ "mines": 1, "rows": [".1."], "other": 0 })).unwrap();
        assert_eq!(
            (&answer["p"], &answer["exact"]),
            (&json!([[0.5, 0.0, 0.5]]), &json!(true))
        );
        assert_eq!(
            bbbv(&json!({ "rows": ["..*.*.."] })),
            Ok(json!({ "bbbv": 3, "openings": 2 }))
        );
        let step = json!({ "numbers": [[0, 0], [1, 0]], "count": false, "safe": [[2, 0], [2, 1]], "mines": [] });
        assert_eq!(
            hint(&json!({ "mines": 2, "rows": ["11..", "...."] })).unwrap()["steps"],
            json!([step])
        );
        assert_eq!(
            hint(&json!({ "mines": 1, "rows": [".1."] })).unwrap()["steps"],
            json!([])
        );

        assert_eq!(
            open(b"*.\n.."),
            Ok(json!({ "rows": ["*.", ".."], "bbbv": 3 }))
        );
        let replay = open(include_bytes!("../../../tests/samples/replay-1.txt")).unwrap();
        assert_eq!(
            (&replay["won"], &replay["millis"]),
            (&json!(true), &json!(3_421))
        );

        let config = Config::new(9, 9, 10).unwrap();
        let board = generate(config, config.size().nearest(0, 0), 1);
        assert_eq!(
            (
                rows(&board).unwrap().concat().matches('*').count(),
                &board["no_guess"]
            ),
            (10, &json!(true))
        );
        assert!(
            (0..100)
                .filter(|&seed| follow_hints(config, seed) == Some(Phase::Won))
                .count()
                > 90
        );
    }

    #[test]
    fn bad_input_names_its_cause() {
        let error = |case| probabilities(&case).unwrap_err();
        assert!(error(json!({ "mines": 2, "rows": [".1."] })).contains("no layout"));
        assert!(error(json!({ "mines": 1, "rows": ["..", "."] })).contains("equally long"));
        assert!(error(json!({ "mines": -1, "rows": ["."] })).contains("whole number"));
        assert!(
            run(&["play", "0", "9", "1", "1"].map(String::from))
                .unwrap_err()
                .contains("width")
        );
    }
}
