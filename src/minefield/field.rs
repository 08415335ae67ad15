use std::rc::Rc;

use language::phrases;
use minesweeper::{Board, CellId, Face, Intent, Phase};
use yew::prelude::*;

use super::cover::{Cover, Wave};
use super::cursor::{Scene, use_cursor};
use super::input::{Input, use_input};
use super::overlay::{Accent, Overlay, Tile, is_open};
use super::row::{Column, Row};
use super::viewport::use_viewport;
use super::zoom::use_zoom;
use super::{Facing, LastMove, drawing};
use crate::hooks::{use_frame, use_language};
use crate::library::CellSize;

phrases! {
    MINEFIELD: "Minefield", "지뢰밭";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Rc<Board>,
    pub facing: Facing,
    pub overlay: Rc<Overlay>,
    pub scene: Scene,
    /// Where the board's motion starts from.
    #[prop_or_default]
    pub last_move: Option<LastMove>,
    pub playable: bool,
    /// Shows every cell as covered.
    #[prop_or_default]
    pub paused: bool,
    #[prop_or_default]
    pub flag_mode: bool,
    pub cell_size: CellSize,
    /// These two are read only once.
    pub on_input: Callback<(Intent, CellId)>,
    pub on_zoom: Callback<CellSize>,
    /// Laid over the board.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Minefield(props: &Props) -> Html {
    let &Props { ref board, facing, .. } = props;
    let lang = use_language();
    let frame = use_frame();
    let viewport = use_viewport(facing, props.cell_size, &frame);
    let zoomed = use_zoom(&viewport, props.on_zoom.clone());
    let cursor = use_cursor(&viewport, &frame.cursor, props.scene);
    let input = use_input(&viewport, &cursor, props);

    let names = use_memo((lang, facing.columns()), |&(lang, count)| Column::all(lang, count));
    let (camera, chosen) = (viewport.camera(), cursor.cell());
    let shot = camera.shot();
    let pressed = input.pressed().filter(|_| props.playable).map_or(Vec::new(), |press| pressed_cells(board, press));
    let tile = |cell| {
        let tile = if props.paused { Tile::bare(Face::Covered) } else { props.overlay.tile(board, cell) };
        let accent = if pressed.contains(&cell) { Some(Accent::Pressed) } else { tile.accent };
        Tile { accent, is_cursor: cell == chosen, ..tile }
    };
    // The cursor is drawn even out of view, or the grid would lose the focus and its tab stop.
    let rows = (0..facing.rows()).filter(|row| shot.rows.contains(row) || *row == facing.row(chosen)).map(|row| {
        let mut columns = shot.columns.clone();
        if row == facing.row(chosen) {
            columns = columns.start.min(facing.column(chosen))..columns.end.max(facing.column(chosen) + 1);
        }
        let tiles: Vec<Tile> = columns.clone().map(|column| tile(facing.cell(column, row))).collect();
        html! { <Row key={row} {lang} {row} columns={&names} first_column={columns.start} {tiles} cursor_node={&frame.cursor} /> }
    });

    let ending = match board.phase() {
        Phase::Won => Some("won"),
        Phase::Lost => Some("lost"),
        Phase::Ready | Phase::Playing => None,
    };
    // Styles are set as a property: the Content-Security-Policy forbids the attribute.
    let style = format!(
        "--columns:{};--rows:{};--cell:{}px;max-width:{}px;max-height:{}px",
        facing.columns(),
        facing.rows(),
        shot.cell,
        camera.room.0,
        camera.room.1,
    );
    let beat = props.overlay.beat.as_ref().filter(|beat| !props.paused && !beat.marks.is_empty());
    let last_move = props.last_move.clone().filter(|_| !props.paused);
    html! {
        <>
            <div class="room" ref={&viewport.room} />
            <div ref={&frame.board} class={classes!("field", shot.edges.clone(), ending, beat.map(|_| "explaining"))} ~style={style} data-cell={shot.cell.to_string()}>
                <div class="scroller" ref={&viewport.scroller} onscroll={input.on(Input::scroll)}>
                    <div class="ground" ref={zoomed}>
                        if !props.paused {
                            <Cover {board} {facing} shot={shot.clone()} />
                        }
                        if let Some(beat) = beat {
                            { drawing::veil(beat, board, facing, &shot) }
                        }
                        <div
                            ref={&cursor.grid} class={classes!("cells", cursor.pointer().is_none().then_some("by-keys"))}
                            role="grid" data-board="" tabindex="-1" aria-label={lang.say(MINEFIELD)}
                            aria-rowcount={facing.rows().to_string()} aria-colcount={facing.columns().to_string()}
                            onpointerdown={input.on(Input::pointer_down)} onpointermove={input.on(Input::pointer_move)}
                            onpointerup={input.on(Input::pointer_up)} onpointercancel={input.on(Input::pointer_cancel)}
                            onpointerleave={input.on(Input::pointer_leave)} onmousedown={input.on(Input::mouse_down)}
                            onclick={input.on(Input::click)} oncontextmenu={|event: MouseEvent| event.prevent_default()}
                            onkeydown={input.on(Input::key)} onfocusin={input.on(Input::focus)}
                        >
                            { for rows }
                        </div>
                        if let Some(beat) = beat {
                            { drawing::groups(lang, beat, board, facing, &shot) }
                        }
                        if let Some(last_move) = last_move {
                            if ending.is_some() {
                                <div class="burst" ~style={at(facing, last_move.cell)} />
                            }
                            <Wave key={last_move.number} {board} {facing} shot={shot.clone()} last_move={last_move.clone()} />
                        }
                    </div>
                </div>
                { props.children.clone() }
            </div>
            if let Some((x, y)) = input.held().filter(|_| props.playable) {
                <div class="halo" ~style={format!("left:{x}px;top:{y}px")} />
            }
        </>
    }
}

fn at(facing: Facing, cell: CellId) -> String {
    format!("--x:{};--y:{}", facing.column(cell), facing.row(cell))
}

/// The cells that would open if the button were let go now.
fn pressed_cells(board: &Board, (intent, cell): (Intent, CellId)) -> Vec<CellId> {
    let is_chord = intent == Intent::Chord || is_open(board, cell);
    let around = board.size().neighbours(cell).filter(|_| is_chord);
    around.chain([cell]).filter(|&cell| matches!(board.face(cell), Face::Covered | Face::Question)).collect()
}
