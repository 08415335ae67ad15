//! A mine that could be found is dug. The game goes back, shows why, and plays on.

use std::rc::Rc;

use minesweeper::formats::read_grid;
use minesweeper::solver::{Position, analyse, prove_next_move};
use minesweeper::{CellId, Face, Game, Intent, Outline};

use super::{FRAMES, rewind_sign};
use crate::Result;

const FIELD: [&str; 8] = [
    "*..*...*..*",
    ".....*.....",
    "*...*......",
    "..*........",
    "...........",
    ".*.......*.",
    "...........",
    "*....*....*",
];
const FIRST_DIG: (usize, usize) = (6, 4);
const CELL: i32 = 20;

pub fn frames() -> Result<[String; FRAMES]> {
    let blank = Game::on_layout(Rc::new(read_grid(FIELD)?));
    let opened = play(
        &blank,
        Intent::Dig,
        blank.config().size().nearest(FIRST_DIG.0, FIRST_DIG.1),
    )?;
    let before = follow_hint(&opened)?;

    let (number, mine) = next_mine(&before)?;
    let lost = play(&before, Intent::Dig, mine)?;
    let flagged = play(&before, Intent::Mark, mine)?;
    let saved = follow_hint(&flagged)?;
    let further = follow_hint(&saved)?;

    let blast = format!(
        r#"<circle class="loop-halo" cx="{}" cy="{}" r="24"/>"#,
        corner(&lost, mine).0 + 10,
        corner(&lost, mine).1 + 10
    );
    let past = r#"<rect class="loop-past" x="-4" y="-4" width="228" height="168" rx="9"/>"#;
    let reason = tile(&before, "loop-lit", number) + &icon(&before, "mine", mine) + past;
    Ok([
        board(&blank, ""),
        board(&opened, ""),
        board(&before, ""),
        board(&lost, &blast),
        board(&lost, &blast),
        board(&before, past) + rewind_sign(),
        board(&before, &reason),
        board(&before, &reason),
        board(&flagged, ""),
        board(&saved, ""),
        board(&further, ""),
        board(&further, ""),
    ])
}

fn play(game: &Game, intent: Intent, cell: CellId) -> Result<Game> {
    let action = game.action_for(intent, cell, false, 0);
    Ok(action
        .and_then(|action| game.reduce(action))
        .ok_or("the minesweeper loop makes a move that does not fit")?)
}

/// Flags the mines of the solver's next proof, and digs its safe cells.
fn follow_hint(game: &Game) -> Result<Game> {
    let mut game = game.clone();
    let position = Position::from(&**game.board());
    for step in prove_next_move(&position, &analyse(&position)?, &[], None) {
        for (intent, cells) in [(Intent::Mark, step.mines), (Intent::Dig, step.safe)] {
            for cell in cells {
                if game.board().face(cell) == Face::Covered {
                    game = play(&game, intent, cell)?;
                }
            }
        }
    }
    Ok(game)
}

/// A 1 that touches a single unopened cell with no flag on it, and that cell.
fn next_mine(game: &Game) -> Result<(CellId, CellId)> {
    let (board, size) = (game.board(), game.config().size());
    for number in size
        .cells()
        .filter(|&cell| board.face(cell) == Face::Open(1))
    {
        let unopened: Vec<CellId> = size
            .neighbours(number)
            .filter(|&cell| !matches!(board.face(cell), Face::Open(_)))
            .collect();
        if let [mine] = unopened[..]
            && board.face(mine) == Face::Covered
        {
            return Ok((number, mine));
        }
    }
    Err("the minesweeper loop has no mine that one number shows".into())
}

/// `marks` go over the cover, and under the numbers.
fn board(game: &Game, marks: &str) -> String {
    let (board, size) = (game.board(), game.config().size());
    let is_covered = |column, row| !matches!(board.face(size.nearest(column, row)), Face::Open(_));
    let cover = Outline::trace(0..size.width(), 0..size.height(), &is_covered);
    let columns = (1..size.width() as i32).map(|column| format!("M{} 0v160", column * CELL));
    let rows = (1..size.height() as i32).map(|row| format!("M0 {}h220", row * CELL));

    let mut frame =
        r#"<g transform="translate(8 8)"><rect class="loop-ground" width="220" height="160" rx="5"/>"#.to_owned();
    frame += &format!(
        r#"<path class="loop-side" d="{}"/>"#,
        cover.path(CELL, 5, 0)
    );
    frame += &format!(
        r#"<path class="loop-cover" d="{}"/>"#,
        cover.path(CELL, 5, 2)
    );
    frame += &format!(
        r#"<path class="loop-seams" d="{}"/>"#,
        columns.chain(rows).collect::<String>()
    );
    frame += marks;
    for cell in size.cells() {
        let (x, y) = corner(game, cell);
        frame += &match board.face(cell) {
            Face::Open(number @ 1..) => {
                format!(
                    r#"<text class="n{number}" x="{}" y="{}">{number}</text>"#,
                    x + 10,
                    y + 14
                )
            }
            Face::Flag => icon(game, "flag", cell),
            Face::Mine => format!(r#"<g opacity=".55">{}</g>"#, icon(game, "mine", cell)),
            Face::ExplodedMine => tile(game, "loop-blast", cell) + &icon(game, "mine", cell),
            _ => String::new(),
        };
    }
    frame + "</g>"
}

fn tile(game: &Game, class: &str, cell: CellId) -> String {
    let (x, y) = corner(game, cell);
    format!(
        r#"<rect class="{class}" x="{}" y="{}" width="18" height="18" rx="5"/>"#,
        x + 1,
        y + 1
    )
}

fn icon(game: &Game, name: &str, cell: CellId) -> String {
    let (x, y) = corner(game, cell);
    format!(
        r##"<use href="#icon-{name}" x="{}" y="{}" width="14" height="14"/>"##,
        x + 3,
        y + 2
    )
}

fn corner(game: &Game, cell: CellId) -> (i32, i32) {
    let size = game.config().size();
    (
        CELL * size.column(cell) as i32,
        CELL * size.row(cell) as i32,
    )
}
