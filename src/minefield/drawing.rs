//! What a beat draws on the board, besides the marks in its cells.

use language::Language;
use minesweeper::coach::{Beat, Mark};
use minesweeper::{Board, CellId, Face, Outline};
use yew::prelude::*;

use super::Facing;
use super::camera::View;
use super::label::{Place, Rect, Surroundings};
use super::overlay::is_open;

/// Lightens the cover wherever the beat is not about it. It lies under the cells, so that no number
/// loses contrast.
pub fn veil(beat: &Beat, board: &Board, facing: Facing, view: &View) -> Html {
    let is_quiet = |cell| {
        !is_open(board, cell)
            && matches!(
                beat.mark(cell),
                None | Some(Mark::EarlierMine | Mark::EarlierSafe)
            )
    };
    html! {
        <svg class="veil" aria-hidden="true">
            <path d={outline(facing, view, &is_quiet).path(view.cell, 0, 0)} />
        </svg>
    }
}

/// An outline around each group, and its count beside it.
pub fn groups(lang: Language, beat: &Beat, board: &Board, facing: Facing, view: &View) -> Html {
    let place = |cell: CellId| -> Place { (facing.column(cell) as i32, facing.row(cell) as i32) };
    let middle = |cell| Rect::middle_of(place(cell), view.cell);
    let is_near_a_group = |cell| {
        beat.groups
            .iter()
            .flat_map(|group| &group.cells)
            .any(|&other| board.size().distance(cell, other) <= 3)
    };
    let has_something_to_read =
        |&cell: &CellId| !matches!(board.face(cell), Face::Covered | Face::Open(0));
    let mut surroundings = Surroundings {
        cell: view.cell,
        size: (
            facing.columns() as i32 * view.cell,
            facing.rows() as i32 * view.cell,
        ),
        must_show: beat.marks.iter().map(|&(cell, _)| middle(cell)).collect(),
        should_show: board
            .size()
            .cells()
            .filter(has_something_to_read)
            .filter(|&cell| is_near_a_group(cell))
            .map(middle)
            .collect(),
    };
    let labels = beat.groups.iter().filter_map(|group| {
        let text = group.label.as_ref()?.text(lang);
        let rect = surroundings.place(
            text,
            &group.cells.iter().copied().map(place).collect::<Vec<_>>(),
        )?;
        let style = format!(
            "left:{}px;top:{}px;width:{}px",
            rect.left, rect.top, rect.width
        );
        Some(html! { <span ~style={style} ~textContent={text.to_owned()} /> })
    });
    let paths = beat
        .groups
        .iter()
        .map(|group| outline(facing, view, &|cell| group.cells.contains(&cell)));
    let path: String = paths
        .map(|outline| outline.path(view.cell, view.cell / 4, 0))
        .collect();
    html! {
        <div class="groups" aria-hidden="true">
            <svg><path class="casing" d={path.clone()} /><path d={path} /></svg>
            <>{ for labels }</>
        </div>
    }
}

fn outline(facing: Facing, view: &View, contains: &dyn Fn(CellId) -> bool) -> Outline {
    Outline::trace(view.columns.clone(), view.rows.clone(), &|column, row| {
        contains(facing.cell(column, row))
    })
}
