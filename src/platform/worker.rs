//! A line to a web worker, which starts on the first question.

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
/// A worker whose download takes longer than this has stalled. Each new try waits twice as long, for a slow line.
const LOAD_MS: u32 = 15_000;

pub enum Reply {
    /// A percentage of the work.
    Progress(u8),
    Done(Vec<u8>),
    Failed,
}

pub struct Worker(Rc<RefCell<Line>>);

#[derive(Default)]
struct Line {
    name: &'static str,
    running: Option<Running>,
    /// The question in hand, and who hears its replies.
    wanted: Option<(Vec<u8>, Callback<Reply>)>,
    /// Cancelled questions that the worker has yet to get through.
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
    /// `name` is that of a `<meta>` in index.html.
    pub fn new(name: &'static str) -> Self {
        Self(Rc::new(RefCell::new(Line { name, ..Line::default() })))
    }

    /// Replaces any earlier question, whose answer is then never heard.
    pub fn ask(&self, question: Vec<u8>, listener: Callback<Reply>) {
        self.cancel();
        self.0.borrow_mut().wanted = Some((question, listener));
        self.send();
    }

    pub fn cancel(&self) {
        let mut line = self.0.borrow_mut();
        if line.wanted.take().is_some() {
            line.unwanted += 1;
            let restart = self.weakly(|worker, ()| {
                worker.stop();
                worker.send();
            });
            line.watchdog.get_or_insert_with(|| Timeout::new(GRACE_MS, move || restart.emit(())));
        }
    }

    fn send(&self) {
        let mut line = self.0.borrow_mut();
        let Some(question) = line.wanted.as_ref().map(|(bytes, _)| Uint8Array::from(&bytes[..])) else {
            return;
        };
        line.running = line.running.take().or_else(|| self.start(line.name, LOAD_MS << line.failures.min(4)));
        let sent = line.running.as_ref().is_some_and(|running| running.worker.post_message(&question).is_ok());
        drop(line);
        if !sent {
            self.receive(Reply::Failed);
        }
    }

    fn start(&self, name: &str, load_ms: u32) -> Option<Running> {
        // The build writes this address, so that a page only ever meets its own build's worker.
        let worker = web_sys::Worker::new(&super::page::meta(name)?).ok()?;
        let listen = |name| {
            let receive = self.weakly(|worker, reply| match reply {
                Some(reply) => worker.receive(reply),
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
        let fail = self.weakly(|worker, ()| worker.receive(Reply::Failed));
        let load_timeout = Some(Timeout::new(load_ms, move || fail.emit(())));
        Some(Running { worker, _listeners, load_timeout })
    }

    fn stop_waiting_for_load(&self) {
        if let Some(running) = &mut self.0.borrow_mut().running {
            running.load_timeout = None;
        }
    }

    fn stop(&self) {
        let mut line = self.0.borrow_mut();
        line.running = None;
        line.unwanted = 0;
        line.watchdog = None;
    }

    fn receive(&self, reply: Reply) {
        if matches!(reply, Reply::Failed) {
            self.stop();
            self.0.borrow_mut().failures += 1;
        }
        let is_last = !matches!(reply, Reply::Progress(_));
        let mut line = self.0.borrow_mut();
        if line.unwanted > 0 {
            line.unwanted -= usize::from(is_last);
            if line.unwanted == 0 {
                line.watchdog = None;
            }
        } else if let Some((_, listener)) = line.wanted.clone() {
            if is_last {
                line.wanted = None;
            }
            drop(line);
            listener.emit(reply);
        }
    }

    /// A callback that does not keep the worker alive.
    fn weakly<T: 'static>(&self, act: fn(Self, T)) -> Callback<T> {
        let line: Weak<_> = Rc::downgrade(&self.0);
        Callback::from(move |value| {
            if let Some(line) = line.upgrade() {
                act(Self(line), value);
            }
        })
    }
}

/// `None` for the message that says only that the worker has loaded.
fn decode(event: &Event) -> Option<Reply> {
    let Some(data) = event.dyn_ref().map(MessageEvent::data) else { return Some(Reply::Failed) };
    match data.as_f64() {
        Some(percent) => Some(Reply::Progress(percent as u8)),
        None if data.is_string() => None,
        None => Some(Reply::Done(Uint8Array::new(&data).to_vec())),
    }
}
