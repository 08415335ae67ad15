use std::fmt::Write;

use minesweeper::formats::read_game;
use minesweeper::{Board, Face};
use yew::prelude::*;

/// A position as three shapes: what is covered, what is flagged, and the mines of a lost game.
pub fn thumbnail(code: &str) -> Option<Html> {
    let game = read_game(code, 0).ok()?;
    let board = game.board();
    let size = board.size();
    Some(html! {
        <svg class="miniature cells" viewBox={format!("0 0 {} {}", size.width(), size.height())} aria-hidden="true">
            <path class="opened" d={format!("M0 0H{}V{}H0", size.width(), size.height())} />
            <path class="unopened" d={shape(board, |face| matches!(face, Face::Covered | Face::Question))} />
            <path class="flags" d={shape(board, |face| matches!(face, Face::Flag | Face::WrongFlag))} />
            <path class="mines" d={shape(board, |face| matches!(face, Face::Mine | Face::ExplodedMine))} />
        </svg>
    })
}

/// A rectangle for each run of `wanted` cells in a row.
fn shape(board: &Board, wanted: fn(Face) -> bool) -> String {
    let size = board.size();
    let mut path = String::new();
    for row in 0..size.height() {
        let cells: Vec<bool> = (0..size.width()).map(|column| wanted(board.face(size.nearest(column, row)))).collect();
        let mut column = 0;
        for run in cells.chunk_by(PartialEq::eq) {
            if run[0] {
                _ = write!(path, "M{column} {row}h{}v1H{column}", run.len());
            }
            column += run.len();
        }
    }
    path
}
