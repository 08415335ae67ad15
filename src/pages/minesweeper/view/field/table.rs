use std::ops::RangeInclusive;
use std::rc::Rc;

use minesweeper::{Board, CellId, Face, Intent, Report};
use yew::prelude::*;

use super::cursor::use_cursor;
use super::input::{Input, use_input};
use super::row::Row;
use super::viewport::use_viewport;
use crate::components::Icon;
use crate::hooks::{use_focus_requests, use_language};
use crate::language::phrases;
use crate::library::CellSize;
use crate::pages::minesweeper::state::{Accent, Msg, Overlay, Tile};
use crate::store::use_send;

/// Smaller openings need no explaining, and larger ones would cost a frame to animate.
const SPREADING_OPENINGS: RangeInclusive<usize> = 6..=160;

phrases! {
    MINEFIELD: "Minefield", "지뢰밭";
    PAUSED: "Paused", "일시 정지됨";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Rc<Board>,
    pub overlay: Rc<Overlay>,
    pub report: Option<Report>,
    pub playable: bool,
    pub paused: bool,
    pub flag_mode: bool,
    pub cell_size: CellSize,
    pub focus_requests: u32,
}

#[component]
pub fn Table(props: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let cursor_node = use_node_ref();
    use_focus_requests(&cursor_node, props.focus_requests);
    let (board, size) = (&props.board, props.board.size());
    let scroller = use_node_ref();
    let (viewport, on_scroll) = use_viewport(&scroller, size, props.cell_size);
    let (cursor, move_cursor) = use_cursor(&scroller, &cursor_node, size, props.overlay.subject, props.playable);
    let input =
        use_input(size, cursor, props.flag_mode, &send.reform(|(intent, cell)| Msg::Input(intent, cell)), &move_cursor);
    let before = use_previous(board);

    let pressed = input.pressed.filter(|_| props.playable).map_or(Vec::new(), |press| pressed_cells(board, press));
    let spreading = props.report.filter(|report| SPREADING_OPENINGS.contains(&report.opened));
    let tile = |cell| {
        let face = board.face(cell);
        let mut tile =
            if props.paused { Overlay::default().tile(cell, Face::Covered) } else { props.overlay.tile(cell, face) };
        if pressed.contains(&cell) {
            tile.accent = Some(Accent::Pressed);
        }
        let wave = spreading
            .filter(|_| !props.paused && face != before.face(cell))
            .map(|report| size.distance(report.cell, cell) as u8);
        Tile { wave, is_cursor: cell == cursor, ..tile }
    };

    // The cursor is drawn even out of view, or the grid would lose the focus and its tab stop.
    let (cursor_row, cursor_column) = (size.row(cursor), size.column(cursor));
    let rows = (0..size.height()).filter(|row| viewport.rows.contains(row) || *row == cursor_row).map(|row| {
        let mut columns = viewport.columns.clone();
        if row == cursor_row {
            columns = columns.start.min(cursor_column)..columns.end.max(cursor_column + 1);
        }
        let tiles: Vec<Tile> = columns.clone().map(|column| tile(size.nearest(column, row))).collect();
        html! { <Row key={row} {lang} {row} first_column={columns.start} {tiles} cursor_node={&cursor_node} /> }
    });

    let chosen_size = match props.cell_size {
        CellSize::Fit => String::new(),
        CellSize::Pixels(pixels) => format!("--cell:{pixels}px"),
    };
    let resume = send.reform(|_| Msg::TogglePause);
    let Input { on_pointer, on_mouse, on_key, on_focus, interrupt, held, .. } = input;
    let onscroll = move |_| {
        interrupt.emit(());
        on_scroll.emit(());
    };
    html! {
        <div class="field" ~style={format!("--columns:{};--rows:{};{chosen_size}", size.width(), size.height())}>
            <div class="scroller" ref={scroller} {onscroll}>
                <div
                    role="grid" aria-label={lang.say(MINEFIELD)}
                    aria-rowcount={size.height().to_string()} aria-colcount={size.width().to_string()}
                    onpointerdown={&on_pointer} onpointermove={&on_pointer} onpointerup={&on_pointer}
                    onpointercancel={&on_pointer} onpointerleave={&on_pointer}
                    onmousedown={&on_mouse} onclick={&on_mouse} oncontextmenu={&on_mouse}
                    onkeydown={on_key} onfocusin={on_focus}
                >
                    { for rows }
                </div>
            </div>
            if let Some((x, y)) = held.filter(|_| props.playable) {
                <div class="halo" ~style={format!("left:{x}px;top:{y}px")} />
            }
            if props.paused {
                <div class="curtain" onclick={resume}><Icon name="play" />{ lang.say(PAUSED) }</div>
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

/// The board before this one.
#[hook]
fn use_previous(board: &Rc<Board>) -> Rc<Board> {
    let last_two = use_mut_ref(|| (board.clone(), board.clone()));
    let (previous, current) = &mut *last_two.borrow_mut();
    if !Rc::ptr_eq(current, board) {
        *previous = std::mem::replace(current, board.clone());
    }
    previous.clone()
}
