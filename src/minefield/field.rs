use std::rc::Rc;

use language::phrases;
use minesweeper::{Board, CellId, Face, Intent, Phase};
use yew::prelude::*;

use super::camera::CameraSettings;
use super::controls::{Context, Msg};
use super::cover::{Cover, Wave};
use super::follow::{Scene, use_following};
use super::listeners::{self, use_surroundings};
use super::overlay::{Accent, Overlay, Tile, is_open};
use super::row::{Column, Row};
use super::use_controls::use_controls;
use super::zoom::use_zoom;
use super::{Facing, LastMove, drawing};
use crate::hooks::{use_language, use_site_context};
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
    pub on_input: Callback<(Intent, CellId)>,
    pub on_zoom: Callback<CellSize>,
    /// Laid over the board.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Minefield(props: &Props) -> Html {
    let &Props {
        ref board, facing, ..
    } = props;
    let lang = use_language();
    let site = use_site_context();
    let settings = CameraSettings {
        facing,
        zoom: props.cell_size,
        has_touch: site.has_touch,
        is_framed: site.is_embedded,
    };
    let context = Context {
        board: board.clone(),
        settings,
        flag_mode: props.flag_mode,
    };
    let (store, sender) = use_controls(context, props.on_input.clone());
    let appearance = store.controls.appearance(settings);
    use_surroundings(&sender, &site.cursor);
    let zoomed = use_zoom(store.controls.camera(settings), &sender, &props.on_zoom);
    use_following(&sender, props.scene, facing, &appearance, &site.cursor);

    let names = use_memo((lang, facing.columns()), |&(lang, count)| {
        Column::all(lang, count)
    });
    let (view, chosen) = (&appearance.view, appearance.cursor);
    let pressed = appearance
        .pressed
        .filter(|_| props.playable)
        .map_or(Vec::new(), |press| pressed_cells(board, press));
    let tile = |cell| {
        let tile = if props.paused {
            Tile::bare(Face::Covered)
        } else {
            props.overlay.tile(board, cell)
        };
        let accent = if pressed.contains(&cell) {
            Some(Accent::Pressed)
        } else {
            tile.accent
        };
        Tile {
            accent,
            is_cursor: cell == chosen,
            ..tile
        }
    };
    // The cursor is drawn even out of view, or the grid would lose the focus and its tab stop.
    let rows = (0..facing.rows())
        .filter(|row| view.rows.contains(row) || *row == facing.row(chosen))
        .map(|row| {
            let mut columns = view.columns.clone();
            if row == facing.row(chosen) {
                columns = columns.start.min(facing.column(chosen))
                    ..columns.end.max(facing.column(chosen) + 1);
            }
            let tiles: Vec<Tile> = columns
                .clone()
                .map(|column| tile(facing.cell(column, row)))
                .collect();
            html! {
                <Row
                    key={row} {lang} {row} columns={&names} first_column={columns.start} {tiles}
                    cursor_node={&site.cursor}
                />
            }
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
        view.cell,
        appearance.room.0,
        appearance.room.1,
    );
    let beat = props
        .overlay
        .beat
        .as_ref()
        .filter(|beat| !props.paused && !beat.marks.is_empty());
    let last_move = props.last_move.clone().filter(|_| !props.paused);
    html! {
        <>
            <div class="room" ref={&sender.nodes.room} />
            <div
                ref={&site.board}
                class={classes!("field", view.edges.clone(), ending, beat.map(|_| "explaining"))}
                ~style={style} data-cell={view.cell.to_string()}
            >
                <div
                    class="scroller" ref={&sender.nodes.scroller}
                    onscroll={sender.listener(|sender, _| sender.read_scroll())}
                >
                    <div class="ground" ref={zoomed}>
                        if !props.paused {
                            <Cover {board} {facing} view={view.clone()} />
                        }
                        if let Some(beat) = beat {
                            { drawing::veil(beat, board, facing, view) }
                        }
                        <div
                            ref={&sender.nodes.grid}
                            class={classes!("cells", appearance.is_by_keys.then_some("by-keys"))}
                            role="grid" data-board="" tabindex="-1" aria-label={lang.say(MINEFIELD)}
                            aria-rowcount={facing.rows().to_string()}
                            aria-colcount={facing.columns().to_string()}
                            onpointerdown={sender.listener(listeners::pointer_down)}
                            onpointermove={sender.listener(listeners::pointer_move)}
                            onpointerup={sender.listener(listeners::pointer_up)}
                            onpointercancel={sender.listener(|sender, _| sender.send(Msg::Cancel))}
                            onpointerleave={sender.listener(listeners::pointer_leave)}
                            onmousedown={listeners::mouse_down}
                            onclick={sender.listener(listeners::click)}
                            oncontextmenu={|event: MouseEvent| event.prevent_default()}
                            onkeydown={sender.listener(listeners::key)}
                            onfocusin={sender.listener(listeners::focus)}
                        >
                            { for rows }
                        </div>
                        if let Some(beat) = beat {
                            { drawing::groups(lang, beat, board, facing, view) }
                        }
                        if let Some(last_move) = last_move {
                            if ending.is_some() {
                                <div class="burst" ~style={at(facing, last_move.cell)} />
                            }
                            <Wave
                                key={last_move.number} {board} {facing} view={view.clone()}
                                last_move={last_move.clone()}
                            />
                        }
                    </div>
                </div>
                { props.children.clone() }
            </div>
            if let Some((x, y)) = appearance.held.filter(|_| props.playable) {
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
    around
        .chain([cell])
        .filter(|&cell| matches!(board.face(cell), Face::Covered | Face::Question))
        .collect()
}
