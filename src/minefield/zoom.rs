//! Pinch, Control-wheel and the keys + and -. While the gesture lasts the board is only scaled as a
//! picture; its cells get their new size once, at the end. That is done outside Yew, because a
//! render for each frame would be too slow on a phone.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::camera::Camera;
use super::use_controls::Sender;
use crate::hooks::use_shortcuts;
use crate::library::CellSize;

const KEY_FACTOR: f64 = 1.2;
/// A wheel's gesture is over once it has rested this long.
const WHEEL_REST_MS: u32 = 120;

/// A place in the window.
type Position = (f64, f64);

#[derive(Clone, Copy)]
struct Gesture {
    /// Where it began and where it is, in the window.
    from: Position,
    to: Position,
    /// Where it began, in cells from the board's corner.
    anchor: Position,
    /// How far apart the fingers were at first.
    span: f64,
    factor: f64,
}

/// What the latest render has given the zoomer.
#[derive(Clone)]
struct Latest {
    camera: Camera,
    sender: Sender,
    on_zoom: Callback<CellSize>,
}

struct Zoomer {
    latest: RefCell<Latest>,
    render: UseForceUpdateHandle,
    /// The element that is scaled.
    board: NodeRef,
    gesture: Cell<Option<Gesture>>,
    /// A gesture that has ended, until the board has been rendered at its new size.
    landing: Cell<Option<Gesture>>,
    wheel_rest: RefCell<Option<Timeout>>,
}

impl Zoomer {
    fn camera(&self) -> Camera {
        self.latest.borrow().camera
    }

    fn scroller(&self) -> NodeRef {
        self.latest.borrow().sender.nodes.scroller.clone()
    }

    /// The gesture under way, or a new one.
    fn gesture_at(&self, position: Position, span: f64) -> Gesture {
        self.gesture.get().unwrap_or_else(|| {
            let (corner, cell) = (corner(&self.board), f64::from(self.camera().cell()));
            let anchor = (
                (position.0 - corner.0) / cell,
                (position.1 - corner.1) / cell,
            );
            Gesture {
                from: position,
                to: position,
                anchor,
                span,
                factor: 1.0,
            }
        })
    }

    fn preview(&self, gesture: Gesture) {
        let camera = self.camera();
        let gesture = Gesture {
            factor: camera.allowed(gesture.factor),
            ..gesture
        };
        self.gesture.set(Some(gesture));
        let growth = f64::from(camera.cell()) * (gesture.factor - 1.0);
        let x = gesture.to.0 - gesture.from.0 - gesture.anchor.0 * growth;
        let y = gesture.to.1 - gesture.from.1 - gesture.anchor.1 * growth;
        self.transform(&format!(
            "translate({}px,{}px) scale({}e-3)",
            x as i32,
            y as i32,
            (1_000.0 * gesture.factor) as i32
        ));
    }

    fn finish(&self) {
        if let Some(gesture) = self.gesture.take() {
            // Two thumbs that tap at once have not pinched.
            if gesture.to == gesture.from && gesture.factor == 1.0 {
                return self.transform("");
            }
            self.landing.set(Some(gesture));
            let zoom = self.camera().zoomed(gesture.factor);
            // The next key may come before the preference has come back as a prop.
            self.latest.borrow_mut().camera.settings.zoom = zoom;
            let on_zoom = self.latest.borrow().on_zoom.clone();
            on_zoom.emit(zoom);
            self.render.force_update();
        }
    }

    /// Scrolls what was between the fingers back between them.
    fn land(&self) {
        let Some(Gesture { to, anchor, .. }) = self.landing.take() else {
            return;
        };
        self.transform("");
        let (corner, cell) = (corner(&self.scroller()), f64::from(self.camera().cell()));
        let sender = self.latest.borrow().sender.clone();
        sender.scroll_to((
            (anchor.0 * cell + corner.0 - to.0) as i32,
            (anchor.1 * cell + corner.1 - to.1) as i32,
        ));
    }

    fn transform(&self, transform: &str) {
        if let Some(board) = self.board.cast::<HtmlElement>() {
            _ = board.style().set_property("transform", transform);
        }
    }

