//! A line to the solver's worker, which starts on the first question.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use minesweeper::solver::{Question, Reply};
use wasm_bindgen::JsCast;
use web_sys::js_sys::Uint8Array;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

/// Most answers come quicker than a new worker starts, so unwanted work gets this long to end.
const GRACE_MS: u32 = 200;

#[derive(Clone, Default)]
pub struct Solver(Rc<RefCell<Line>>);

#[derive(Default)]
struct Line {
    running: Option<Running>,
    /// The question in hand, and who hears its replies: `None` if the worker fails.
    wanted: Option<(Vec<u8>, Callback<Option<Reply>>)>,
    /// Cancelled questions that the worker has yet to get through.
    unwanted: usize,
    watchdog: Option<Timeout>,
}

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Solver {
    /// Replaces any earlier question, whose answer is then never heard.
    pub fn ask(&self, question: &Question, listener: Callback<Option<Reply>>) {
        self.cancel();
        self.0.borrow_mut().wanted = Some((postcard::to_allocvec(question).unwrap_or_default(), listener));
        self.send();
    }

    pub fn cancel(&self) {
        let mut line = self.0.borrow_mut();
        if line.wanted.take().is_some() {
            line.unwanted += 1;
            let restart = self.weakly(|solver, ()| {
                solver.stop();
                solver.send();
            });
            line.watchdog.get_or_insert_with(|| Timeout::new(GRACE_MS, move || restart.emit(())));
        }
    }

    fn send(&self) {
        let mut line = self.0.borrow_mut();
        let Some(question) = line.wanted.as_ref().map(|(bytes, _)| Uint8Array::from(&bytes[..])) else {
            return;
        };
        line.running = line.running.take().or_else(|| self.start());
        let sent = line.running.as_ref().is_some_and(|running| running.worker.post_message(&question).is_ok());
        drop(line);
        if !sent {
            self.receive(None);
        }
    }

    fn start(&self) -> Option<Running> {
        // The build writes this address, so that a page only ever meets its own build's worker.
        let address = gloo::utils::document().query_selector("meta[name=solver]").ok()??.get_attribute("content")?;
        let worker = Worker::new(&address).ok()?;
        let listen = |name| {
            let receive = self.weakly(|solver, reply| solver.receive(reply));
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
        Some(Running { worker, _listeners })
    }

    fn stop(&self) {
        let mut line = self.0.borrow_mut();
        line.running = None;
        line.unwanted = 0;
        line.watchdog = None;
    }

    fn receive(&self, reply: Option<Reply>) {
        if reply.is_none() {
            self.stop();
        }
        let is_last = !matches!(reply, Some(Reply::Progress(_)));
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

fn decode(event: &Event) -> Option<Reply> {
    postcard::from_bytes(&Uint8Array::new(&event.dyn_ref::<MessageEvent>()?.data()).to_vec()).ok()
}
