use std::rc::Rc;

use language::phrases;
use minesweeper::{Board, CellId, Face, Intent, Phase, Report};
use yew::prelude::*;

use super::Facing;
use super::cursor::{Scene, use_cursor};
use super::input::use_input;
use super::row::Row;
use super::viewport::use_viewport;
use super::zoom::use_zoom;
use crate::components::Button;
use crate::hooks::{use_focus_requests, use_frame, use_language};
use crate::library::CellSize;
use crate::pages::minesweeper::state::{Accent, Overlay, Tile};
use crate::store::Dispatch;

/// A smaller opening needs no ripple to explain it.
const LEAST_RIPPLING_OPENING: usize = 6;

phrases! {
    MINEFIELD: "Minefield", "지뢰밭";
    pub PAUSED: "Paused", "일시 정지됨";
}

/// What a visitor does to the board.
#[derive(Clone, Copy)]
pub enum Gesture {
    Input(Intent, CellId),
    Zoom(CellSize),
    Resume,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Rc<Board>,
    pub facing: Facing,
    pub overlay: Rc<Overlay>,
    pub scene: Scene,
    pub report: Option<Report>,
    pub playable: bool,
    pub paused: bool,
    pub flag_mode: bool,
    pub cell_size: CellSize,
    pub focus_requests: u32,
    /// Read only once.
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn Table(props: &Props) -> Html {
    let &Props { ref board, facing, ref on_gesture, .. } = props;
    let lang = use_language();
    let frame = use_frame();
    let viewport = use_viewport(facing, props.cell_size, frame.has_touch);
    let zoomed = use_zoom(&viewport, on_gesture.reform(Gesture::Zoom));
    let cursor = use_cursor(&viewport, &frame.cursor, props.scene);
    let input = use_input(&viewport, &cursor, props.flag_mode, on_gesture);
    use_focus_requests(&frame.cursor, props.focus_requests);

    let (shot, chosen) = (viewport.camera().shot(), cursor.cell());
    let pressed = input.pressed().filter(|_| props.playable).map_or(Vec::new(), |press| pressed_cells(board, press));
    let tile = |cell| {
        let tile = if props.paused { Tile::COVERED } else { props.overlay.tile(cell, board.face(cell)) };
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
        html! { <Row key={row} {lang} {row} first_column={columns.start} {tiles} cursor_node={&frame.cursor} /> }
    });

    let listener = input.listener();
    let (on_pointer, on_mouse) = (listener.reform(PointerEvent::into), listener.reform(MouseEvent::into));
    let ripple = props.report.and_then(|report| Some((report, ripple_kind(board.phase(), report)?)));
    html! {
        <div class="stage" ref={&viewport.stage} ~style={format!("--most:{}px", shot.most_height)}>
            <div
                ref={&frame.board} class={classes!("field", shot.edges.clone(), ripple.map(|(_, kind)| kind))}
                ~style={format!("--columns:{};--rows:{};--cell:{}px", facing.columns(), facing.rows(), shot.cell)}
            >
                <div class="scroller" ref={&viewport.scroller} onscroll={&listener}>
                    <div class="ground" ref={zoomed}>
                        <div
                            ref={&cursor.grid} role="grid" data-board="" tabindex="-1" aria-label={lang.say(MINEFIELD)}
                            class={classes!(cursor.pointer().is_none().then_some("by-keys"))}
                            aria-rowcount={facing.rows().to_string()} aria-colcount={facing.columns().to_string()}
                            onpointerdown={&on_pointer} onpointermove={&on_pointer} onpointerup={&on_pointer}
                            onpointercancel={&on_pointer} onpointerleave={&on_pointer}
                            onmousedown={&on_mouse} onclick={&on_mouse} oncontextmenu={&on_mouse}
                            onkeydown={listener.reform(KeyboardEvent::into)} onfocusin={listener.reform(FocusEvent::into)}
                        >
                            { for rows }
                        </div>
                        if let Some((Report { number, cell, .. }, _)) = ripple {
                            <div
                                key={number} class="ripple"
                                ~style={format!("--x:{};--y:{}", facing.column(cell), facing.row(cell))}
                            />
                        }
                    </div>
                </div>
                if props.paused {
                    <Button class="curtain" icon="play" label={lang.say(PAUSED)} on_press={on_gesture.on(Gesture::Resume)} />
                }
            </div>
            if let Some((x, y)) = input.held().filter(|_| props.playable) {
                <div class="halo" ~style={format!("left:{x}px;top:{y}px")} />
            }
        </div>
    }
}

/// The cells that would open if the button were let go now.
fn pressed_cells(board: &Board, (intent, cell): (Intent, CellId)) -> Vec<CellId> {
    let is_chord = intent == Intent::Chord || matches!(board.face(cell), Face::Open(_));
    let around = board.size().neighbours(cell).filter(|_| is_chord);
    around.chain([cell]).filter(|&cell| matches!(board.face(cell), Face::Covered | Face::Question)).collect()
}

/// What spreads from the last move. It is one element, however many cells have changed.
fn ripple_kind(phase: Phase, report: Report) -> Option<&'static str> {
    match phase {
        Phase::Won => Some("victory"),
        Phase::Lost => Some("explosion"),
        Phase::Ready | Phase::Playing => (report.opened >= LEAST_RIPPLING_OPENING).then_some("opening"),
    }
}
