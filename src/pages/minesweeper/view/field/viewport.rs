//! Keeps the [`Camera`] in step with the page. A large board draws only what it shows, so that no
//! move costs more than it does on a board the size of the window.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use super::Facing;
use super::camera::Camera;
use crate::guard::Point;
use crate::library::CellSize;
use crate::platform::page;

#[derive(Clone)]
pub struct Viewport {
    /// The space for the board, and the box within it that scrolls.
    pub stage: NodeRef,
    pub scroller: NodeRef,
    camera: Rc<Cell<Camera>>,
    pub redraw: UseForceUpdateHandle,
}

impl Viewport {
    pub fn camera(&self) -> Camera {
        self.camera.get()
    }

    pub fn scroll_to(&self, scroll: Point) {
        if let Some(scroller) = self.scroller.cast::<Element>().filter(|_| scroll != self.camera().scroll) {
            scroller.scroll_to_with_x_and_y(scroll.0.into(), scroll.1.into());
            self.read_scroll();
        }
    }

    pub fn read_scroll(&self) {
        if let Some(scroller) = self.scroller.cast::<Element>() {
            self.set(Camera { scroll: (scroller.scroll_left(), scroller.scroll_top()), ..self.camera() });
        }
    }

    /// Measures without the stage's limit, so that the room is the same for every board.
    pub fn read_room(&self) {
        let Some(stage) = self.stage.cast::<HtmlElement>() else { return };
        _ = stage.style().set_property("max-height", "none");
        let room = (stage.client_width(), stage.client_height());
        _ = stage.style().set_property("max-height", "");
        self.set(Camera { room, ..self.camera() });
    }

    pub fn set(&self, camera: Camera) {
        if self.camera.replace(camera).shot() != camera.shot() {
            self.redraw.force_update();
        }
    }
}

#[hook]
pub fn use_viewport(facing: Facing, zoom: CellSize, has_touch: bool) -> Viewport {
    let redraw = use_force_update();
    let viewport = use_memo((), |()| Viewport {
        stage: NodeRef::default(),
        scroller: NodeRef::default(),
        camera: Rc::new(Cell::new(Camera {
            facing,
            zoom,
            has_touch,
            is_framed: page::query().is_embedded(),
            room: page::window_size(),
            scroll: (0, 0),
        })),
        redraw,
    });
    viewport.camera.set(Camera { facing, zoom, has_touch, ..viewport.camera() });

    let watcher = viewport.clone();
    use_effect_with((), move |()| {
        watcher.read_room();
        let stage = watcher.stage.cast::<Element>();
        let on_resize = Closure::<dyn Fn()>::new(move || watcher.read_room());
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let (Some(observer), Some(stage)) = (&observer, &stage) {
            observer.observe(stage);
        }
        move || {
            if let Some(observer) = observer {
                observer.disconnect();
            }
            drop(on_resize);
        }
    });
    Viewport::clone(&viewport)
}