    fn touch(&self, event: &TouchEvent) {
        let finger = |index| {
            event
                .touches()
                .get(index)
                .map(|touch| (f64::from(touch.client_x()), f64::from(touch.client_y())))
        };
        let (Some(first), Some(second)) = (finger(0), finger(1)) else {
            return self.finish();
        };
        if event.cancelable() {
            event.prevent_default();
        }
        let middle = ((first.0 + second.0) / 2.0, (first.1 + second.1) / 2.0);
        let span = ((first.0 - second.0).powi(2) + (first.1 - second.1).powi(2))
            .sqrt()
            .max(1.0);
        let gesture = self.gesture_at(middle, span);
        self.preview(Gesture {
            to: middle,
            factor: span / gesture.span,
            ..gesture
        });
    }

    /// A pinch on a trackpad comes as this too.
    fn wheel(self: &Rc<Self>, event: &WheelEvent) {
        if !event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let gesture = self.gesture_at((event.client_x().into(), event.client_y().into()), 1.0);
        let step = 1.0 + event.delta_y().abs().min(20.0) / 100.0;
        let factor = if event.delta_y() < 0.0 {
            gesture.factor * step
        } else {
            gesture.factor / step
        };
        self.preview(Gesture { factor, ..gesture });
        let zoomer = self.clone();
        self.wheel_rest
            .replace(Some(Timeout::new(WHEEL_REST_MS, move || zoomer.finish())));
    }

    fn key(&self, key: &str) -> bool {
        let factor = match key {
            "+" | "=" => KEY_FACTOR,
            "-" => 1.0 / KEY_FACTOR,
            _ => return false,
        };
        if let Some(view) = self
            .scroller()
            .cast::<Element>()
            .map(|scroller| scroller.get_bounding_client_rect())
        {
            let middle = (
                view.left() + view.width() / 2.0,
                view.top() + view.height() / 2.0,
            );
            self.gesture.set(Some(Gesture {
                factor,
                ..self.gesture_at(middle, 1.0)
            }));
            self.finish();
        }
        true
    }
}

fn corner(node: &NodeRef) -> Position {
    let rect = node
        .cast::<Element>()
        .map(|element| element.get_bounding_client_rect());
    rect.map(|rect| (rect.left(), rect.top()))
        .unwrap_or_default()
}

/// Returns the reference to bind to the element that is scaled.
#[hook]
pub fn use_zoom(camera: Camera, sender: &Sender, on_zoom: &Callback<CellSize>) -> NodeRef {
    let latest = Latest {
        camera,
        sender: sender.clone(),
        on_zoom: on_zoom.clone(),
    };
    let render = use_force_update();
    let zoomer = use_memo((), |()| Zoomer {
        latest: RefCell::new(latest.clone()),
        render,
        board: NodeRef::default(),
        gesture: Cell::default(),
        landing: Cell::default(),
        wheel_rest: RefCell::default(),
    });
    zoomer.latest.replace(latest);
    use_shortcuts(Callback::from({
        let zoomer = zoomer.clone();
        move |key: String| zoomer.key(&key)
    }));
    use_effect({
        let zoomer = zoomer.clone();
        move || zoomer.land()
    });
    use_effect_with((), {
        let zoomer = zoomer.clone();
        move |()| {
            let listeners = listen(&zoomer);
            move || {
                drop(listeners);
                // The timer and the zoomer hold each other, so neither would ever be dropped.
                zoomer.wheel_rest.take();
            }
        }
    });
    zoomer.board.clone()
}

/// Yew's own touch and wheel listeners are passive, and so could not keep the page from zooming.
fn listen(zoomer: &Rc<Zoomer>) -> Vec<EventListener> {
    let Some(scroller) = zoomer.scroller().get() else {
        return Vec::new();
    };
    let listen_to = |name, handle: fn(&Rc<Zoomer>, &Event)| {
        let (zoomer, options) = (
            zoomer.clone(),
            EventListenerOptions::enable_prevent_default(),
        );
        EventListener::new_with_options(&scroller, name, options, move |event| {
            handle(&zoomer, event)
        })
    };
    let mut listeners = vec![listen_to("wheel", |zoomer, event| {
        zoomer.wheel(event.unchecked_ref())
    })];
    for name in ["touchstart", "touchmove", "touchend", "touchcancel"] {
        listeners.push(listen_to(name, |zoomer, event| {
            zoomer.touch(event.unchecked_ref())
        }));
    }
    listeners
}
