//! Ultimate's rules and computer players on the command line, in JSON Lines. See docs/ultimate.md.

use std::io::{BufRead, Write};
use std::process::ExitCode;
use std::str::FromStr;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tictactoe::ultimate::search::stop_after;
use tictactoe::ultimate::{Board, Level};
use tictactoe::{History, Move, Position, Status, Variant};

const USAGE: &str = "usage: ultimate legal | best MILLIS | play easy|medium|strong POSITIONS SEED";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args_os()
        .skip(1)
        .map(|text| text.to_string_lossy().into())
        .collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &[&str]) -> Result<(), String> {
    match *arguments {
        ["legal"] => answer_each_line(|board| Ok(legal(board))),
        ["best", millis] => best(Duration::from_millis(number(millis)?)),
        ["play", level, positions, seed] => {
            let level = tictactoe::Level::from_key_in(Variant::Ultimate, level).ok_or(USAGE)?;
            play(level.into(), number(positions)?, number(seed)?)
        }
        _ => Err(USAGE.into()),
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|_| format!("{text:?} is not a whole number in range\n{USAGE}"))
}

fn legal(board: &Board) -> Value {
    let legal: Vec<_> = board
        .legal_moves()
        .map(|mv| Variant::Ultimate.write_move(mv))
        .collect();
    let status = match board.status() {
        Status::Turn(mark) => format!("{} to move", mark.letter()),
        Status::Won(mark) => format!("{} won", mark.letter()),
        Status::Draw => "draw".to_owned(),
    };
    json!({ "legal": legal, "status": status })
}

fn best(limit: Duration) -> Result<(), String> {
    answer_each_line(|board| {
        let start = Instant::now();
        report(Level::Strong.choose(board, 0, &mut || start.elapsed() >= limit))
    })
}

/// Counts positions and not time, so that a match comes out the same however busy the machine is.
fn play(level: Level, positions: u32, mut seed: u64) -> Result<(), String> {
    answer_each_line(|board| {
        seed = seed.wrapping_add(1);
        report(level.choose(board, seed, &mut stop_after(positions)))
    })
}

fn report(chosen: Option<Move>) -> Result<Value, String> {
    let mv = chosen.ok_or("the game is over")?;
    Ok(json!({ "move": Variant::Ultimate.write_move(mv) }))
}

/// A bad line gets an error line of its own, so that answers stay in step with questions.
fn answer_each_line(mut answer: impl FnMut(&Board) -> Result<Value, String>) -> Result<(), String> {
    for line in std::io::stdin().lock().split(b'\n') {
        let line = line.map_err(|error| error.to_string())?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        if !line.trim_ascii().is_empty() {
            let reply = read_board(line).and_then(|board| answer(&board));
            let reply = reply.unwrap_or_else(|error| json!({ "error": error }));
            writeln!(std::io::stdout(), "{reply}").map_err(|error| error.to_string())?;
        }
    }
    Ok(())
}

fn read_board(line: &[u8]) -> Result<Board, String> {
    let case: Value =
        serde_json::from_slice(line).map_err(|error| format!("not JSON in UTF-8: {error}"))?;
    let moves = case["moves"].as_str().ok_or("\"moves\" must be a string")?;
    let history =
        History::from_line(Variant::Ultimate, moves).map_err(|error| error.to_string())?;
    match history.position() {
        Position::Ultimate(board) => Ok(board),
        Position::Classic(_) => unreachable!("a history keeps its variant"),
    }
}
