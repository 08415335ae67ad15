//! Keeps the [`Camera`] in step with the page. A large board draws only what it shows, so that no
//! move costs more than it does on a board the size of the window.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::Facing;
use super::camera::Camera;
use crate::guard::Point;
use crate::hooks::Frame;
use crate::library::CellSize;
use crate::platform::page;

#[derive(Clone)]
pub struct Viewport {
    /// An empty box as large as the space that the page leaves for the board.
    pub room: NodeRef,
    /// The box that scrolls.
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

    fn read_room(&self) {
        if let Some(room) = self.room.cast::<Element>() {
            self.set(Camera { room: (room.client_width(), room.client_height()), ..self.camera() });
        }
    }

    pub fn set(&self, camera: Camera) {
        let before = self.camera.replace(camera);
        if before.room != camera.room || before.shot() != camera.shot() {
            self.redraw.force_update();
        }
    }
}

#[hook]
pub fn use_viewport(facing: Facing, zoom: CellSize, frame: &Frame) -> Viewport {
    let has_touch = frame.has_touch;
    let redraw = use_force_update();
    let viewport = use_memo((), |()| Viewport {
        room: NodeRef::default(),
        scroller: NodeRef::default(),
        camera: Rc::new(Cell::new(Camera {
            facing,
            zoom,
            has_touch,
            is_framed: frame.is_embedded,
            room: page::window_size(),
            scroll: (0, 0),
        })),
        redraw,
    });
    viewport.camera.set(Camera { facing, zoom, has_touch, ..viewport.camera() });

    let watcher = viewport.clone();
    use_effect_with((), move |()| {
        watcher.read_room();
        let room = watcher.room.cast::<Element>();
        let on_resize = Closure::<dyn Fn()>::new(move || watcher.read_room());
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let (Some(observer), Some(room)) = (&observer, &room) {
            observer.observe(room);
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
