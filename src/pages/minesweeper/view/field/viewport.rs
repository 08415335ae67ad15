//! Which cells are drawn. A large board draws only those in view, so that no move costs more
//! than it does on a board the size of the window.

use std::ops::Range;

use minesweeper::{CellId, Size};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::library::CellSize;

/// Boards up to this many cells are drawn whole, which suits screen readers and scrolling best.
const MOST_CELLS_DRAWN_WHOLE: usize = 1_024;
/// Cells drawn beyond each edge, ready for a scroll.
const OVERSCAN: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

/// The cells to draw inside `scroller`, and a callback for when it has scrolled.
#[hook]
pub fn use_viewport(scroller: &NodeRef, size: Size, cell_size: CellSize) -> (Viewport, Callback<()>) {
    let measured = use_state_eq(Viewport::default);
    let is_large = size.area() > MOST_CELLS_DRAWN_WHOLE;
    let measure = {
        let (scroller, measured) = (scroller.clone(), measured.setter());
        Callback::from(move |()| {
            if let Some(scroller) = scroller.cast::<Element>().filter(|_| is_large) {
                measured.set(Viewport {
                    columns: in_view(
                        scroller.scroll_left(),
                        scroller.client_width(),
                        scroller.scroll_width(),
                        size.width(),
                    ),
                    rows: in_view(
                        scroller.scroll_top(),
                        scroller.client_height(),
                        scroller.scroll_height(),
                        size.height(),
                    ),
                });
            }
        })
    };
    use_effect_with((size, cell_size), {
        let (scroller, measure) = (scroller.clone(), measure.clone());
        move |_| {
            measure.emit(());
            let on_resize = Closure::<dyn Fn()>::new(move || measure.emit(()));
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
            observer.as_ref().zip(scroller.cast()).inspect(|(observer, scroller)| observer.observe(scroller));
            move || {
                observer.inspect(ResizeObserver::disconnect);
                drop(on_resize);
            }
        }
    });
    let part = |measured: &Range<usize>, cells: usize| {
        if is_large { measured.start.min(cells)..measured.end.min(cells) } else { 0..cells }
    };
    (Viewport { columns: part(&measured.columns, size.width()), rows: part(&measured.rows, size.height()) }, measure)
}

fn in_view(offset: i32, visible: i32, whole: i32, cells: usize) -> Range<usize> {
    let cell_at = |pixels: i32| pixels.max(0) as usize * cells / whole.max(1) as usize;
    cell_at(offset).saturating_sub(OVERSCAN)..cell_at(offset + visible) + 1 + OVERSCAN
}

/// Scrolls just enough to show `cell` and its neighbours. `scrollIntoView` would move the page
/// around an iframe as well.
pub fn reveal(scroller: &Element, size: Size, cell: CellId) {
    let along = |offset: i32, visible: i32, whole: i32, index: usize, cells: usize| {
        let edge = |index: i32| index * whole / cells as i32;
        let (start, end) = (edge(index as i32), edge(index as i32 + 1));
        let margin = ((visible - (end - start)) / 2).clamp(0, end - start);
        offset.max(end + margin - visible).min(start - margin)
    };
    scroller.set_scroll_left(along(
        scroller.scroll_left(),
        scroller.client_width(),
        scroller.scroll_width(),
        size.column(cell),
        size.width(),
    ));
    scroller.set_scroll_top(along(
        scroller.scroll_top(),
        scroller.client_height(),
        scroller.scroll_height(),
        size.row(cell),
        size.height(),
    ));
}
