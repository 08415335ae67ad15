//! Small pictures of a game.

use minesweeper::formats::read_game;
use minesweeper::{Board, CellId, Face, Game, Outline, Phase, Replay};
use yew::prelude::*;

use super::{race, words};
use crate::library::Entry;
use crate::minefield::Facing;
use crate::pages::Glance;

/// A cell's side in the picture's own units.
const CELL: i32 = 4;
/// The order of clearing is drawn in this many shades.
const SHADES: usize = 7;

pub fn glance(entry: &Entry) -> Option<Glance> {
    let game = read_game(entry.game_code.as_ref()?, 0).ok()?;
    let note = if game.had_help() {
        Some(words::ASSISTED)
    } else {
        game.is_no_flag_win().then_some(words::NO_FLAGS)
    };
    Some(Glance {
        picture: thumbnail(&game),
        result: game.finish().map(race::short_finish),
        note,
    })
}

/// The position that a game has reached.
fn thumbnail(game: &Game) -> Html {
    let board = game.board();
    let facing = Facing::new(board.size(), false);
    let faces = |wanted: fn(Face) -> bool| shape(facing, &|cell| wanted(board.face(cell)));
    let cover = if game.phase() == Phase::Won {
        "mini-gold"
    } else {
        "mini-cover"
    };
    html! {
        <svg class="miniature" viewBox={view_box(facing)} aria-hidden="true">
            <path class="mini-ground" d={faces(|_| true)} />
            <path class={cover} d={faces(|face| !matches!(face, Face::Open(_)))} />
            <path class="mini-blast" d={faces(|face| face == Face::ExplodedMine)} />
        </svg>
    }
}

/// A won board, the darker the later it was opened, with its mines in gold. Each layer is what was
/// still covered at some point of the game, so the layers add up where the cover stayed the
/// longest.
pub fn order_of_clearing(game: &Game, is_screen_upright: bool) -> Html {
    let Some(replay) = Replay::new(game) else {
        return Html::default();
    };
    let facing = Facing::new(game.config().size(), is_screen_upright);
    let covered = |board: &Board| shape(facing, &|cell| !matches!(board.face(cell), Face::Open(_)));
    html! {
        <svg class="order" viewBox={view_box(facing)} aria-hidden="true">
            for shade in 0..SHADES {
                <path
                    class="mini-past"
                    d={covered(&replay.board_at((game.moves().len() * shade).div_ceil(SHADES)))}
                />
            }
            <path class="mini-gold" d={covered(game.board())} />
        </svg>
    }
}

fn shape(facing: Facing, contains: &dyn Fn(CellId) -> bool) -> String {
    let outline = Outline::trace(0..facing.columns(), 0..facing.rows(), &|column, row| {
        contains(facing.cell(column, row))
    });
    outline.path(CELL, 1, 0)
}

fn view_box(facing: Facing) -> String {
    format!(
        "0 0 {} {}",
        facing.columns() as i32 * CELL,
        facing.rows() as i32 * CELL
    )
}
