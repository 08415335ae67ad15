//! A connection to a web worker, which starts on the first request.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::js_sys::Uint8Array;
use web_sys::{Event, MessageEvent};
use yew::Callback;

/// Most answers come quicker than a new worker starts, so unwanted work gets this long to end.
const GRACE_MS: u32 = 200;
/// A worker whose download takes longer than this has stalled. Each new try waits twice as long,
/// for a slow line.
const LOAD_MS: u32 = 15_000;

pub enum Message {
    /// A percentage of the work.
    Progress(u8),
    Done(Vec<u8>),
    Failed,
}

#[derive(Default)]
pub struct Worker(Rc<RefCell<Connection>>);

#[derive(Default)]
struct Connection {
    name: &'static str,
    running: Option<Running>,
    /// The request in hand, and who listens for its messages.
    wanted: Option<(Vec<u8>, Callback<Message>)>,
    /// Cancelled requests that the worker has yet to get through.
    unwanted: usize,
    watchdog: Option<Timeout>,
    failures: u32,
}

struct Running {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
    /// Reports a failure, unless the worker says first that it has loaded.
    load_timeout: Option<Timeout>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Worker {
    /// Replaces any earlier request, whose answer is then dropped. `name` is that of the `<meta>`
    /// with the worker's address, and is the same for all of one worker's requests.
    pub fn ask(&self, name: &'static str, request: Vec<u8>, listener: Callback<Message>) {
        self.drop_request();
        self.0.borrow_mut().name = name;
        self.0.borrow_mut().wanted = Some((request, listener));
        self.send();
    }

    /// Does nothing if a later request has taken the place of the one that `listener` came with.
    pub fn cancel(&self, listener: &Callback<Message>) {
        let is_in_hand = self
            .0
            .borrow()
            .wanted
            .as_ref()
            .is_some_and(|(_, wanted)| wanted == listener);
        if is_in_hand {
            self.drop_request();
        }
    }

    fn drop_request(&self) {
        let mut connection = self.0.borrow_mut();
        if connection.wanted.take().is_some() {
            connection.unwanted += 1;
            let restart = self.weakly(|worker, ()| {
                worker.stop();
                worker.send();
            });
            connection
                .watchdog
                .get_or_insert_with(|| Timeout::new(GRACE_MS, move || restart.emit(())));
        }
    }

    fn send(&self) {
        let mut connection = self.0.borrow_mut();
        let Some(request) = connection
            .wanted
            .as_ref()
            .map(|(bytes, _)| Uint8Array::from(&bytes[..]))
        else {
            return;
        };
        connection.running = connection
            .running
            .take()
            .or_else(|| self.start(connection.name, LOAD_MS << connection.failures.min(4)));
        let sent = connection
            .running
            .as_ref()
            .is_some_and(|running| running.worker.post_message(&request).is_ok());
        drop(connection);
        if !sent {
            self.receive(Message::Failed);
        }
    }

    fn start(&self, name: &str, load_ms: u32) -> Option<Running> {
        // The build writes this address, so that a page only ever meets its own build's worker.
        let worker = web_sys::Worker::new(&super::page::meta(name)?).ok()?;
        let listen = |name| {
            let receive = self.weakly(|worker, message| match message {
                Some(message) => worker.receive(message),
                None => worker.stop_waiting_for_load(),
            });
            EventListener::new_with_options(
                &worker,
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    event.prevent_default();
                    receive.emit(decode(event));
                },
            )
        };
        let _listeners = ["message", "error"].map(listen);
        let fail = self.weakly(|worker, ()| worker.receive(Message::Failed));
        let load_timeout = Some(Timeout::new(load_ms, move || fail.emit(())));
        Some(Running {
            worker,
            _listeners,
            load_timeout,
        })
    }

    fn stop_waiting_for_load(&self) {
        if let Some(running) = &mut self.0.borrow_mut().running {
            running.load_timeout = None;
        }
    }

    fn stop(&self) {
        let mut connection = self.0.borrow_mut();
        connection.running = None;
        connection.unwanted = 0;
        connection.watchdog = None;
    }

    fn receive(&self, message: Message) {
        if matches!(message, Message::Failed) {
            self.stop();
            self.0.borrow_mut().failures += 1;
        }
        let is_last = !matches!(message, Message::Progress(_));
        let mut connection = self.0.borrow_mut();
        if connection.unwanted > 0 {
            connection.unwanted -= usize::from(is_last);
            if connection.unwanted == 0 {
                connection.watchdog = None;
            }
        } else if let Some((_, listener)) = connection.wanted.clone() {
            if is_last {
                connection.wanted = None;
            }
            drop(connection);
            listener.emit(message);
        }
    }

    /// A callback that does not keep the worker alive.
    fn weakly<T: 'static>(&self, act: fn(Self, T)) -> Callback<T> {
        let connection: Weak<_> = Rc::downgrade(&self.0);
        Callback::from(move |value| {
            if let Some(connection) = connection.upgrade() {
                act(Self(connection), value);
            }
        })
    }
}

/// `None` for the message that says only that the worker has loaded.
fn decode(event: &Event) -> Option<Message> {
    let Some(data) = event.dyn_ref().map(MessageEvent::data) else {
        return Some(Message::Failed);
    };
    match data.as_f64() {
        Some(percent) => Some(Message::Progress(percent as u8)),
        None if data.is_string() => None,
        None => Some(Message::Done(Uint8Array::new(&data).to_vec())),
    }
}
