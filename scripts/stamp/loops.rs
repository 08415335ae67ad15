//! The loops on the menu's cards, played by the real rules and the real solver.
//!
//! Each is a strip of frames side by side, which menu.css steps through. Drawn here, they cost the
//! page no code and play before the wasm has arrived.

use std::rc::Rc;

use minesweeper::formats::read_grid;
use minesweeper::solver::{Claim, Position, hint};
use minesweeper::{Action, CellId, Face, Game};
use tictactoe::{History, Mark, Square};

use crate::Result;

/// menu.css has these two figures too.
const FRAMES: usize = 12;
const FRAME_WIDTH: usize = 168;

const FIELD: [&str; 4] = ["..*..*", "......", "...*..", ".....*"];
const FIRST_DIG: (usize, usize) = (0, 0);
const CELL: usize = 24;

/// X overlooks a threat and loses, goes back, blocks it, and wins.
const STORY: [&str; FRAMES] =
    ["048", "0482", "04823", "048236", "048236", "04823", "0482", "04826", "048263", "0482637", "0482637", "0482637"];

pub fn draw() -> Result<String> {
    Ok(strip("minesweeper", &hints()?) + &strip("tic-tac-toe", &rewind()?))
}

fn strip(name: &str, frames: &[String]) -> String {
    // Each frame begins one width on from the last, which compresses better than a place for each.
    let next = format!("<g transform=\"translate({FRAME_WIDTH})\">");
    format!("<g id=\"loop-{name}\">{}{}", frames.join(&next), "</g>".repeat(frames.len()))
}

/// Three frames for each hint: the position, the proof, and the cell that it proves safe.
fn hints() -> Result<Vec<String>> {
    let dig = |game: &Game, cell| game.reduce(Action::OpenCell { cell, now: 0 }).ok_or("the loop digs a mine");
    let blank = Game::on_layout(Rc::new(read_grid(FIELD)?));
    let mut game = dig(&blank, blank.config().size().nearest(FIRST_DIG.0, FIRST_DIG.1))?;
    let mut frames = Vec::new();
    while frames.len() < FRAMES {
        let claim = hint(&Position::from(&**game.board()), &[])?.claim;
        let Claim { cell, numbers, mines, .. } =
            claim.filter(|claim| !claim.is_mine).ok_or("the loop needs a guess")?;
        let proof = cells(&game, "proof", &numbers) + &icons(&game, "mine", &mines);
        let bulb = r##"<use href="#icon-bulb" x="152" y="48" width="16" height="16" class="sign"/>"##;
        let safe = cells(&game, "safe", &[cell]) + &icons(&game, "check", &[cell]);
        let position = field(&game);
        frames.extend([position.clone(), format!("{position}{proof}{bulb}"), format!("{position}{proof}{bulb}{safe}")]);
        game = dig(&game, cell)?;
    }
    Ok(frames)
}

fn field(game: &Game) -> String {
    let all = game.config().size().cells();
    let open: Vec<CellId> = all.clone().filter(|&cell| game.board().face(cell) != Face::Covered).collect();
    let mut frame = cells(game, "shut", &all.collect::<Vec<_>>()) + &cells(game, "dug", &open);
    for &cell in &open {
        if let Face::Open(number @ 1..) = game.board().face(cell) {
            let (x, y) = centre(game, cell);
            frame += &format!(r#"<text class="n{number}" x="{x}" y="{}">{number}</text>"#, y + 5);
        }
    }
    frame
}

fn cells(game: &Game, class: &str, cells: &[CellId]) -> String {
    let reach = if class == "proof" { 10 } else { 8 };
    let square = |&cell: &CellId| {
        let (x, y) = centre(game, cell);
        format!("M{} {}h{2}v{2}h-{2}z", x - reach, y - reach, 2 * reach)
    };
    format!(r#"<path class="{class}" d="{}"/>"#, cells.iter().map(square).collect::<String>())
}

fn icons(game: &Game, name: &str, cells: &[CellId]) -> String {
    let icon = |&cell: &CellId| {
        let (x, y) = centre(game, cell);
        format!(r##"<use href="#icon-{name}" x="{}" y="{}" width="16" height="16"/>"##, x - 8, y - 8)
    };
    cells.iter().map(icon).collect()
}

fn centre(game: &Game, cell: CellId) -> (usize, usize) {
    let size = game.config().size();
    (18 + CELL * size.column(cell), 20 + CELL * size.row(cell))
}

fn rewind() -> Result<Vec<String>> {
    let centre = |square: Square| (54 + 30 * square.column(), 18 + 30 * square.row());
    let mut frames = Vec::new();
    for (index, moves) in STORY.into_iter().enumerate() {
        let board = History::from_moves(moves)?.board();
        let strokes = |mark, shape: &str| -> String {
            let squares = Square::all().filter(|&square| board.mark(square) == Some(mark));
            squares.map(centre).map(|(x, y)| format!("M{x} {y}{shape}")).collect()
        };
        let mut frame = r#"<path class="rails" d="M69 5v86M99 5v86M41 33h86M41 63h86M44 104h80"/>"#.to_owned();
        frame += &format!(r#"<path class="x" d="{}"/>"#, strokes(Mark::X, "m-7-7l14 14m0-14l-14 14"));
        frame += &format!(r#"<path class="o" d="{}"/>"#, strokes(Mark::O, "m0-8a8 8 0 1 0 .01 0"));
        frame += &format!(r#"<path class="x thumb" d="M{} 104h0"/>"#, 44 + 11 * moves.len());
        for [from, _, to] in board.winning_lines().map(|line| line.map(centre)) {
            frame += &format!(r#"<path class="struck" d="M{} {}L{} {}"/>"#, from.0, from.1, to.0, to.1);
        }
        if index > 0 && moves.len() < STORY[index - 1].len() {
            frame += r##"<use href="#icon-history" x="138" y="38" width="20" height="20" class="sign"/>"##;
        }
        frames.push(frame);
    }
    Ok(frames)
}
