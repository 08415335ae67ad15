//! Draws all the covered cells as one raised shape, and animates an opening as a wave.

use std::rc::Rc;

use minesweeper::{Board, CellId, Outline, Phase};
use yew::prelude::*;

use super::Facing;
use super::camera::View;
use super::overlay::is_open;

/// The cover is cut into bands of this many rows, so that a dig makes the browser paint only the
/// band that it is in.
const BAND_ROWS: usize = 4;
/// A smaller opening is shown at once, so that quick play never waits to read a number.
const LEAST_SPREADING_OPENING: usize = 6;

/// A move that has just been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastMove {
    pub number: usize,
    pub cell: CellId,
    pub before: Rc<Board>,
}

#[derive(Properties, PartialEq)]
pub struct CoverProps {
    pub board: Rc<Board>,
    pub facing: Facing,
    pub view: View,
}

#[component]
pub fn Cover(
    &CoverProps {
        ref board,
        facing,
        ref view,
    }: &CoverProps,
) -> Html {
    let bands = (view.rows.start / BAND_ROWS..view.rows.end.div_ceil(BAND_ROWS)).map(|band| {
        let first_row = band * BAND_ROWS;
        // With a row more on each side, so that the band knows where the cover really ends.
        let rows = first_row.saturating_sub(1)..facing.rows().min(first_row + BAND_ROWS + 1);
        let outline = Outline::trace(view.columns.clone(), rows, &|column, row| {
            !is_open(board, facing.cell(column, row))
        });
        html! {
            <Band
                key={band} {outline} {first_row} width={facing.columns() as i32 * view.cell}
                cell={view.cell}
            />
        }
    });
    let side = view.cell.to_string();
    html! {
        <svg class="cover" aria-hidden="true">
            <pattern
                id="seams" width={side.clone()} height={side.clone()} patternUnits="userSpaceOnUse"
            >
                <rect class="cover-top" width={side.clone()} height={side.clone()} />
                <path class="cover-seam" d={format!("M0 0H{side}V1H1V{side}H0")} />
            </pattern>
            <>{ for bands }</>
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct BandProps {
    outline: Outline,
    first_row: usize,
    width: i32,
    cell: i32,
}

/// A few rows of the cover: its side, and then its top.
#[component]
fn Band(
    &BandProps {
        ref outline,
        first_row,
        width,
        cell,
    }: &BandProps,
) -> Html {
    let (top, height) = (first_row as i32 * cell, BAND_ROWS as i32 * cell);
    let (radius, thickness) = (cell / 4, cell / 14 + 1);
    html! {
        <svg
            y={top.to_string()} width={width.to_string()} height={height.to_string()}
            viewBox={format!("0 {top} {width} {height}")}
        >
            <path class="cover-side" d={outline.path(cell, radius, 0)} />
            <path fill="url(#seams)" d={outline.path(cell, radius, thickness)} />
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub struct WaveProps {
    pub board: Rc<Board>,
    pub facing: Facing,
    pub view: View,
    pub last_move: LastMove,
}

/// Covers what the move has opened with a disc, in which the style sheet grows a hole from the
/// finger outwards. After a win the disc covers the mines too, so that they turn gold as it passes.
#[component]
pub fn Wave(
    &WaveProps {
        ref board,
        facing,
        ref view,
        ref last_move,
    }: &WaveProps,
) -> Html {
    let has_won = board.phase() == Phase::Won;
    if !has_won && board.opened() < last_move.before.opened() + LEAST_SPREADING_OPENING {
        return Html::default();
    }
    let has_changed = |cell| !is_open(&last_move.before, cell) && (has_won || is_open(board, cell));
    let (column, row) = (facing.column(last_move.cell), facing.row(last_move.cell));
    let squared_distance =
        |cell| facing.column(cell).abs_diff(column).pow(2) + facing.row(cell).abs_diff(row).pow(2);
    let farthest = board
        .size()
        .cells()
        .filter(|&cell| has_changed(cell))
        .map(squared_distance)
        .max()
        .unwrap_or(0);
    let reach = (farthest.isqrt() as i32 + 2) * view.cell;
    let outline = Outline::trace(view.columns.clone(), view.rows.clone(), &|column, row| {
        has_changed(facing.cell(column, row))
    });
    let centre = |index: usize| (index as i32 * view.cell + view.cell / 2).to_string();
    html! {
        <svg class="wave" aria-hidden="true" ~style={format!("--reach:{reach}px")}>
            <clipPath id="changed"><path d={outline.path(view.cell, 0, 0)} /></clipPath>
            <circle
                class="receding" cx={centre(column)} cy={centre(row)} r={reach.to_string()}
                clip-path="url(#changed)"
            />
        </svg>
    }
}
